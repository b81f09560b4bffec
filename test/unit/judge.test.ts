import { expect, test } from 'vitest'
import { judge } from '../../src/core/judge.ts'

test.each([
  [{ readBack: 'holds' }, 'confirmed'],
  [{ expected: 'appeared' }, 'confirmed'],
  [{ expected: 'appeared', readBack: 'differs' }, 'confirmed'],
  [{ changed: true }, 'changed'],
  [{ changed: true, readBack: 'differs' }, 'changed'],
  [{ changed: true, expected: 'was there' }, 'changed'],
  [{ observable: true }, 'none'],
  [{ observable: true, expected: 'was there' }, 'none'],
  [{ changed: true, expected: 'was there', relied: true }, 'changed'],
  [{ expected: 'echoed', readBack: 'holds' }, 'confirmed'],
  [{ changed: true, late: true }, 'unknown'],
  [{ changed: true, late: true, expected: 'appeared' }, 'unknown'],
  [{ changed: true, late: true, readBack: 'holds' }, 'confirmed'],
  [{}, 'unknown'],
  [{ busy: true, observable: true }, 'unknown'],
])('%j is %s', (evidence, effect) => {
  expect(judge({ sent: true, ...evidence })).toEqual({ dispatch: 'sent', effect })
})

test.each([
  [{ readBack: 'wrong' }, 'readBack'],
  [{ readBack: 'wrong', expected: 'appeared' }, 'readBack'],
  [{ expected: 'missing', changed: true }, 'expected'],
  [{ expected: 'missing', readBack: 'holds' }, 'expected'],
  [{ expected: 'missing', sent: false }, 'expected'],
  [{ expected: 'echoed', changed: true }, 'expected'],
  [{ expected: 'was there', relied: true }, 'stale'],
  [{ refused: true, changed: true }, 'refused'],
])('%j fails by its %s', (evidence, failed) => {
  const verdict = judge({ sent: true, ...evidence })
  expect(verdict.failed).toBe(failed)
  expect(verdict.effect).not.toBe('confirmed')
})

test('what was already so is confirmed, and not sent', () => {
  expect(judge({ sent: false })).toEqual({ dispatch: 'not_sent', effect: 'confirmed' })
})
