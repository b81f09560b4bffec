import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { basename, dirname, isAbsolute, resolve, win32 } from 'node:path'
import { HelperError } from '../../helper-error.ts'
import type { Wsl } from './host.ts'

const CONVERT_TIMEOUT_MS = 30_000
/** WSL shows a character that Windows forbids in names as the one this far above it, in the private use area. */
const ESCAPE_OFFSET = 0xf000

/** On its drive for a file of Windows, and else under \\wsl.localhost. The file need not exist yet. */
export function toWindowsPath(wsl: Wsl, file: string): string {
  const path = resolve(file)
  // wslpath follows links only in a path that exists, and older versions refuse any other.
  if (!existsSync(path)) return win32.join(toWindowsPath(wsl, dirname(path)), escaped(basename(path)))
  const converted = convert(wsl, '-w', path)
  if (converted !== undefined) return converted
  throw new HelperError('INVALID_ARGUMENT', `wslpath knows no way for Windows to reach ${path}`, {
    next: 'use a file on a drive of Windows',
  })
}

/** Undefined for a drive or share that is not mounted, and for the files of another distribution. */
export function toLinuxPath(wsl: Wsl, windowsPath: string): string | undefined {
  const converted = convert(wsl, '-u', win32.normalize(windowsPath))
  return converted !== undefined && isAbsolute(converted) ? resolve(converted) : undefined
}

function convert({ wslpath, env }: Wsl, direction: '-w' | '-u', path: string): string | undefined {
  const options = { env, cwd: '/', encoding: 'utf8', timeout: CONVERT_TIMEOUT_MS } as const
  const { status, stdout } = spawnSync(wslpath, [direction, path], options)
  return status === 0 ? stdout.replace(/\n$/, '') : undefined
}

function escaped(name: string): string {
  return name.replace(/[<>:"|?*\\]/g, (character) => String.fromCharCode(ESCAPE_OFFSET + character.charCodeAt(0)))
}
