import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ToolError } from '../../src/core/errors.ts'
import { parseKeys, parseModifiers } from '../../src/core/keys.ts'
import { actions } from '../../src/desktop/actions/index.ts'
import { fields } from '../../src/desktop/call/fields.ts'
import { parseReply } from '../../src/helper/connection.ts'
import { matchTarget, parseCells } from '../../src/view/target.ts'
import { sameValue } from '../../src/view/values.ts'
import { check, hostileText } from './support/arbitraries.ts'
import { parsed } from './support/calls.ts'
import { node, reading } from './support/trees.ts'

const PIECES = [
  ' ',
  '\t',
  '+',
  '-',
  '>',
  ':',
  '#',
  '(',
  '&',
  '1',
  'a',
  '.',
  ',',
  '[',
  '{"a":',
  'ctrl+',
  ' ctrl+',
  'page ',
  'button:',
  '(s)',
  '\u200e',
]

const parsers: Record<string, (text: string) => unknown> = {
  keys: parseKeys,
  modifiers: parseModifiers,
  reply: parseReply,
  cells: parseCells,
  value: (text) => sameValue(text, '1', false),
  number: (text) => parsed({ action: 'click', x: text, y: 1 }),
  call: (text) => parsed({ action: text, [text]: text }),
  target: (text) => matchTarget(reading([node('group', 'a', [node('button', 'a')])]).elements, text, { partial: true }),
  caption: (text) => matchTarget(reading([node('button', text)]).elements, 'a b', { partial: true }),
}

/** Undefined if it ended well, or with the one kind of error that becomes a refusal. */
function strayError(work: () => unknown): unknown {
  try {
    work()
  } catch (error) {
    if (!(error instanceof ToolError && error.code === 'INVALID_ARGUMENT')) return error
  }
}

test.each(Object.entries(parsers))('the %s parser throws nothing but a refusal', (_, parse) => {
  const text = fc.oneof(hostileText, fc.string({ unit: fc.constantFrom(...PIECES) }), fc.json())
  check(fc.property(text, (input) => void expect(strayError(() => parse(input))).toBeUndefined()))
})

test.each(Object.entries(parsers))(
  'the %s parser stays fast on long hostile input',
  (_, parse) => {
    for (const piece of PIECES) {
      const input = `a${piece.repeat(100_000 / piece.length)}\n!`
      for (const text of [input, input.slice(1)]) {
        // Processor time, which a busy machine does not stretch. Backtracking over this much takes many seconds.
        const before = process.cpuUsage()
        expect(strayError(() => parse(text))).toBeUndefined()
        expect(process.cpuUsage(before).user / 1000, JSON.stringify(piece)).toBeLessThan(1000)
      }
    }
  },
  60_000,
)

test('any JSON in any field gives a call or a refusal', () => {
  const names = [
    ...Object.keys(fields),
    'coordinate',
    'start_coordinate',
    'keys',
    'duration',
    'scroll_y',
    'index',
    'actions',
    'type',
    'action',
  ]
  const odd = { toString: 1, valueOf: 1 }
  const values = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom<unknown>(odd, [odd], [odd, odd], [odd, odd, odd, odd], [null], 'a', 1),
  )
  const action = fc.constantFrom(...actions.map(({ name }) => name), 'zoom', 'hotkey', 'left_click_drag', undefined)
  check(
    fc.property(action, fc.dictionary(fc.constantFrom(...names), values, { maxKeys: 3 }), (name, rest) => {
      expect(strayError(() => parsed({ action: name, ...rest }))).toBeUndefined()
    }),
    3000,
  )
})

test('a reply is read past what something else printed before it', () => {
  expect(parseReply('\ufeffhook loaded {"id":1,"result":{"text":"a"}}')).toEqual({ id: 1, result: { text: 'a' } })
  for (const line of ['', 'null', '{"id":1}', '{"id":1,"code":"NEW"}', '{"id":1,"result":'])
    expect(parseReply(line)).toBeUndefined()
})
