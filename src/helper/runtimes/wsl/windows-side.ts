// What a Linux process must find out about the Windows that it runs on.

import { existsSync } from 'node:fs'
import { dirname, isAbsolute, join, win32 } from 'node:path'
import type { Compiler } from '../../build/compiler.ts'
import { inboxCompiler } from '../../build/inbox-compiler.ts'
import { HelperError } from '../../helper-error.ts'
import { loadExeca } from '../../load-execa.ts'
import { windowsEnvironment } from '../windows-environment.ts'
import { lacksInteropHandler, type Wsl } from './host.ts'
import { toLinuxPath, toWindowsPath } from './paths.ts'

const DRIVES = 'CDEFGHIJKLMNOPQRSTUVWXYZ'
const ASK_TIMEOUT_MS = 60_000

/** Its folders are Linux paths. */
export interface WindowsSide {
  /** For the Linux process that stands for a Windows program. */
  readonly env: NodeJS.ProcessEnv
  readonly windowsFolder: string
  readonly home: string
  /** .NET trusts a program on a share less, and \\wsl.localhost is one. So builds lie on a drive of Windows. */
  readonly buildFolder: string
  compiler(): Compiler
}

export async function findWindowsSide(wsl: Wsl, signal?: AbortSignal): Promise<WindowsSide> {
  if (lacksInteropHandler(wsl)) throw interopOff('WSLInterop is missing or disabled in binfmt_misc')
  const variables = await readVariables(wsl, findShell(wsl), signal)
  const folderIn = (variable: string): string => {
    const path = Object.entries(variables).find(([name]) => name.toUpperCase() === variable)?.[1]
    const folder = path && toLinuxPath(wsl, path)
    if (folder && existsSync(folder)) return folder
    throw notMounted(`the folder %${variable}% of Windows`)
  }
  const env = { ...wsl.env, ...withholding(variables) }
  const windowsFolder = folderIn('SYSTEMROOT')
  const spell = (path: string): string => (isAbsolute(path) ? toWindowsPath(wsl, path) : win32.normalize(path))
  return {
    env,
    windowsFolder,
    home: folderIn('USERPROFILE'),
    buildFolder: join(folderIn('LOCALAPPDATA'), 'dsh-computer'),
    compiler: () => ({ ...inboxCompiler({ windir: windowsFolder }), env, spell }),
  }
}

/** It is not looked for on PATH, which need not hold the folders of Windows. */
function findShell(wsl: Wsl): string {
  for (const drive of DRIVES) {
    const shell = toLinuxPath(wsl, `${drive}:\\Windows\\System32\\cmd.exe`)
    if (shell !== undefined && existsSync(shell)) return shell
  }
  throw notMounted('the drive that holds Windows')
}

async function readVariables(wsl: Wsl, shell: string, cancelSignal?: AbortSignal): Promise<Record<string, string>> {
  const execa = await loadExeca()
  // /d skips the user's AutoRun commands, and /u gives UTF-16, where a code page would lose a user's name.
  const result = await execa(shell, ['/d', '/u', '/c', 'set'], {
    ...{ cwd: dirname(shell), env: wsl.env, extendEnv: false, timeout: ASK_TIMEOUT_MS, cancelSignal },
    stdin: 'ignore',
    encoding: 'buffer',
    stripFinalNewline: false,
    reject: false,
  })
  if (result.failed) {
    const said = Buffer.from(result.stderr ?? [])
      .toString()
      .trim()
    const cause = result.timedOut ? 'it did not answer' : said.slice(0, 200) || result.code || `code ${result.exitCode}`
    throw interopOff(`cmd.exe failed (${cause})`)
  }
  const lines = Buffer.from(result.stdout).toString('utf16le').split('\r\n')
  return Object.fromEntries(
    lines.map((line) => /^([^=]+)=(.*)$/.exec(line)?.slice(1) ?? []).filter(([name]) => name !== undefined),
  )
}

/**
 * A program that interop starts gets the variables of wsl.exe, and on top those that WSLENV lists. Either may hold API
 * keys. So the user's WSLENV is replaced by one that lists what must go, each with the empty value that removes it.
 */
function withholding(variables: Record<string, string>): NodeJS.ProcessEnv {
  const allowed = windowsEnvironment(variables)
  const names = Object.keys(variables).filter((name) => !(name in allowed) && !/[:/]|^WSL(ENV$|2?_)/.test(name))
  return { ...Object.fromEntries(names.map((name) => [name, ''])), WSLENV: names.join(':') }
}

function turningOn(section: string): string {
  const setting = `set enabled=true under [${section}] in /etc/wsl.conf and run "wsl --shutdown" in Windows`
  return `ask the user to ${setting}, or to set DSH_COMPUTER_WINE=1 for a private Wine desktop`
}

function interopOff(cause: string): HelperError {
  return new HelperError('UNSUPPORTED_PLATFORM', `WSL's interop does not start Windows programs here: ${cause}`, {
    next: turningOn('interop'),
  })
}

function notMounted(what: string): HelperError {
  return new HelperError('UNSUPPORTED_PLATFORM', `${what} is not mounted in WSL`, {
    next: turningOn('automount'),
  })
}
