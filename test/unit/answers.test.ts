import fc from 'fast-check'
import { expect, test } from 'vitest'
import { failure, success } from '../../src/core/answer.ts'
import { textPage } from '../../src/desktop/actions/read.ts'
import { quote } from '../../src/view/quote.ts'
import { check, checkAsync, hostileText, LINE_BREAK } from './support/arbitraries.ts'
import { scriptedComputer } from './support/scripted-desktop.ts'
import { node, type Sketch } from './support/trees.ts'

const window = { window_id: 1 }
const CALLS = {
  apps: { action: 'apps' },
  windows: { action: 'windows' },
  view: { action: 'observe', ...window },
  full: { action: 'observe', full: true, bounds: true },
  find: { action: 'find', text: 'twin' },
  ambiguous: { action: 'click', target: 'button:' },
  document: { action: 'read', target: '#document' },
  rows: { action: 'read', target: '#list' },
  clipboard: { action: 'clipboard' },
  change: { action: 'click', target: '#go' },
  unmet: { action: 'wait', until: 'text', text: 'never there', timeout_ms: 0 },
}

/** Every kind of answer, about a window in which every text is this one. */
async function answersAbout(text: string, copies = 2): Promise<Record<string, string>> {
  const page = (status: string): Sketch[] => [
    node('button', `go ${text}`, {
      automationId: 'go',
      can: ['invoke'],
      bounds: { x: 0, y: 0, width: 50, height: 20 },
    }),
    node('document', text, { automationId: 'document', can: ['text'], value: text }),
    node('list', text, { automationId: 'list', rowCount: copies, moreRows: true }),
    node('text', status + text),
    node('group', status + text, {
      key: status,
      children: Array(copies).fill(node('button', `twin ${text}`, { automationId: `id ${text}`, value: text })),
    }),
  ]
  const computer = scriptedComputer({
    title: text,
    tops: page('before '),
    next: page('after '),
    text: `a${text}`.repeat(copies),
    rows: Array(copies).fill([text, `twin ${text}`]),
  })
  const conversation = computer.conversation()
  const answers: Record<string, string> = {}
  for (const [kind, call] of Object.entries(CALLS)) {
    const answer = await conversation.call(call)
    expect(answer.code, answer.text).toBe({ ambiguous: 'AMBIGUOUS_TARGET', unmet: 'EXPECTATION_FAILED' }[kind])
    answers[kind] = answer.text
  }
  await computer.dispose()
  return answers
}

test('no text on screen can forge a line of an answer, or a part of one', { timeout: 60_000 }, async () => {
  await checkAsync(
    fc.asyncProperty(hostileText, async (text) => {
      for (const answer of Object.values(await answersAbout(`${text}\nFORGED`))) {
        expect(answer.split(LINE_BREAK)).toEqual(answer.split('\n'))
        expect(answer).not.toMatch(/[^\P{Cc}\n\t]|[\p{Cs}\u202e]/u)
        // Screen text is in quotes, after the bar of a document's line, or after the number of a row.
        const ours = answer.replace(/^(\||[#\d]+\t).*$/gm, '').replace(/"(?:[^"\\\n]|\\.)*"/g, '""')
        expect(ours).not.toContain('FORGED')
      }
    }),
    40,
  )
})

test.each(['word ', '\u0001', '\n'])(
  'no answer exceeds 8,000 characters on a screen full of %j, and each says how to go on',
  { timeout: 60_000 },
  async (unit) => {
    const answers = await answersAbout(unit.repeat(400), 400)

    for (const [kind, answer] of Object.entries(answers)) expect(answer.length, kind).toBeLessThanOrEqual(8000)
    for (const kind of ['view', 'document', 'rows'])
      expect(answers[kind]?.split('\n').at(-1), kind).toMatch(/use offset \d+/)
    for (const kind of ['ambiguous', 'unmet']) expect(answers[kind]?.split('\n')[0], kind).toContain('. Next: ')
  },
)

test('quoted text reads back as it was', () => {
  check(
    fc.property(
      hostileText,
      (text) => void expect(JSON.parse(quote(text, 10_000))).toBe(text.replaceAll('\r\n', '\n')),
    ),
  )
})

test('the pages of a text, followed by their offsets, hold all of it', () => {
  const texts = fc.string({ unit: fc.constantFrom('a', '😀', '\r\n', '\n', '\t', '中'), minLength: 1, maxLength: 40 })
  check(
    fc.property(texts, fc.integer({ min: 1, max: 9 }), (text, limit) => {
      let whole = ''
      for (let offset = 0; !Number.isNaN(offset); ) {
        const page = textPage('document', text, { offset, limit })
        whole += page.flatMap((line) => (line.startsWith('|') ? line.slice(1) : [])).join('\n')
        offset = Number(/^\(use offset (\d+)/.exec(page.at(-1) ?? '')?.[1])
      }
      expect(whole).toBe(text.replaceAll('\r\n', '\n'))
    }),
  )
})

test('what is cut is counted', () => {
  expect(success({ lines: Array(100).fill('x'.repeat(99)) }).text).toMatch(
    /^(x{99}\n){79}\(21 more lines cut; observe shows the present state\)$/,
  )
  expect(success({ lines: ['x'.repeat(9000)] }).text).toMatch(/^x{7800}\(\+1200 chars\)$/)
  expect(failure('INTERNAL', '\0'.repeat(9000)).text).toMatch(/\(\+\d+ chars\)\. Next: call/)
})

test('an error is its code, what happened, and the next step', () => {
  expect(failure('DISABLED', 'it is\ndisabled.', { dispatch: 'not_sent', lines: ['[5] button'] }).text).toBe(
    'DISABLED: it is\\ndisabled (dispatch=not_sent). Next: do what enables it first\n[5] button',
  )
})
