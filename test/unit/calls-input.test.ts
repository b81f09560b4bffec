import { expect, test } from 'vitest'
import { parseCalls } from '../../src/hosts/cli/calls-parser.ts'
import { readConfig } from '../../src/hosts/cli/options.ts'
import { fileWith } from '../cli/command.ts'

const CONFIG = '{"denyApps":["网上银行"]}'
const utf16 = (text: string) => Buffer.from(text, 'utf16le')
const denying = (hex: string) =>
  Buffer.concat([Buffer.from('{"denyApps":["'), Buffer.from(hex, 'hex'), Buffer.from('"]}')])

test.each([
  ['UTF-8', Buffer.from(CONFIG)],
  ['UTF-8 with a BOM', Buffer.from(`\ufeff${CONFIG}`)],
  ['UTF-16LE with a BOM', utf16(`\ufeff${CONFIG}\r\n`)],
  ['UTF-16BE with a BOM', utf16(`\ufeff${CONFIG}`).swap16()],
])('a config in %s is read', async (_, bytes) => {
  expect((await readConfig(await fileWith(bytes))).denyApps).toEqual(['网上银行'])
})

test.each([
  ['GBK', denying('cdf8c9cfd2f8d0d0')],
  ['Windows-1252', denying('636166e9')],
  ['UTF-16 without a BOM', utf16(CONFIG)],
  ['UTF-16 that is cut short', utf16(`\ufeff${CONFIG} `).subarray(0, -1)],
  ['UTF-32', Buffer.from('fffe00007b0000007d000000', 'hex')],
])('a config in %s is refused', async (_, bytes) => {
  await expect(readConfig(await fileWith(bytes))).rejects.toThrow(/encoding is not UTF-8.*save it as UTF-8/)
})

/** Each call's `a`, or the line on which a refused text starts. */
async function parsed(text: string): Promise<unknown[]> {
  const found = []
  for await (const entry of parseCalls(text.split('\n'))) found.push('call' in entry ? entry.call.a : entry.line)
  return found
}

test.each([
  [
    'a batch among calls',
    '{"a":"x"}\n{"a":"batch","steps":[\n{"a":"s"},\n\n{"a":"t"}\n]}\n{"a":"y"}',
    ['x', 'batch', 'y'],
  ],
  ['brackets and quotes in text', '{"a":"}\\"]","b":\n"{\\\\"}\n{"a":"y"}', ['}"]', 'y']],
  ['a list among calls', '[\n{"a":"x"},\n{"a":"y"}\n]\n{"a":"z"}', ['x', 'y', 'z']],
  ['a batch that never ends', '{"a":"x"}\n{"a":"batch","steps":[\n{"a":"s"},\n{"a":"t"}', ['x', 2]],
  ['a batch that lacks a comma', '{"a":"batch","steps":[\n{"a":"s"}\n{"a":"t"}\n]}\n{"a":"y"}', [1, 'y']],
  ['a batch that lacks a quote', '{"a":"batch,"steps":[\n{"a":"s"}\n]}\n{"a":"y"}', [1, 'y']],
  ['a batch that lacks its start', '{"a":"s"},\n{"a":"t"}\n]}\n{"a":"y"}', [1, 3, 'y']],
  ['a batch that is closed too soon', '{"a":"batch","steps":[\n{"a":"s"}]},\n{"a":"t"}\n]}', [1, 4]],
  ['a batch in another encoding', '{"a":"\ufffd","steps":[\n{"a":"s"}\n]}', [1]],
  ['a path that swallows its quote', '{"a":"C:\\dir\\"}\n{"a":"y"}', [1, 'y']],
])('%s', async (_, text, entries) => {
  expect(await parsed(text)).toEqual(entries)
})
