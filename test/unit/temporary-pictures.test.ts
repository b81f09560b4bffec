import { lutimes, mkdir, readdir, readFile, symlink, writeFile } from 'node:fs/promises'
import { dirname, join, relative } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { pictureSaver } from '../../src/hosts/cli/pictures.ts'
import { scratch } from '../cli/command.ts'

const PICTURE = { data: Buffer.from('pixels'), mediaType: 'image/png', width: 1, height: 1 } as const
const DAY_MS = 24 * 60 * 60 * 1000

afterEach(() => {
  vi.unstubAllEnvs()
  vi.useRealTimers()
})

async function temporaryFolder(): Promise<string> {
  const folder = await scratch()
  for (const name of ['TMPDIR', 'TEMP']) vi.stubEnv(name, folder)
  return folder
}

const everything = async (folder: string) => (await readdir(folder, { recursive: true })).sort()

test('pictures of a day ago go, and nothing else does', async () => {
  const folder = await temporaryFolder()
  const [old, shared] = [await pictureSaver()(PICTURE), await pictureSaver()(PICTURE)]
  const lookalike = join(folder, 'dsh-computer-pictures-of-mine')
  await mkdir(lookalike)
  for (const file of [join(lookalike, '1.png'), join(dirname(shared), 'mine.png')]) await writeFile(file, '')
  await symlink(lookalike, join(folder, 'dsh-computer-pictures-linked'), 'junction')
  const then = new Date(Date.now() - DAY_MS - 60_000)
  for (const name of await everything(folder)) await lutimes(join(folder, name), then, then)
  const before = await everything(folder)

  const [recent, latest] = [await pictureSaver()(PICTURE), await pictureSaver()(PICTURE)]

  const names = (...paths: string[]) => paths.map((path) => relative(folder, path))
  const kept = before.filter((name) => !names(old, dirname(old), shared).includes(name))
  expect(await everything(folder)).toEqual([...kept, ...names(recent, dirname(recent), latest, dirname(latest))].sort())
})

test('a run that lasts for days removes its own old pictures, and goes on saving', async () => {
  const folder = await temporaryFolder()
  const save = pictureSaver()
  await save(PICTURE)
  vi.setSystemTime(Date.now() + 2 * DAY_MS)

  const latest = await save(PICTURE)

  expect(await everything(folder)).toEqual([dirname(latest), latest].map((path) => relative(folder, path)))
  expect(await readFile(latest, 'utf8')).toBe('pixels')
})
