// What a client of protocol 2026-07-28 may do with a question, on a stand-in for a call.

import { afterEach, expect, test, vi } from 'vitest'
import { Calls } from '../../src/hosts/mcp/calls.ts'
import { askingBy, showsForms } from '../../src/hosts/mcp/questions.ts'
import type { Start } from '../../src/hosts/mcp/running-call.ts'

afterEach(() => void vi.useRealTimers())

/** A call is a list of steps. One that ends in a question mark asks the user, and the others are sent. */
function client() {
  const [calls, sent] = [new Calls(), [] as string[]]
  const run =
    (steps: string[]): Start =>
    async ({ signal }, pause) => {
      for (const step of steps) {
        const said = step.endsWith('?') ? await askingBy(pause).approve(step, signal).catch(String) : 'allowed'
        if (said !== 'allowed') return { ok: false, text: `${step} ${said}` }
        sent.push(step)
      }
      return { ok: true, text: 'ok' }
    }
  const send = async (what: string[], state?: string, action?: string, key = state) => {
    const request = { what, state, responses: action && { [key]: { action } } }
    const result = await calls.serve({ ...request, signal: new AbortController().signal, report() {} }, run(what))
    const { requestState: id, inputRequests, content = [] } = result
    return { id, question: inputRequests?.[id].params.message, text: content.map(({ text }) => text).join('\n') }
  }
  return { send, sent }
}

const BATCH = ['type', 'Orders?', 'click', 'Mail?', 'send']

test('each retry goes on where the call stood', async () => {
  const { send, sent } = client()
  const first = await send(BATCH)
  const second = await send(BATCH, first.id, 'accept')

  expect([first.question, second.question]).toEqual(['Orders?', 'Mail?'])
  expect((await send(BATCH, second.id, 'accept')).text).toBe('ok')
  expect(sent).toEqual(BATCH)
})

test('an answer counts once, for its own question of its own call', async () => {
  const { send, sent } = client()
  const first = await send(BATCH)
  expect((await send(['Orders?', 'delete'], first.id, 'accept')).text).toContain('not to an open question')
  expect((await send(BATCH, 'made up', 'accept')).text).toContain('not to an open question')
  const second = await send(BATCH, first.id, 'accept')
  expect((await send(BATCH, first.id, 'accept')).text).toContain('not to an open question')
  const again = await send(BATCH, second.id, 'accept', first.id)

  expect(again.question).toBe('Mail?')
  expect(sent).toEqual(['type', 'Orders?', 'click'])
})

test('a call that is sent anew while it waits is asked about again, and does not start over', async () => {
  const { send, sent } = client()
  await send(BATCH)
  const again = await send(BATCH)
  expect(again.question).toBe('Orders?')

  expect((await send(BATCH, again.id, 'decline')).text).toBe('Orders? rejected')
  expect(sent).toEqual(['type'])
})

test('another call ends one that waits, and tells how that ended', async () => {
  const { send, sent } = client()
  const { id } = await send(BATCH)

  expect((await send(['observe'])).text).toMatch(/^ok\nnote: an earlier call .*\nOrders\? .*got no answer$/)
  expect((await send(BATCH, id, 'accept')).text).toContain('not to an open question')
  expect(sent).toEqual(['type', 'observe'])
})

test('a closed question is no refusal, and an answer after ten minutes is none', async () => {
  vi.useFakeTimers()
  const { send, sent } = client()
  expect((await send(['Mail?'], (await send(['Mail?'])).id, 'cancel')).text).toContain('closed the question')

  const { id } = await send(BATCH)
  await vi.advanceTimersByTimeAsync(600_000)
  expect((await send(BATCH, id, 'accept')).text).toContain('got no answer')
  expect(sent).toEqual(['type'])
})

test('a choice counts only if it was accepted and is one of the options', async () => {
  const chosen = (action, choice) =>
    askingBy(async () => ({ action, content: { choice } })).choose('Which?', ['A', 'B'], new AbortController().signal)

  expect(await Promise.all([chosen('accept', 'B'), chosen('accept', 'C'), chosen('decline', 'B')])).toEqual([
    'B',
    undefined,
    undefined,
  ])
})

test('a client that can only open links cannot be asked', () => {
  const modes = [undefined, {}, { form: {} }, { url: {} }, { form: {}, url: {} }]
  expect(modes.map((elicitation) => showsForms({ elicitation }))).toEqual([false, true, true, false, true])
})
