import { existsSync } from 'node:fs'
import { isAbsolute, win32 } from 'node:path'
import { invalid } from '../../core/errors.ts'
import type { Files } from '../../core/files.ts'
import { quotePath, unquoted } from '../../core/files.ts'
import type { Runtime } from '../../helper/runtime.ts'

type Mapping = Pick<Runtime, 'toWindowsPath'>

function isOnWineDrive(path: string): boolean {
  return !isAbsolute(path) && /^[a-z]:[\\/]/i.test(path)
}

export function isFullPath(file: string): boolean {
  return isAbsolute(unquoted(file)) || isOnWineDrive(unquoted(file))
}

/** How Windows programs reach the `file` that `Files` has resolved to `path`. */
export function forPrograms(runtime: Mapping, file: string, path: string): string {
  return isOnWineDrive(unquoted(file)) ? win32.normalize(unquoted(file)) : runtime.toWindowsPath(path)
}

/** The same for a file or folder that must exist. */
export function existingPath(files: Pick<Files, 'resolve'>, runtime: Mapping, file: string): string {
  const path = files.resolve(file)
  if (!existsSync(path)) throw invalid('file', `${quotePath(path)} does not exist`)
  return forPrograms(runtime, file, path)
}

/** The same for what is launched. Wine's drives may not be there before its desktop is, so the helper checks those. */
export function launchPath(files: Pick<Files, 'resolve'>, runtime: Mapping, file: string): string {
  return isOnWineDrive(unquoted(file)) ? win32.normalize(unquoted(file)) : existingPath(files, runtime, file)
}
