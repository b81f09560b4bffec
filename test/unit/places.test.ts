import { mkdir, mkdtemp, readdir, readFile, rm, stat, utimes, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, it } from 'vitest'
import { Places } from '../../src/desktop/pixels/places.ts'
import { spyOnWriteFile } from '../support/files.ts'

/** As users have it on disk. Never edit this: every release must read it. */
const VERSION_1 =
  '{"version":1,"places":[{"app":"game.exe","target":"开始","place":{"bounds":{"x":10,"y":20,"width":30,"height":40},"windowSize":{"width":800,"height":600},"signature":"c2ln","name":"开始游戏"}}]}\n'
const place = {
  bounds: { x: 10, y: 20, width: 30, height: 40 },
  windowSize: { width: 800, height: 600 },
  signature: 'c2ln',
  name: '开始游戏',
}

let folder: string
let file: string
let places: Places

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'places-'))
  file = join(folder, 'places.json')
  places = new Places(folder)
})
afterEach(() => rm(folder, { recursive: true, force: true }))

const targetsOnDisk = async () => JSON.parse(await readFile(file, 'utf8')).places.map(({ target }) => target)

it('reads a version 1 file', async () => {
  await writeFile(file, VERSION_1)
  expect(await places.recall('game.exe', '开始')).toEqual(place)
})

it('remembers for each app, in any letter case, replaces and forgets', async () => {
  await places.remember('Game.exe', 'Start', { ...place, name: 'old' })
  await places.remember('game.exe', 'START', place)
  expect(await new Places(folder).recall('GAME.EXE', 'start')).toEqual(place)
  expect(await places.recall('other.exe', 'Start')).toBeUndefined()
  await places.forget('game.exe', 'Start')
  expect(await targetsOnDisk()).toEqual([])
  expect(await readdir(folder)).toEqual(['places.json'])
})

it.skipIf(process.platform === 'win32')('makes its folder, and a file that only the user can read', async () => {
  await new Places(join(folder, 'new')).remember('a', 'b', place)
  expect((await stat(join(folder, 'new', 'places.json'))).mode & 0o777).toBe(0o600)
})

it('drops the least recently used', async () => {
  const full = Array.from({ length: 500 }, (_, index) => ({ app: 'a', target: `t${index}`, place }))
  await writeFile(file, JSON.stringify({ version: 1, places: full }))
  await places.recall('a', 't0')
  await places.remember('a', 'new', place)
  const kept = await targetsOnDisk()
  expect([kept.length, kept[0], ...kept.slice(-2)]).toEqual([500, 't2', 't0', 'new'])
})

it.for(['', VERSION_1.slice(0, 60), 'null', '{"version":1,"places":[{}]}'])('sets %j aside', async (damaged) => {
  await writeFile(file, damaged)
  expect(await places.recall('game.exe', '开始')).toBeUndefined()
  await places.remember('a', 'b', place)
  expect(await targetsOnDisk()).toEqual(['b'])
  expect(await readFile(`${file}.damaged`, 'utf8')).toBe(damaged)
})

it("neither uses nor touches a newer release's file", async () => {
  const newer = VERSION_1.replace('"version":1', '"version":2')
  await writeFile(file, newer)
  await places.remember('a', 'b', place)
  await places.forget('game.exe', '开始')
  expect(await places.recall('game.exe', '开始')).toBeUndefined()
  expect([await readFile(file, 'utf8'), await readdir(folder)]).toEqual([newer, ['places.json']])
})

it('keeps the entries of writers that share nothing but the folder', async () => {
  const targets = [...'abcdefgh']
  await Promise.all(targets.map((target) => new Places(folder).remember('app', target, place)))
  expect((await targetsOnDisk()).sort()).toEqual(targets)
})

it('takes over the lock of a process that died', async () => {
  await writeFile(`${file}.lock`, '')
  await utimes(`${file}.lock`, 1000, 1000)
  await places.remember('a', 'b', place)
  expect(await targetsOnDisk()).toEqual(['b'])
})

it('keeps the old file, and no litter, when the disk fills up', async () => {
  await writeFile(file, VERSION_1)
  const realWriteFile = writeFile
  spyOnWriteFile()
    .mockImplementationOnce(realWriteFile)
    .mockImplementationOnce(async (path) => {
      await realWriteFile(path, '{"vers')
      throw Object.assign(new Error('full'), { code: 'ENOSPC' })
    })
  await places.remember('a', 'b', place)
  expect([await readFile(file, 'utf8'), await readdir(folder)]).toEqual([VERSION_1, ['places.json']])
})

it('fails no call when nothing can be read or written', async () => {
  await mkdir(file)
  await writeFile(join(folder, 'plain'), '')
  for (const blocked of [places, new Places(join(folder, 'plain', 'data'))]) {
    await blocked.remember('a', 'b', place)
    await blocked.forget('a', 'c')
    expect(await blocked.recall('a', 'b')).toBeUndefined()
  }
})

it.for(['__proto__', 'constructor'])('takes %s as any other key', async (key) => {
  expect(await places.recall(key, key)).toBeUndefined()
  await places.remember(key, key, place)
  expect(await places.recall(key, key)).toEqual(place)
})

it('leaves out what it could not read back', async () => {
  await places.remember('a', 'good', place)
  await places.remember('a', 'x'.repeat(501), place)
  await places.remember('a', 'nan', { ...place, bounds: { ...place.bounds, x: Number.NaN } })
  await places.remember('a', 'unsigned', { ...place, signature: '' })
  expect(await targetsOnDisk()).toEqual(['good'])
})
