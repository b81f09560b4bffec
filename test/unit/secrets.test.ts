import { expect, test } from 'vitest'
import { Secrets } from '../../src/core/secrets.ts'
import { redact } from '../../src/desktop/pixels/near-misses.ts'
import { toLines } from '../../src/desktop/pixels/ocr/lines.ts'

const secretsOf = (value: string) =>
  new Secrets({ pw: { env: 'PW', apps: [], sites: [], passwordFieldsOnly: true } }, { PW: value })

test.each([
  ['Hunter2-Zebra77', 'is Hunter2-Zebra77.', 'is <secret:pw>.'],
  ['Hunter2-Zebra77', 'HUNTER2-ZEBRA77', '<secret:pw> (in another letter case)'],
  ['Hunter2-Zebra77', 'hunter2-Zebra77', '<secret:pw> (in another letter case)'],
  ['Straße-é1', 'STRASSE-É1', '<secret:pw> (in another letter case)'],
  ['lower-case', 'lower-case', '<secret:pw>'],
  ['a.c+[x]', 'abc+[x]', 'abc+[x]'],
])('the secret %s turns %s into %s', (value, text, hidden) => {
  expect(secretsOf(value).hideIn(text)).toBe(hidden)
})

test.each([
  ['Hunter2-Zebra77', 'Key: Hunter2-Zebra7? Copy', 'Key: <secret:pw> Copy'],
  ['Hunter2-Zebra77', 'Key: HunterZ - Zebra 77 Copy', 'Key: <secret:pw> Copy'],
  ['Hunter2-Zebra77', 'unter2Zebra7', '<secret:pw>'],
  ['Hunter2-Zebra77', 'Key: Hunter2-\nZebra7T\nDone', 'Key: <secret:pw>\n<secret:pw>\nDone'],
  ['Hunter2-Zebra77', 'Hunter2-Zebra7? and Hunter2-2ebra77', '<secret:pw> and <secret:pw>'],
  ['Hunter2-Zebra77', 'The hunter saw a zebra', 'The hunter saw a zebra'],
  ['I0l1O5B8', 'lOI10S8B', '<secret:pw>'],
  ['我的银行密码八八', '口令 我的银行蜜码八八', '口令 <secret:pw>'],
  ['4071', 'PIN 4O7l of 4072', 'PIN <secret:pw> of 4072'],
])('with the secret %s, the OCR text %j reads %j', (value, read, told) => {
  const words = read
    .split('\n')
    .flatMap((line, row) =>
      line.split(' ').map((text, column) => ({ text, bounds: { x: column * 56, y: row * 30, width: 50, height: 12 } })),
    )
  const { lines, areas } = redact(toLines(words), secretsOf(value).known)

  expect(lines.map(({ text }) => text).join('\n')).toBe(told)
  expect(lines.map((line) => line.words.map(({ text }) => text).join(' ')).join('\n')).toBe(told)
  expect(areas).toEqual(words.filter(({ text }) => !told.split(/\s/).includes(text)).map(({ bounds }) => bounds))
})

test("a secret is hidden in a workbook's formulas, in what a cell shows, and before a selection", () => {
  const results = (text: string): object[] => [
    { cells: [{ kind: 'text', value: text, formula: `="${text}"`, relative: `="${text}"` }] },
    { reference: 'A1', shown: text },
    { text: 'word', before: `${text} ` },
  ]
  expect(secretsOf('Zebra77').hideIn(results('Zebra77'))).toEqual(results('<secret:pw>'))
})

test("enters the host's value in place of the environment's, and the environment's once the host has none", async () => {
  const secrets = secretsOf('from-env')
  await secrets.refresh(async () => 'stored')
  expect(secrets.named('pw').value).toBe('stored')
  await secrets.refresh(async () => undefined)
  expect(secrets.named('pw').value).toBe('from-env')
})
