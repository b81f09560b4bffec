import { createInterface } from 'node:readline'
import { Readable } from 'node:stream'
import { expect, onTestFinished, test } from 'vitest'
import type { Runtime } from '../../src/helper/runtime.ts'
import { testComputer } from '../support/computer.ts'
import type { Fixture } from '../support/fixture.ts'
import { eventsOf, useSession } from '../support/session.ts'

const session = useSession()

async function topOf(fixture: Fixture, id: string): Promise<number> {
  return (await fixture.state()).controls[id]?.topIndex ?? Number.NaN
}

async function showsInScroller(fixture: Fixture, id: string): Promise<boolean> {
  const { scroller, [id]: control } = (await fixture.state()).controls
  if (!scroller || !control) throw new Error(`the fixture has no ${id} in a scroller`)
  const middle = control.bounds.y + control.bounds.height / 2
  return middle > scroller.bounds.y && middle < scroller.bounds.y + scroller.bounds.height
}

/** The real helper, but as if no element offered the ScrollItem pattern. */
function withoutScrollItem(runtime: Runtime): Runtime {
  async function* edited(input: Readable): AsyncGenerator<string> {
    for await (const line of createInterface({ input })) yield `${line.replace(/"scrollItem",|,?"scrollItem"/g, '')}\n`
  }
  return {
    kind: runtime.kind,
    toWindowsPath: (path) => runtime.toWindowsPath(path),
    dispose: async () => {},
    async start(name, args) {
      const program = await runtime.start(name, args)
      return { ...program, stdout: Readable.from(edited(program.stdout), { objectMode: false }) }
    },
  }
}

test('pages move a list both ways without the pointer, and its ends have no effect', async () => {
  const fixture = await session.start()
  const { cursor } = await fixture.state()
  const scroll = (direction: string, pages: number): Promise<string> =>
    session.ok({ action: 'scroll', target: 'Parts', direction, pages, background: true })
  expect(await scroll('up', 1)).toContain('effect=none')
  expect(await scroll('down', 1)).toContain('effect=changed')
  const page = await topOf(fixture, 'parts')
  expect(page).toBeGreaterThan(5)
  await scroll('down', 2)
  expect(await topOf(fixture, 'parts')).toBe(3 * page)
  await scroll('up', 1)
  expect(await topOf(fixture, 'parts')).toBe(2 * page)
  expect(await scroll('down', 9)).toContain('"Part 40"')
  expect(await scroll('down', 1)).toContain('effect=none')
  expect((await fixture.state()).cursor).toEqual(cursor)
})

test('each notch is one wheel event, in all four directions and with modifiers', async () => {
  const fixture = await session.start()
  const turns = [
    { direction: 'down', notches: 2 },
    { direction: 'up', modifiers: ['ctrl'] },
    { direction: 'right' },
    { direction: 'left' },
  ]
  for (const turn of turns) await session.ok({ action: 'scroll', target: 'Canvas', notches: 1, ...turn })
  await expect
    .poll(() => eventsOf(fixture, 'canvas'))
    .toMatchObject([
      { event: 'wheel', delta: -120, modifiers: [] },
      { event: 'wheel', delta: -120, modifiers: [] },
      { event: 'wheel', delta: 120, modifiers: ['ctrl'] },
      { event: 'horizontalWheel', delta: 120 },
      { event: 'horizontalWheel', delta: -120 },
    ])
  expect((await fixture.state()).modifiersDown).toEqual([])
})

test('the wheel moves a list by notches, and a grid by pages', async () => {
  const fixture = await session.start({ page: 'lists', rows: 120 })
  expect(await session.ok({ action: 'scroll', target: 'Orders', direction: 'down', notches: 2 })).toContain('via=wheel')
  expect(await topOf(fixture, 'orders')).toBe(6)
  expect(await session.ok({ action: 'scroll', target: 'Stock', direction: 'up' })).toContain('effect=none')
  await session.ok({ action: 'scroll', target: 'Stock', direction: 'down' })
  // A page may overlap the last, but must skip none of its eight rows.
  expect(await topOf(fixture, 'stock')).toBeGreaterThanOrEqual(5)
  expect(await topOf(fixture, 'stock')).toBeLessThanOrEqual(8)
  await session.ok({ action: 'scroll', target: 'Stock', direction: 'up' })
  expect(await topOf(fixture, 'stock')).toBe(0)
})

test('a row is brought into view, and the receipt tells whether that took a scroll', async () => {
  const fixture = await session.start()
  expect(await session.ok({ action: 'scroll', target: 'Nut' })).toContain('dispatch=not_sent')
  expect(await session.ok({ action: 'scroll', target: 'Part 30' })).toContain('dispatch=sent effect=confirmed')
  expect(await topOf(fixture, 'parts')).toBeGreaterThan(20)
})

test('a panel scrolls sideways, to an element, and before a real click', async () => {
  const fixture = await session.start({ page: 'dynamic' })
  const across = async (): Promise<number | undefined> => (await fixture.state()).controls.scroller?.scroll?.x
  await session.ok({ action: 'scroll', target: 'Row 1', direction: 'right' })
  expect(await across()).toBeGreaterThan(0)
  await session.ok({ action: 'scroll', target: 'Row 1' })
  expect(await across()).toBeLessThan(50)
  expect(await session.ok({ action: 'scroll', target: 'Row 28' })).toContain('effect=confirmed')
  expect(await showsInScroller(fixture, 'row28')).toBe(true)
  expect(await session.ok({ action: 'click', target: 'Row 3', hold_ms: 1 })).toContain('via=mouse')
  await expect.poll(async () => (await fixture.state()).events).toMatchObject([{ control: 'row3', event: 'click' }])
})

test('the wheel brings an element into view where there is no pattern', async () => {
  const fixture = await session.open({ page: 'dynamic' })
  const computer = testComputer({ runtime: withoutScrollItem(session.runtime) })
  onTestFinished(() => computer.dispose())
  const conversation = computer.conversation()
  for (const row of [25, 2]) {
    const { text } = await conversation.call({ action: 'scroll', window_id: fixture.hwnd, target: `Row ${row}` })
    expect(text).toContain('via=wheel dispatch=sent effect=confirmed')
    expect(await showsInScroller(fixture, `row${row}`)).toBe(true)
  }
})
