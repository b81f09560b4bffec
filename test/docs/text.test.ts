import { existsSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { slug } from 'github-slugger'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { readJson, root } from '../../scripts/lib/shell.mjs'
import { configSchema } from '../../src/index.ts'
import { cli, scratch } from '../cli/command.ts'
import { examples, pages, tokensOf } from './pages.ts'

test.each(pages)('the links of %s lead to files and headings that exist', (page) => {
  const links = [...tokensOf(page, 'link'), ...tokensOf(page, 'image')].map(({ href }) => href)
  const broken = links.filter((href) => {
    if (/^https?:/.test(href)) return false
    const [file, anchor] = href.split('#')
    const target = file ? join(dirname(page), file) : page
    if (!existsSync(join(root, target))) return true
    return anchor !== undefined && !tokensOf(target, 'heading').some(({ text }) => slug(text) === anchor)
  })
  expect(broken).toEqual([])
})

test.each(examples('yaml'))("the config in $page is the plugin's row, and valid", ({ text }) => {
  const [{ id }] = parse(readFileSync(join(root, 'cordis.patch.yml'), 'utf8'))[0].insert
  const [row] = parse(text)
  expect(row.id).toBe(id)
  expect(configSchema.safeParse(row.config).error).toBeUndefined()
})

test('every script, command and flag that an example names exists', async () => {
  const { stdout: usage } = await cli(['--help'], await scratch())
  const lines = examples('sh').flatMap(({ text }) => text.split('\n'))
  const scripts = lines.flatMap((line) => /^npm (?:run )?(\w+)/.exec(line)?.[1] ?? [])
  const words = lines.filter((line) => line.startsWith('dsh-computer ')).flatMap((line) => line.match(/[\w-]+/g) ?? [])

  expect(Object.keys(readJson(join(root, 'package.json')).scripts)).toEqual(expect.arrayContaining(scripts))
  expect(usage.match(/[\w-]+/g)).toEqual(expect.arrayContaining(words))
  expect([scripts, words].map(({ length }) => length > 0)).toEqual([true, true])
})

test('the Chinese README has the commands, examples and pages of the English one', () => {
  const substance = (page: string) => ({
    code: tokensOf(page, 'code').map(({ text }) => text.replace(/ +#.*/g, '')),
    links: tokensOf(page, 'link').flatMap(({ href }) => (href.startsWith('README') ? [] : href)),
  })
  expect(substance('README.zh-CN.md')).toEqual(substance('README.md'))
})
