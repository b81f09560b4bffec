import { existsSync, readdirSync, realpathSync } from 'node:fs'
import { join, resolve, win32 } from 'node:path'
import type { RuntimeOptions } from '../../runtime.ts'

/** The C: drive of a private desktop. */
export function keptDrive(dataDir: string): string {
  return resolve(dataDir, 'drive_c')
}

/** Where a full Windows path lies on this machine. Undefined if Wine has no such drive. */
export function fromWinePath(options: RuntimeOptions, path: string): string | undefined {
  const [drive = '', ...names] = win32.normalize(path).split('\\')
  const root = rootOf(options, drive.toLowerCase())
  return root && names.reduce(entryOf, root)
}

function rootOf({ dataDir, wineDesktop }: RuntimeOptions, drive: string): string | undefined {
  if (drive === 'z:') return '/'
  if (!wineDesktop) return drive === 'c:' ? keptDrive(dataDir) : undefined
  const link = join(wineDesktop.prefix, 'dosdevices', drive)
  return /^[a-z]:$/.test(drive) && existsSync(link) ? realpathSync(link) : undefined
}

/** Windows ignores letter case. */
function entryOf(folder: string, name: string): string {
  if (existsSync(join(folder, name))) return join(folder, name)
  try {
    return join(folder, readdirSync(folder).find((entry) => entry.toLowerCase() === name.toLowerCase()) ?? name)
  } catch {
    return join(folder, name)
  }
}
