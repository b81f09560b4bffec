import { existsSync } from 'node:fs'
import { isAbsolute, win32 } from 'node:path'
import { invalid } from '../../core/errors.ts'
import { unquoted } from '../../core/files.ts'
import type { Runtime } from '../../helper/runtime.ts'
import { quote } from '../../view/quote.ts'

/** A `file` parameter as Windows programs can open it. */
export function windowsPath(runtime: Pick<Runtime, 'toWindowsPath'>, file: string): string {
  const path = unquoted(file)
  // Under Wine, a path on one of its own drives cannot be checked from here.
  if (!isAbsolute(path) && /^[a-z]:[\\/]/i.test(path)) return win32.normalize(path)
  if (!isAbsolute(path)) throw invalid('file', `${quote(path)} is not a full path`)
  if (!existsSync(path)) throw invalid('file', `${quote(path)} does not exist`)
  return runtime.toWindowsPath(path)
}
