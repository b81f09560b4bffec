import { mkdir, readdir, readFile, rm, stat, utimes, writeFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { beforeEach, expect, test } from 'vitest'
import { scratchFolder } from '../runtime/probe.ts'
import { spyOnWriteFile } from '../support/files.ts'
import { buildHelper, platformCompiler } from './platform.ts'

const EXE = 'ComputerUseHelper.exe'
let root: string
let cache: string

const writeMain = (body: string) =>
  writeFile(join(root, 'helper', 'P.cs'), `class P { static void Main() { ${body} } }`)

/** A compiler that runs `script` instead. */
const standIn = (script: string) => ({ ...platformCompiler(), file: process.execPath, args: ['-e', script, '--'] })

beforeEach(async () => {
  root = await scratchFolder()
  cache = join(root, '数据 folder', 'helper')
  await mkdir(join(root, 'helper'))
  await writeMain('')
})

test('a build is reused until a source changes', async () => {
  const first = await buildHelper(root, cache)
  expect((await readdir(first)).sort()).toEqual([EXE, 'checksum'])
  expect(await buildHelper(root, cache, { compiler: standIn('process.exit(1)') })).toBe(first)

  await writeMain('return;')
  expect(await buildHelper(root, cache)).not.toBe(first)
})

test('the manifest is embedded, and is part of the hash', async () => {
  const plain = await buildHelper(root, cache)
  await writeFile(
    join(root, 'helper', 'app.manifest'),
    '<assembly xmlns="urn:schemas-microsoft-com:asm.v1" manifestVersion="1.0"><!-- marker --></assembly>',
  )
  const withManifest = await buildHelper(root, cache)

  expect(withManifest).not.toBe(plain)
  expect(await readFile(join(withManifest, EXE), 'latin1')).toContain('<!-- marker -->')
})

test('builds at the same time end with one folder', async () => {
  const folders = await Promise.all([1, 2, 3].map(() => buildHelper(root, cache)))

  expect(new Set(folders).size).toBe(1)
  expect(await readdir(cache)).toEqual([basename(folders[0])])
})

test.each([
  ['deleted', (exe: string) => rm(exe)],
  ['damaged', (exe: string) => writeFile(exe, 'MZ')],
])('an exe that was %s is built again', async (_, harm) => {
  const exe = join(await buildHelper(root, cache), EXE)
  const { size } = await stat(exe)
  await harm(exe)

  expect(join(await buildHelper(root, cache), EXE)).toBe(exe)
  expect((await stat(exe)).size).toBe(size)
  expect(await readdir(cache)).toHaveLength(1)
})

test('a build that is interrupted after writing half an exe is not taken for a finished one', async () => {
  const interruption = new AbortController()
  const compiler = standIn(`fs.writeFileSync('${EXE}', 'MZ'); setInterval(() => {}, 1000)`)
  const interrupted = buildHelper(root, cache, { compiler, signal: interruption.signal }).catch((error) => error)
  await expect.poll(async () => (await readdir(cache, { recursive: true })).join()).toContain(EXE)

  // Its folder is now as a crash would leave it.
  expect((await stat(join(await buildHelper(root, cache), EXE))).size).toBeGreaterThan(1000)
  interruption.abort()
  expect(await interrupted).toMatchObject({ code: 'HELPER_BUILD_FAILED' })
  expect(await readdir(cache)).toHaveLength(1)
})

test('builds and leftovers that went unused for a day are pruned, and recent ones are kept', async () => {
  const current = await buildHelper(root, cache)
  for (const name of ['old', 'building-crashed', 'recent']) await mkdir(join(cache, name))
  const twoDaysAgo = new Date(Date.now() - 48 * 3600_000)
  for (const name of ['old', 'building-crashed', basename(current)])
    await utimes(join(cache, name), twoDaysAgo, twoDaysAgo)

  await buildHelper(root, cache)
  expect((await readdir(cache)).sort()).toEqual([basename(current), 'recent'])
})

test("more sources than fit on Windows' command line compile", async () => {
  for (let n = 0; n < 500; n++)
    await writeFile(join(root, 'helper', `${'Long name '.repeat(7)}${n}.cs`), `class C${n} {}`)

  expect(await readFile(join(await buildHelper(root, cache), EXE), 'latin1')).toContain('C499')
})

test('C# 6 is refused, with the file and line', async () => {
  await writeMain('var length = "a"?.Length;')

  await expect(buildHelper(root, cache)).rejects.toMatchObject({
    code: 'HELPER_BUILD_FAILED',
    message: expect.stringMatching(/: helper.P\.cs\(1,\d+\): error CS\d{4}/),
  })
  expect(await readdir(cache)).toEqual([])
})

test('a data folder that cannot be written is named', async () => {
  // Unlike a read-only folder, a file in the way stops root too.
  await writeFile(join(root, '数据 folder'), '')

  await expect(buildHelper(root, cache)).rejects.toMatchObject({
    code: 'HELPER_BUILD_FAILED',
    message: expect.stringContaining(cache),
    details: { next: expect.stringContaining('writable') },
  })
})

test('a full disk is named', async () => {
  spyOnWriteFile().mockRejectedValueOnce(Object.assign(new Error('no space left on device'), { code: 'ENOSPC' }))

  await expect(buildHelper(root, cache)).rejects.toMatchObject({
    code: 'HELPER_BUILD_FAILED',
    message: expect.stringContaining('no space left'),
    details: { next: expect.stringContaining('free some space') },
  })
})

test('an exe that compiles and then vanishes points to antivirus software', async () => {
  await expect(buildHelper(root, cache, { compiler: standIn('0') })).rejects.toMatchObject({
    code: 'HELPER_BLOCKED',
    message: expect.stringContaining('antivirus'),
  })
})

test('missing sources ask for a new install', async () => {
  await rm(join(root, 'helper'), { recursive: true })

  await expect(buildHelper(root, cache)).rejects.toMatchObject({
    code: 'HELPER_BUILD_FAILED',
    details: { next: expect.stringContaining('install dsh-computer again') },
  })
})
