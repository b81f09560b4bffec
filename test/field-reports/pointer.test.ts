import { expect, onTestFinished, test } from 'vitest'
import { Connection } from '../../src/helper/connection.ts'
import { interceptedConversation } from '../support/intercept.ts'
import { aDesktop, aWindow } from '../support/sample-windows.ts'
import { eventsOf, useSession } from '../support/session.ts'
import { useRiggedHelper } from './support/rigged-helper.ts'

const session = useSession()
const rigged = useRiggedHelper()

const MOVE_ON_VIRTUAL_DESKTOP = 0x0001 | 0x4000 | 0x8000
const PHYSICAL_LEFT = [0x02, 0x04]
const PHYSICAL_RIGHT = [0x08, 0x10]

async function connect() {
  const connection = new Connection(await rigged().start('helper'))
  onTestFinished(() => connection.close())
  return (method: string, args: object) => connection.exchange(method, args, 60_000)
}

test('every pixel is aimed at exactly, also on monitors left of and above the primary one', async () => {
  const ask = await connect()
  /** The pixels that Windows, which truncates, would not arrive at. */
  const missed = (aims: number[]) =>
    aims.flatMap((aim, at) => (Math.floor((aim * aims.length) / 65536) === at ? [] : at))

  for (const screen of [
    { x: 0, y: 0, width: 1366, height: 768 },
    { x: -1920, y: -1080, width: 4480, height: 2520 },
    { x: -7680, y: 0, width: 11520, height: 2160 },
  ]) {
    const { columns, rows, flags } = await ask('aim', screen)
    expect([columns.length, rows.length, flags]).toEqual([screen.width, screen.height, MOVE_ON_VIRTUAL_DESKTOP])
    expect([missed(columns), missed(rows)]).toEqual([[], []])
  }
})

test('a window at negative coordinates is clicked there', async () => {
  const app = await session.open()
  const bounds = { x: -1800, y: -900, width: 400, height: 300 }
  const monitor = (area: object, primary: boolean) => ({ bounds: area, workArea: area, dpi: 96, primary })
  const monitors = [
    monitor({ x: 0, y: 0, width: 1280, height: 800 }, true),
    monitor({ x: -1920, y: -1080, width: 1920, height: 1080 }, false),
  ]
  const clicks = []
  const conversation = interceptedConversation(session.runtime, ({ method, args }) => {
    if (method === 'status') return { monitors, cursorX: 0, cursorY: 0 }
    if (method === 'windows') return aDesktop(aWindow(app.hwnd, 'orders', { bounds }))
    if (method !== 'input') return undefined
    if (args.steps.some(({ kind }) => kind === 'buttonDown')) clicks.push(args.steps)
    return {}
  })

  for (const point of [
    { x: -1700, y: -850, space: 'screen' },
    { x: 0.5, y: 0.5, space: 'relative' },
  ]) {
    expect((await conversation.call({ action: 'click', window_id: app.hwnd, ...point })).text).toMatch(/^ok click/)
  }
  expect(clicks).toMatchObject([
    [{ kind: 'move', x: -1700, y: -850 }, { kind: 'buttonDown' }, { kind: 'buttonUp' }],
    [{ kind: 'move', x: -1600, y: -750 }, { kind: 'buttonDown' }, { kind: 'buttonUp' }],
  ])
})

test('clicking where the pointer is, again and again, does not move it', async () => {
  const app = await session.start()
  const { bounds } = (await app.state()).controls.canvas
  let point = { x: bounds.x + 37, y: bounds.y + 51 }
  for (let again = 0; again < 3; again++) {
    // A click would give the pointer back.
    await session.ok({ action: 'hover', ...point, space: 'screen' })
    point = (await app.state()).cursor
    await session.ok({ action: 'click', ...point, space: 'screen' })
  }

  expect(await eventsOf(app, 'canvas', 'mouseDown')).toMatchObject(Array(3).fill({ x: 37, y: 51 }))
})

test('with a left-handed mouse, the other physical button is pressed', async () => {
  const ask = await connect()

  expect(await ask('buttons', { swapped: false })).toEqual({ left: PHYSICAL_LEFT, right: PHYSICAL_RIGHT })
  expect(await ask('buttons', { swapped: true })).toEqual({ left: PHYSICAL_RIGHT, right: PHYSICAL_LEFT })
})
