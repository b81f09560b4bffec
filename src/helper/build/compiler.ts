import { mkdir, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { HelperError } from '../helper-error.ts'
import { loadExeca } from '../load-execa.ts'
import { blockedError } from './blocked.ts'
import type { SourceFile } from './sources.ts'

export interface Compiler {
  readonly file: string
  /** Arguments that come before the compiler's own. */
  readonly args: readonly string[]
  readonly env: NodeJS.ProcessEnv
  /** The folder with the .NET Framework assemblies to compile against. */
  readonly frameworkFolder: string
  /** How the compiler writes a path of this machine, where that differs. csc.exe takes no forward slashes. */
  readonly spell?: (path: string) => string
}

export function spelt({ spell }: Compiler, path: string): string {
  return spell?.(path) ?? path
}

export interface Assembly {
  /** The name of the file to produce. */
  readonly output: string
  /** Relative to the package root. */
  readonly sourceFolder: string
  /** A reference without a folder names an assembly built earlier into the same place. */
  readonly flags: readonly string[]
  /** A finished file to take in place of compiling. */
  readonly prebuilt?: string | undefined
}

const COMPILE_TIMEOUT_MS = 180_000
const REPORTED_LINES = 8
// Never /warnaserror: the ARM64 compiler warns about correct code.
export const COMMON_FLAGS = ['/noconfig', '/nologo', '/nostdlib+', '/optimize+', '/utf8output', '/codepage:65001']

/**
 * Compiles into `folder` from a copy of the sources. The build is then of exactly what was hashed, and the
 * compiler sees only short, relative, ASCII paths, wherever the package and the data folder are.
 */
export async function compile(
  compiler: Compiler,
  assembly: Assembly,
  sources: readonly SourceFile[],
  folder: string,
  cancelSignal: AbortSignal,
): Promise<void> {
  const copies = 'sources'
  const copyOf = (path: string): string => spelt(compiler, join(copies, path))
  for (const { path, content } of sources) {
    await mkdir(dirname(join(folder, copies, path)), { recursive: true })
    await writeFile(join(folder, copies, path), content)
  }
  // A response file, because the list of sources can outgrow Windows' command line.
  const responseFile = 'sources.rsp'
  const lines = sources.map(({ path }) => `${path.endsWith('.cs') ? '' : '/win32manifest:'}"${copyOf(path)}"`)
  await writeFile(join(folder, copies, responseFile), lines.join('\r\n'))

  const files = [`/out:${assembly.output}`, `@${copyOf(responseFile)}`]
  const args = [...compiler.args, ...COMMON_FLAGS, ...assembly.flags, ...files]
  const execa = await loadExeca()
  const result = await execa(compiler.file, args, {
    cwd: folder,
    env: compiler.env,
    extendEnv: false,
    stdin: 'ignore',
    all: true,
    reject: false,
    timeout: COMPILE_TIMEOUT_MS,
    cancelSignal,
  })
  if (result.failed) {
    const cause = result.timedOut ? 'the compiler did not finish in time' : (result.originalMessage ?? '')
    const output = summarise(result.all ?? '').replaceAll(copyOf(assembly.sourceFolder), assembly.sourceFolder)
    throw (
      blockedError(compiler.file, result) ??
      new HelperError(
        'HELPER_BUILD_FAILED',
        `${assembly.output} did not compile: ${output || cause || `the compiler ended with ${result.exitCode ?? result.signal}`}`,
        { next: `ask the user to check that the disk holding ${dirname(folder)} has room, or else to report this` },
      )
    )
  }
  await rm(join(folder, copies), { recursive: true, force: true, maxRetries: 5 })
}

/** Messages are in the system's language, but the `error CS0000` prefix is not translated. */
function summarise(output: string): string {
  const lines = output.split(/\r?\n/).filter((line) => line.trim() !== '')
  const errors = lines.filter((line) => /error CS\d{4}/.test(line))
  const relevant = errors.length > 0 ? errors : lines
  const cut = relevant.length - REPORTED_LINES
  return [...relevant.slice(0, REPORTED_LINES), ...(cut > 0 ? [`(${cut} more)`] : [])].join('\n')
}
