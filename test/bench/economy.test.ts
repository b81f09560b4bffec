import { expect, onTestFinished, test } from 'vitest'
import { Connection } from '../../src/helper/connection.ts'
import { type Interceptor, interceptedConversation } from '../support/intercept.ts'
import { eventsOf, indexOf, useSession } from '../support/session.ts'

const session = useSession()

/** A conversation that has observed the main page, and counts its readings of the whole window from then on. */
async function onMainPage(intercept?: Interceptor) {
  const app = await session.open()
  const reads = { whole: 0 }
  const conversation = interceptedConversation(session.runtime, (request) => {
    if (request.method === 'tree' && request.args.key === undefined) reads.whole++
    return intercept?.(request)
  })
  const call = async (args: object) => (await conversation.call(args)).text
  const view = await call({ action: 'observe', window_id: app.hwnd })
  reads.whole = 0
  const on = (action: string, element: string, more = {}) => ({
    action,
    element_index: indexOf(view, element),
    ...more,
  })
  return { app, reads, call, on }
}

test('a batch of setters reads the whole window only at its start and end, and to find a list that drops down', async () => {
  const readsAtClicks: number[] = []
  const helper = new Connection(await session.runtime.start('helper'))
  onTestFinished(() => helper.close())
  let desktop: object | undefined
  const { app, reads, call, on } = await onMainPage(async ({ method, args }) => {
    // Any window that comes or goes rightly costs a reading. So they are held still, except while the list is down.
    if (method === 'windows' && readsAtClicks.length !== 1) {
      desktop ??= await helper.exchange(method, args, 30_000)
      return desktop
    }
    if (method === 'input' && JSON.stringify(args.steps).includes('buttonDown')) readsAtClicks.push(reads.whole)
    return undefined
  })
  const steps = [
    on('set_value', 'edit "Customer"', { value: 'Ada' }),
    on('set_value', 'combobox "Country"', { value: 'Japan' }),
    on('set_value', 'spinner "Quantity"', { value: 7 }),
    on('toggle', 'checkbox "Express"'),
  ]
  const answer = await call({ action: 'batch', steps })

  expect((await app.state()).fields).toMatchObject({ customer: 'Ada', country: 'Japan', quantity: 7, express: true })
  expect(answer.match(/effect=confirmed/g), answer).toHaveLength(4)
  expect(answer).toContain('text "Express on"')
  // How many looks the list takes to show is up to the app.
  const [atOpening, atChoosing] = readsAtClicks
  expect({ before: atOpening, after: reads.whole - atChoosing }).toEqual({ before: 1, after: 1 })
})

test.each([
  ['disable', 'DISABLED'],
  ['hide', 'ELEMENT_UNAVAILABLE'],
] as const)("a batch notices that the app went on to %s a later step's control", async (command, code) => {
  const { app, call, on } = await onMainPage(async ({ method }) => {
    if (method === 'input') await app.send(command, { control: 'express' })
    return undefined
  })
  const steps = [on('set_value', 'edit "Customer"', { value: 'Ada' }), on('toggle', 'checkbox "Express"')]

  expect(await call({ action: 'batch', steps })).toMatch(new RegExp(`^${code}: step 2 `))
  expect(await eventsOf(app, 'express')).toEqual([])
})

test("a click in a batch is not credited with an earlier step's change", async () => {
  const app = await session.start({ page: 'dynamic' })
  const steps = [
    { action: 'set_value', element_index: indexOf(app.view, 'edit "Digits"'), value: '12' },
    { action: 'click', element_index: indexOf(app.view, 'button "Nothing"') },
  ]
  expect(await session.ok({ action: 'batch', steps })).toMatch(/^2\. ok click .* effect=none$/m)
})

