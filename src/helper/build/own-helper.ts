import { readFileSync } from 'node:fs'
import { join, win32 } from 'node:path'
import { HelperError } from '../helper-error.ts'
import type { ProgramName, RuntimeOptions } from '../runtime.ts'
import { COMMON_FLAGS, type Compiler, spelt } from './compiler.ts'
import { packageRoot } from './package-root.ts'
import { programAssembly } from './programs.ts'

/** The user's own exe for this program, if the config names one. A bad one never falls back to compiling. */
export function ownHelper(program: ProgramName, { helperPath }: RuntimeOptions): string | undefined {
  if (program !== 'helper' || helperPath === undefined) return undefined
  const problem = problemWith(helperPath)
  if (problem === undefined) return helperPath
  throw new HelperError('HELPER_BLOCKED', `helperPath names ${helperPath}, which ${problem}`, {
    next: 'ask the user to correct or remove helperPath in the config',
  })
}

function problemWith(file: string): string | undefined {
  try {
    return readFileSync(file).toString('latin1', 0, 2) === 'MZ' ? undefined : 'is not a Windows program'
  } catch (error) {
    return `cannot be read (${(error as NodeJS.ErrnoException).code})`
  }
}

/** One line, for Command Prompt or sh, that builds the helper into the current folder. */
export function helperBuildCommand(compiler: Compiler): string {
  const { output, sourceFolder, flags } = programAssembly('helper', compiler)
  const sources = spelt(compiler, join(packageRoot(), sourceFolder))
  const inSources = (name: string): string => (compiler.spell ? win32 : { join }).join(sources, name)
  const inputs = [`/win32manifest:${inSources('app.manifest')}`, `/recurse:${inSources('*.cs')}`]
  const words = [compiler.file, ...compiler.args, ...COMMON_FLAGS, ...flags, `/out:${output}`, ...inputs]
  const onWindows = process.platform === 'win32'
  const quote = (word: string): string => (onWindows ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`)
  const isInbox = onWindows || compiler.spell !== undefined
  const settings = isInbox ? [] : Object.entries(compiler.env).map(([name, value]) => `${name}=${value}`)
  const plain = onWindows ? /^[\w/\\:.+-]+$/ : /^[\w/:.+-]+$/
  return [...settings, ...words.map((word) => (plain.test(word) ? word : quote(word)))].join(' ')
}
