import { existsSync, type Stats } from 'node:fs'
import { lstat, mkdtemp, readdir, rmdir, unlink, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Picture } from '../../core/api.ts'

const FOLDER_PREFIX = 'dsh-computer-pictures-'
const OUR_FOLDER = new RegExp(`^${FOLDER_PREFIX}[a-zA-Z0-9]{6}$`)
const OUR_PICTURE = /^[1-9]\d*\.(png|jpg)$/
const HOUR_MS = 60 * 60 * 1000
const KEPT_MS = 24 * HOUR_MS

/**
 * Saves a run's pictures in a new folder that only this user can read, and returns each one's path. Pictures of any
 * run that are a day old are removed at its start, and hourly while it goes on saving.
 */
export function pictureSaver(): (picture: Picture) => Promise<string> {
  let folder: string | undefined
  let count = 0
  const tidy = () => ({ at: Date.now(), done: removeOldPictures() })
  let tidying = tidy()
  return async ({ data, mediaType }) => {
    if (Date.now() - tidying.at > HOUR_MS) tidying = tidy()
    await tidying.done
    // A run that was idle for a day has lost its folder.
    if (folder === undefined || !existsSync(folder)) folder = await mkdtemp(join(tmpdir(), FOLDER_PREFIX))
    const path = join(folder, `${++count}.${mediaType === 'image/png' ? 'png' : 'jpg'}`)
    await writeFile(path, data, { mode: 0o600, flag: 'wx' })
    return path
  }
}

/** Never rejects: failing to tidy up is no reason to fail a call. */
async function removeOldPictures(): Promise<void> {
  const names = await readdir(tmpdir()).catch(() => [])
  await Promise.allSettled(names.filter((name) => OUR_FOLDER.test(name)).map((name) => empty(join(tmpdir(), name))))
}

/** Follows no link, and leaves the folder if anything else has been put in it. */
async function empty(folder: string): Promise<void> {
  const found = await lstat(folder)
  if (!found.isDirectory() || !isOwn(found)) return
  for (const name of (await readdir(folder)).filter((name) => OUR_PICTURE.test(name))) {
    const picture = await lstat(join(folder, name))
    if (picture.isFile() && isOwn(picture) && isOld(picture)) await unlink(join(folder, name))
  }
  if (isOld(found)) await rmdir(folder)
}

/** Windows has no owner ids here, and a temporary folder for each user. */
function isOwn({ uid }: Stats): boolean {
  return uid === (process.getuid?.() ?? uid)
}

function isOld({ mtimeMs }: Stats): boolean {
  return Date.now() - mtimeMs > KEPT_MS
}
