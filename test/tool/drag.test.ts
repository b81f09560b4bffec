import { expect, test } from 'vitest'
import type { Fixture, Point } from '../support/fixture.ts'
import { eventsOf, useSession } from '../support/session.ts'

const SHIFT = 0x10
const CTRL = 0x11

const session = useSession()

async function drops(fixture: Fixture): Promise<unknown[]> {
  return (await eventsOf(fixture, 'dropTarget', 'drop')).map(({ value }) => value)
}

async function expectNothingHeld(fixture: Fixture): Promise<void> {
  expect(await fixture.state()).toMatchObject({ buttonsDown: [], modifiersDown: [] })
}

async function onCanvas(fixture: Fixture, points: readonly Point[]): Promise<Point[]> {
  const origin = (await fixture.state()).controls.canvas?.bounds ?? { x: Number.NaN, y: Number.NaN }
  return points.map(({ x, y }) => ({ x: origin.x + x, y: origin.y + y }))
}

test('an element is dropped on another', async () => {
  const fixture = await session.start()
  expect(await session.ok({ action: 'drag', target: 'Drag source', to_target: 'Drop target' })).toContain(
    'Dropped parcel',
  )
  expect(await drops(fixture)).toEqual(['parcel'])
  await expectNothingHeld(fixture)
})

test('a path is followed through its corners, with the button and modifiers asked for', async () => {
  const fixture = await session.start()
  const corners = [
    { x: 20, y: 20 },
    { x: 200, y: 20 },
    { x: 200, y: 100 },
    { x: 20, y: 100 },
  ]
  const path = await onCanvas(fixture, corners)
  await session.ok({ action: 'drag', space: 'screen', path, button: 'right', modifiers: ['ctrl', 'shift'] })
  await expect
    .poll(() => eventsOf(fixture, 'canvas'))
    .toMatchObject([
      { event: 'mouseDown', ...corners[0], button: 'right' },
      { event: 'mouseUp', ...corners[3], button: 'right' },
      { event: 'drag' },
    ])
  const [down, up, drag] = await eventsOf(fixture, 'canvas')
  // By the key messages, since Wine forgets in mid-drag that a sent modifier is down. Wine 10 then adds releases of its own.
  const isOwn = (key, at, all) =>
    key.down || at === all.findLastIndex(({ virtualKey }) => virtualKey === key.virtualKey)
  const keys = async () =>
    (await fixture.state()).keys
      .filter(isOwn)
      .map(({ virtualKey, down: pressed, time }) =>
        pressed
          ? { virtualKey, pressedBefore: time <= (down?.time ?? 0) }
          : { virtualKey, releasedAfter: time >= (up?.time ?? 0) },
      )
  await expect.poll(keys).toEqual([
    { virtualKey: CTRL, pressedBefore: true },
    { virtualKey: SHIFT, pressedBefore: true },
    { virtualKey: SHIFT, releasedAfter: true },
    { virtualKey: CTRL, releasedAfter: true },
  ])
  expect(drag?.path).toEqual(expect.arrayContaining(corners))
  await expectNothingHeld(fixture)
})

test('a source that is scrolled away is dropped in another window, whose change is shown', async () => {
  const fixture = await session.start({ page: 'dynamic', x: 0, y: 0 })
  const opened = await session.ok({ action: 'click', target: 'Open second' })
  const second = Number(/(\d+) "Second"/.exec(opened)?.[1])
  const call = { action: 'drag', window_id: fixture.hwnd, target: 'Drag source' }
  await session.ok({ ...call, to_window_id: second, to_target: 'Drop target' })
  await expect.poll(() => drops(fixture)).toEqual(['parcel'])
  expect((await fixture.state()).controls.scroller?.scroll?.y).toBeGreaterThan(700)
  await expectNothingHeld(fixture)
})

test('the answer shows what changed in the window of the drop', async () => {
  const other = await session.start({ x: 300, y: 0 })
  const fixture = await session.start({ page: 'dynamic', x: 0, y: 0 })
  const answer = await session.ok({
    action: 'drag',
    target: 'Drag source',
    to_window_id: other.hwnd,
    to_target: 'Drop target',
  })
  expect(await drops(other)).toEqual(['parcel'])
  expect(answer).toMatch(new RegExp(`window ${other.hwnd} [^]*Dropped parcel`))
  await expectNothingHeld(fixture)
})

test('a covered drop point is refused, and nothing is sent', async () => {
  const fixture = await session.start()
  const target = (await fixture.state()).controls.dropTarget?.bounds
  const cover = await session.open({ page: 'cover', x: target?.x, y: 40 })
  const call = { action: 'drag', window_id: fixture.hwnd, target: 'Drag source', to_target: 'Drop target' }
  const text = await session.fails('OBSCURED', call)
  expect(text).toContain(cover.title)
  expect(text).not.toMatch(/dispatch=(possibly_)?sent/)
  expect((await fixture.state()).events).toEqual([])
  expect((await cover.state()).events).toEqual([])
  await expectNothingHeld(fixture)
})

test('ends that cannot be in view together are refused', async () => {
  const fixture = await session.start()
  const text = await session.fails('OBSCURED', { action: 'drag', target: 'Nut', to_target: 'Part 35' })
  expect(text).toContain('not in view together')
  expect((await fixture.state()).events).toEqual([])
})
