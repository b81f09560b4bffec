import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

export async function newDataDir(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'settings-test-'))
  onTestFinished(() => rm(folder, { recursive: true, force: true }))
  return folder
}

export function storeSettings(dataDir: string, content: object | string | Uint8Array): Promise<void> {
  const isRaw = typeof content === 'string' || content instanceof Uint8Array
  return writeFile(join(dataDir, 'settings.json'), isRaw ? content : JSON.stringify({ version: 1, ...content }))
}

export async function storeRoutine(dataDir: string, name: string, routine: object): Promise<void> {
  await mkdir(join(dataDir, 'routines'), { recursive: true })
  await writeFile(join(dataDir, 'routines', `${name}.json`), JSON.stringify({ version: 1, ...routine }))
}
