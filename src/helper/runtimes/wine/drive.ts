import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { copyFile, mkdir, readdir, readFile, rename, symlink, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { wineFonts } from '../../../../wine/toolchain.mjs'

/** Puts Wine's own files on a C: drive, unless it has this template's already. What else is there stays. */
export async function installSystem(templateDrive: string, drive: string): Promise<void> {
  const stampFile = join(drive, 'windows', 'dsh-computer.json')
  const stamp = JSON.stringify({ version: 1, template: templateDrive })
  if (existsSync(stampFile) && (await readFile(stampFile, 'utf8')) === stamp) return
  await copyFolder(templateDrive, drive)
  await linkWineFonts(drive)
  await writeFile(stampFile, stamp)
}

/** Libraries are nearly all of a drive's 700 MB, so they are linked. */
async function copyFolder(from: string, to: string): Promise<void> {
  await mkdir(to, { recursive: true, mode: 0o700 })
  for (const entry of await readdir(from, { withFileTypes: true })) {
    const [source, destination] = [join(from, entry.name), join(to, entry.name)]
    if (entry.isDirectory()) await copyFolder(source, destination)
    else await replace(source, destination, entry.name.endsWith('.dll') ? symlink : copyFile)
  }
}

/** Debian's Wine 8 does not find its own fonts, and without Tahoma WinForms cannot make a window. */
async function linkWineFonts(drive: string): Promise<void> {
  const fonts = existsSync(wineFonts) ? await readdir(wineFonts) : []
  for (const font of fonts.filter((name) => name.endsWith('.ttf'))) {
    await replace(join(wineFonts, font), join(drive, 'windows', 'Fonts', font), symlink)
  }
}

/** In one step, since another run may be using the drive. */
async function replace(
  source: string,
  destination: string,
  create: (source: string, path: string) => Promise<void>,
): Promise<void> {
  const draft = `${destination}.${randomUUID()}`
  await create(source, draft)
  await rename(draft, destination)
}
