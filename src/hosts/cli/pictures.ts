import { mkdtemp, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Picture } from '../../core/api.ts'

/** Saves a run's pictures in a new folder that only this user can read, and returns each one's path. */
export function pictureSaver(): (picture: Picture) => Promise<string> {
  let folder: string | undefined
  let count = 0
  return async ({ data, mediaType }) => {
    folder ??= await mkdtemp(join(tmpdir(), 'dsh-computer-pictures-'))
    const path = join(folder, `${++count}.${mediaType === 'image/png' ? 'png' : 'jpg'}`)
    await writeFile(path, data, { mode: 0o600 })
    return path
  }
}