test.each([
  ['showed the click and then kept still', (sent: boolean) => ({ hash: String(sent) }), true],
  ['never changed', () => ({ hash: 'same' }), false],
  ['keep changing', () => ({ hash: String(Math.random()) }), false],
  ['cannot be seen', () => ({}), false],
])('after a click, pixels that %s decide whether one reading is enough', async (_, glance, enough) => {
  let sent = false
  const { app, reads, call, on } = await onMainPage(async ({ method }) => {
    sent ||= method === 'input'
    if (method !== 'glance') return undefined
    if (sent) await expect.poll(() => eventsOf(app, 'express')).not.toEqual([])
    return glance(sent)
  })

  // Not Save, whose tooltip would be a change of its own.
  expect(await call(on('click', 'checkbox "Express"'))).toContain('"Express on"')
  expect(reads.whole === 2, `${reads.whole} readings`).toBe(enough)
})

test('a change that comes during the reading after a click is still told', async () => {
  let readsSinceClick: number | undefined
  const { app, call, on } = await onMainPage(async ({ method }) => {
    if (method === 'input') readsSinceClick = 0
    if (readsSinceClick === undefined) return undefined
    if (method === 'tree') readsSinceClick++
    else if (readsSinceClick === 1) {
      await app.send('setText', { control: 'customer', text: 'Late' })
      // Moving by nothing paints the window.
      await app.send('move', {})
    }
    return undefined
  })

  expect(await call(on('click', 'checkbox "Express"'))).toContain('value="Late"')
})

test('a blinking caret is no change in the pixels, and new text is', async () => {
  const app = await session.start()
  await session.ok({ action: 'type', target: 'Customer', text: 'Ada' })
  const helper = new Connection(await session.runtime.start('helper'))
  onTestFinished(() => helper.close())
  const hash = async (method: string) => (await helper.exchange(method, { window: app.hwnd }, 30_000)).hash

  // One glance in each of the last two phases of the blinking, once all else has been painted.
  const phases = []
  await expect
    .poll(async () => {
      const [frame, glance, again] = [await hash('grab'), await hash('glance'), await hash('grab')]
      if (frame === again && frame !== phases[0]?.frame) phases.unshift({ frame, glance })
      return phases.length > 2 && phases[0].frame === phases[2].frame
    })
    .toBe(true)
  expect(phases[0].glance).toMatch(/^[\da-f]+$/)
  expect(phases[1].glance).toBe(phases[0].glance)

  await app.send('setText', { control: 'notes', text: 'New' })
  await expect.poll(() => hash('glance')).not.toBe(phases[0].glance)
})

test('a glance waits for a busy app only a moment', async () => {
  const app = await session.open()
  const helper = new Connection(await session.runtime.start('helper'))
  onTestFinished(() => helper.close())
  await app.send('freeze')
  const { hash } = await helper.exchange('glance', { window: app.hwnd }, 30_000).finally(() => app.send('thaw'))

  expect(hash).toMatch(/^[\da-f]+$/)
})

test.each([
  ['before', [true, false]],
  ['after', [false, true]],
])('what a reading %s an action had no time for is not told as a change', async (_, [cutAtFirst, cutLater]) => {
  const app = await session.open()
  let cut = cutAtFirst
  const conversation = interceptedConversation(session.runtime, ({ method, args }) => {
    if (method === 'input') cut = cutLater
    // Enough for the window's own children, and for nothing below them.
    if (method === 'tree' && cut) args.maxNodes = 34
    return undefined
  })
  const view = (await conversation.call({ action: 'observe', window_id: app.hwnd })).text
  expect(view.includes('not all read'), view).toBe(cutAtFirst)
  const { text } = await conversation.call({ action: 'click', target: 'Save' })

  const byPointing = / focused$|"Customer"$|^\+ \[\d+\] tooltip "Saves the order"/
  const changes = text.split('\n').filter((line) => /^([-+~]|now) /.test(line) && !byPointing.test(line))
  expect(changes, text).toEqual([expect.stringContaining('text "Saved 1 order"')])
  expect(text.includes('was not read, and may have changed'), text).toBe(cutLater)
})
