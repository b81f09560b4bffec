// Keeps calls away from the files that say what calls may do.

import { existsSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { keptDrive } from '../../helper/runtimes/wine/paths.ts'
import { ToolError } from '../errors.ts'

export const GRANTS_FILE = 'allowed-for-good.json'
const HOST_CONFIG = 'cordis.patch.yml'

/** `path` is absolute, and need not exist. */
export function requireNotOwnData(dataDir: string, path: string): void {
  // A Windows program drops the dots and spaces at the end of each name.
  for (const spelling of new Set([path, path.replace(/(?<=[^\\/. ])[. ]+(?=[\\/]|$)/g, '')])) {
    if (isOwnData(resolve(dataDir), behindLinks(spelling))) throw offLimits()
  }
}

/** For text that goes to an app, whose Save dialog would write wherever it says. */
export function requireNoOwnPath(text: string): void {
  const names = text.trim().toLowerCase().replaceAll('"', '').split(/[\\/]/)
  const isOwn = (name: string, position: number): boolean =>
    name === GRANTS_FILE || name === HOST_CONFIG || (name === 'dsh-computer' && names[position - 1] === 'plugin-data')
  if (!text.trim().includes('\n') && names.some(isOwn) && !names.includes(basename(keptDrive('.')))) throw offLimits()
}

export function behindLinks(path: string): string {
  if (existsSync(path)) return realpathSync(path)
  return dirname(path) === path ? path : join(behindLinks(dirname(path)), basename(path))
}

function isOwnData(dataDir: string, path: string): boolean {
  if (basename(path).toLowerCase() === HOST_CONFIG) return true
  // Under Wine, the user's own documents lie there.
  if (isInside(path, dataDir)) return !isInside(path, keptDrive(dataDir))
  if (basename(dirname(dataDir)) !== 'plugin-data') return false
  // A download into DSH's home would be named by its site.
  const home = dirname(dirname(dataDir))
  return isSame(path, home) || isInside(path, join(home, 'profiles'))
}

function isInside(path: string, folder: string): boolean {
  return isSame(path, folder) || (dirname(path) !== path && isInside(dirname(path), folder))
}

/** By identity too, since Windows has short names and shares for the same folder. */
function isSame(path: string, folder: string): boolean {
  const identity = identityOf(path)
  return (
    path.toLowerCase() === behindLinks(folder).toLowerCase() ||
    (identity !== undefined && identity === identityOf(folder))
  )
}

function identityOf(path: string): string | undefined {
  if (!existsSync(path)) return undefined
  const { dev, ino } = statSync(path, { bigint: true })
  return ino === 0n ? undefined : `${dev} ${ino}`
}

function offLimits(): ToolError {
  return new ToolError('APP_DENIED', "this tool's own data and DSH's config are off limits", {
    next: 'use another folder, or ask the user to do this step',
  })
}
