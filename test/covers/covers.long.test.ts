// Controls that their own window hides, on the real toolkits.
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { type DotnetProgram, startDotnetProgram } from '../support/dotnet-program.ts'
import { runtimeOptions } from '../support/runtime.ts'
import { indexOf, useSession } from '../support/session.ts'

const { ok, fails } = useSession({ bindingDelayMs: 0 })
let program: DotnetProgram
beforeAll(async () => {
  program = await startDotnetProgram(runtimeOptions(), import.meta.dirname, 'CoversFixture.exe')
})
afterAll(() => program?.dispose())

const open = async (...words: string[]) => ok({ action: 'observe', window_id: await program.ask(...words) })
const log = () => program.ask<string>('log')
const click = (target: string) => ({ action: 'click', target })

describe('a WPF panel over the page', () => {
  const [BLACK, WHITE, OPAQUE] = ['#60000000', '#B0FFFFFF', '#FF334455']

  /** The window paints some time after its tree has changed, and the tool knows the panel by that paint. */
  async function ask(colour: string): Promise<void> {
    await open('wpf', colour, 'down')
    await expect.poll(() => program.ask('isClear')).toBe(true)
    await ok(click('Discard'))
    await expect.poll(() => program.ask('isClear')).toBe(false)
  }

  test.each([BLACK, WHITE, OPAQUE])('keeps input from what it dims, until it has gone: %s', async (colour) => {
    await ask(colour)
    expect(await fails('OBSCURED', click('Ship'))).toMatch(/beneath .*"Throw this parcel away\?" \(dispatch=not_sent/)
    expect(await log()).toBe('')
    await ok(click('Keep'))
    await ok(click('Ship'))
    expect(await log()).toBe('Keep;Ship')
  })

  test('lets no keys through, and leaves alone what it does not reach', async () => {
    await ask(BLACK)
    await fails('OBSCURED', { action: 'type', target: 'Sender', text: 'Ada' })
    await fails('OBSCURED', { action: 'set_value', target: 'Sender', value: 'Ada' })
    await ok(click('Help'))
    await ok(click('Discard'))
    expect(await log()).toBe('Help;Discard')
  })

  test('that was there from the start still keeps a value out of a field', async () => {
    await open('wpf', BLACK, 'up')
    await fails('OBSCURED', { action: 'set_value', target: 'Sender', value: 'Ada' })
    expect(await log()).toBe('Veil')
  })

  test('is not what a hint inside a field is', async () => {
    await open('wpf', BLACK, 'down')
    await ok(click('edit:Note'))
    expect(await log()).toBe('in Note')
  })
})

describe('in WinForms', () => {
  test('a field beneath a panel gets no text', async () => {
    await open('forms')
    await ok({ action: 'set_value', target: 'Weight', value: '3' })
    await ok(click('Hold'))
    await fails('OBSCURED', { action: 'set_value', target: 'Weight', value: '9' })
    await fails('OBSCURED', { action: 'type', target: 'Weight', text: '9' })
    expect(await log()).toBe('Weight 3')
  })

  test('only the page on top of a stack counts', async () => {
    expect(await open('wizard')).not.toContain('To where?')
    await ok({ action: 'set_value', target: 'Town', value: 'Linz' })
    await ok({ ...click('Next'), expect: 'To where?' })
    await ok({ action: 'set_value', target: 'Town', value: 'Graz' })
    expect(await log()).toBe('From Linz;To Graz')
  })

  test('a row that is scrolled away in a short list view without the focus gets the click', async () => {
    await open('wizard')
    await ok(click('Stop 23'))
    expect(await log()).toBe('Stop 23')
  })

  test('a value that brings up an error icon is not confirmed', async () => {
    await open('forms')
    const set = (value: string) => ok({ action: 'set_value', target: 'Weight', value })
    expect(await set('99')).toMatch(/^ok .*effect=(?!confirmed).*an icon has appeared beside it/s)
    expect(await set('3')).toContain('effect=confirmed')
  })

  test('a row that is emptied with an error icon is not counted as done', async () => {
    await open('forms')
    const steps = [
      { action: 'set_value', target: 'Weight', value: '${kg}' },
      { ...click('Store'), expect: 'Stored' },
    ]
    const answer = await fails('EXPECTATION_FAILED', {
      action: 'batch',
      rows: [{ kg: 1 }, { kg: 0 }, { kg: 2 }],
      steps,
    })
    expect(answer).toContain('row 2')
    expect(await log()).not.toContain('Weight 2')
  })

  test('the text of a hidden label is not taken to be showing', async () => {
    expect(await open('forms')).not.toContain('text "Too heavy"')
    await fails('EXPECTATION_FAILED', { action: 'wait', until: 'text', text: 'Too heavy', timeout_ms: 100 })
  })

  test('a command for which the toolbar has no room is reached as the refusal says', async () => {
    const opener = indexOf(await open('forms'), 'menuitem')
    expect(await fails('OBSCURED', click('Close depot'))).toContain(`"element_index":${opener}`)
    await ok({ action: 'click', element_index: opener })
    await ok(click('Close depot'))
    expect(await log()).toBe('Close depot')
  })
})
