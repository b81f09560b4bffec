import { afterEach, expect, test, vi } from 'vitest'
import type { TextAnchor } from '../../src/helper/protocol.ts'
import type { ReplayOptions } from '../support/replay/helper.ts'
import { replay, uia } from '../support/replay/index.ts'

afterEach(() => void vi.unstubAllEnvs())

/** An editor that can search only within a line. `slip` makes it select that many places further on than it was asked to. */
function editor(Text: string, slip = 0, config?: ReplayOptions['config']) {
  const selection = { start: -1, text: '' }
  const methods: ReplayOptions['methods'] = {
    pattern({ op, first, last }) {
      if (op !== 'selectText') return undefined
      const find = ({ text, earlier }: TextAnchor): number => {
        expect(text).toMatch(/^[^\r]{1,255}$/)
        let at = -1
        for (let n = 0; n <= earlier + slip; n++) at = Text.indexOf(text, at + 1)
        return at
      }
      selection.start = find(first) - first.breaks
      selection.text = Text.slice(selection.start, find(last) + last.text.length + last.breaks)
      return { returned: true }
    },
    selection: () => ({ text: selection.text, before: Text.slice(0, Math.max(0, selection.start)).slice(-200) }),
  }
  const document = uia('Document', 'Letter', { HasKeyboardFocus: true, Patterns: { Text: { Text } } })
  const { call } = replay(uia('Window', 'App', [document]), { methods, config })
  return { selection, call, select: (args: object) => call({ action: 'select', ...args }) }
}

test('a repeated word is refused with its offsets, which are those of find', async () => {
  const { call, select, selection } = editor('Fish: red fish\rblue fish')
  expect(await select({ text: 'fish' })).toMatch(/^AMBIGUOUS_TARGET.*not_sent.*\noffset 10: .*\noffset 20: /)
  const offsets = [...(await call({ action: 'find', text: 'fish' })).matchAll(/^offset (\d+)/gm)].map(([, n]) => +n)
  expect(offsets).toEqual([0, 10, 20])
  for (const offset of offsets) {
    expect(await select({ text: 'fish', offset })).toContain('effect=confirmed')
    expect(selection.start).toBe(offset)
  }
})

test.each([
  [{ text: 'aa', offset: 1 }, 1, 'aa'],
  [{ text: 'a\nb' }, 2, 'a\rb'],
  [{ offset: 4, limit: 3 }, 4, 'b.c'],
  [{ text: '\nb.c\n' }, 3, '\rb.c\r'],
  [{ offset: 9, limit: 350 }, 9, 'a'.repeat(350)],
])('%j', async (args, start, text) => {
  const { select, selection } = editor(`aaa\rb.c\r${'a'.repeat(400)}`)
  expect(await select(args)).toContain('effect=confirmed')
  expect(selection).toEqual({ start, text })
})

test.each([
  [{ text: 'fish', offset: 3 }, 'TARGET_NOT_FOUND'],
  [{ text: 'whale' }, 'TARGET_NOT_FOUND'],
  [{ offset: 4 }, 'INVALID_ARGUMENT'],
  [{ offset: 4, limit: 99 }, 'INVALID_ARGUMENT'],
  [{ text: 'red', offset: 0, limit: 5 }, 'INVALID_ARGUMENT'],
])('%j selects nothing', async (args, code) => {
  const { select, selection } = editor('red fish')
  expect(await select(args)).toMatch(new RegExp(`^${code}`))
  expect(selection.start).toBe(-1)
})

test('the right word in the wrong place is not ok', async () => {
  expect(await editor('red fish, blue fish', 1).select({ text: 'fish', offset: 4 })).toMatch(/^EXPECTATION_FAILED/)
})

test('nothing is selected beyond a secret, which shifts the offsets', async () => {
  vi.stubEnv('SELECTION_PIN', 'hunter2')
  const { select, selection } = editor('pin hunter2 ends', 0, {
    secrets: { pin: { env: 'SELECTION_PIN', apps: ['*'] } },
  })
  expect(await select({ text: 'ends' })).toMatch(/^PATTERN_UNAVAILABLE/)
  expect(selection.start).toBe(-1)
  expect(await select({ text: 'pin', offset: 0 })).toContain('effect=confirmed')
})
