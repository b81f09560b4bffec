import { appendFile, cp, mkdir, readFile, symlink, writeFile } from 'node:fs/promises'
import { dirname, join, relative } from 'node:path'
import { execa } from 'execa'
import { describe, expect, test } from 'vitest'
import { staleDistFiles, writeDist } from '../../scripts/lib/bundle.mjs'
import { root } from '../../scripts/lib/shell.mjs'
import { scratchFolder } from '../runtime/probe.ts'

/** A copy of the project's scripts and settings around the given sources. */
async function project(sources: Record<string, string>): Promise<string> {
  const folder = await scratchFolder()
  for (const path of [
    'scripts',
    'wine/toolchain.mjs',
    '.dependency-cruiser.mjs',
    '.gitignore',
    'package.json',
    'tsconfig.json',
  ]) {
    await cp(join(root, path), join(folder, path), { recursive: true })
  }
  await symlink(join(root, 'node_modules'), join(folder, 'node_modules'), 'junction')
  for (const [path, content] of Object.entries(sources)) {
    await mkdir(dirname(join(folder, path)), { recursive: true })
    await writeFile(join(folder, path), content)
  }
  return folder
}

const script = (folder: string, name: string, args: string[] = [], env = {}) =>
  execa(process.execPath, [join(folder, 'scripts', name), ...args], { env, reject: false, all: true })

const importing = (from: string, to: string) => {
  const specifier = to.startsWith('@') ? to : `./${relative(dirname(from), to).replaceAll('\\', '/')}`
  return `import type { A } from '${specifier}'\nexport type B = A\n`
}

test('imports point one way, in every folder, and form no cycle', async () => {
  const allowed = [
    ['hosts/dsh', '@deepseek-ai/cordis'],
    ['hosts/cli', 'desktop/actions'],
    ['desktop/actions', 'core'],
    ['desktop/find', 'desktop/read'],
    ['browser/actions', 'browser/scene'],
    ['view', 'helper'],
  ]
  const refused = [
    ['desktop/actions', 'hosts/cli'],
    ['diagnostics/doctor', 'hosts/cli'],
    ['desktop/actions', '@deepseek-ai/dsh-tools'],
    ['browser/actions', '@deepseek-ai/cordis'],
    ['browser/actions', 'desktop/read'],
    ['desktop/actions', 'browser/scene'],
    ['desktop/find', 'desktop/send'],
    ['browser/scene', 'browser/acting'],
    ['core', 'desktop/read'],
    ['view', 'core'],
    ['helper/build', 'desktop/actions'],
  ]
  const sources = { 'src/core/a.ts': importing('a.ts', 'b.ts'), 'src/core/b.ts': importing('b.ts', 'a.ts') }
  const files = [...allowed, ...refused].map(([from, to], number) => {
    const [file, imported] = [`src/${from}/from${number}.ts`, to.startsWith('@') ? to : `src/${to}/to${number}.ts`]
    sources[file] = importing(file, imported)
    if (imported !== to) sources[imported] = 'export type A = string\n'
    return file
  })
  const { exitCode, all } = await script(await project(sources), 'check.mjs', ['imports'])

  expect(files.filter((file) => all.includes(file))).toEqual(files.slice(allowed.length))
  expect(all).toMatch(/no cycles: src\/core\/a\.ts/)
  expect(exitCode).toBe(1)
})

test('a bundle runs alone, carries its licences, is the same in another folder, and goes stale', async () => {
  const sources = {
    'src/shared.ts': "import { execa } from 'execa'\nexport const kind = typeof execa",
    'src/hosts/library.ts': 'export type Kind = string',
    'src/hosts/dsh/web/client.tsx': 'export const inject = []',
    'src/hosts/package.ts': "export * from '../shared.ts'",
    'src/hosts/cli/main.ts': "import { kind } from '../../shared.ts'\nconsole.log(kind)",
  }
  const [folder, clone, alone] = [await project(sources), await project(sources), await scratchFolder()]
  expect(await writeDist(folder)).toContain('shared.chunk.js')
  expect(await readFile(join(folder, 'dist', 'THIRD-PARTY-LICENSES.txt'), 'utf8')).toMatch(/^execa .*\(MIT\)/m)

  for (const path of ['dist', 'package.json']) await cp(join(folder, path), join(alone, path), { recursive: true })
  expect((await execa(process.execPath, [join(alone, 'dist', 'cli.js')])).stdout).toBe('function')

  await cp(join(folder, 'dist'), join(clone, 'dist'), { recursive: true })
  expect(await staleDistFiles(clone)).toEqual([])
  await appendFile(join(clone, 'src', 'hosts', 'cli', 'main.ts'), '\nconsole.log(2)')
  await writeFile(join(clone, 'dist', 'left-over.js'), '')
  expect(await staleDistFiles(clone)).toEqual(['cli.js', 'left-over.js'])
})

describe.skipIf(process.platform !== 'linux')('set-up (Windows needs none)', () => {
  test('says at once everything that it cannot install', async () => {
    const empty = await scratchFolder()
    const { exitCode, all } = await script(root, 'setup.mjs', [], { PATH: empty, DSH_COMPUTER_TOOLCHAIN: empty })

    expect(exitCode).toBe(1)
    expect(all).toMatch(/no apt-get.*wine wine64 xvfb.*Install micromamba/s)
  })
})
