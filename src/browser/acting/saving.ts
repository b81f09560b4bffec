import { lstatSync } from 'node:fs'
import { stat } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { createFile } from '../../core/files.ts'

/** Leaves room for a number within the 255 bytes that file systems allow. */
const MAX_STEM_CHARS = 70
const DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)/i
/** Explorer acts on these as soon as it shows their folder. */
const ACTIVE = /^(desktop\.ini|autorun\.inf)$|\.(lnk|url|scf|library-ms|searchconnector-ms)$/i

/** A site chooses the name, so it must stay in its folder, be visible, and mean no device on any system. */
export function safeName(suggested: string): string {
  const plain = (suggested.split(/[\\/]/).at(-1) ?? '')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\p{Cc}\p{Cs}\u2028\u2029<>:"|?*]/gu, '_')
    .replace(/^[\s.~-]+|[\s.]+$/g, '')
  const ending = extname(plain).length <= 20 ? extname(plain) : ''
  const stem = [...plain.slice(0, plain.length - ending.length)].slice(0, MAX_STEM_CHARS)
  while (Buffer.byteLength(stem.join('') + ending) > 230) stem.pop()
  const name = (stem.join('') + ending).replace(/[\s.]+$/, '') || 'download'
  return `${DEVICE.test(name) ? '_' : ''}${name}${ACTIVE.test(name) ? '.download' : ''}`
}

/** `report.csv`, or where that is taken `report (1).csv`. */
export function freePath(folder: string, name: string): string {
  const ending = /(\.tar)?\.[^.]*$/i.exec(name)?.[0] ?? ''
  const stem = name.slice(0, name.length - ending.length)
  for (let count = 0; ; count++) {
    const path = join(folder, count === 0 ? name : `${stem} (${count})${ending}`)
    if (!lstatSync(path, { throwIfNoEntry: false })) return path
  }
}

/** False, with nothing written, if the source is not the file of this size that the browser has reported. */
export async function copyWhole(source: string | undefined, bytes: number, path: string): Promise<boolean> {
  const found = source === undefined ? undefined : await stat(source).catch(() => undefined)
  if (source === undefined || !found?.isFile() || found.size !== bytes) return false
  await createFile(path, { copyOf: source })
  return (await stat(path)).size === bytes
}
