import { describe, expect, it } from 'vitest'
import { eventsOf, indexOf, useSession } from '../support/session.ts'

const session = useSession()

describe('a click on an element', () => {
  it('presses a button once in the background, leaving the pointer and the foreground alone', async () => {
    const app = await session.start()
    const front = await session.open({ page: 'form', x: 800 })
    await expect.poll(async () => (await app.state()).foreground).toBe(front.hwnd)
    const before = await app.state()

    const save = indexOf(app.view, 'button "Save"')
    const answer = await session.ok({ action: 'click', element_index: save, background: true })

    const after = await app.state()
    expect(await eventsOf(app, 'save', 'click')).toHaveLength(1)
    expect([after.cursor, after.foreground]).toEqual([before.cursor, front.hwnd])
    expect(answer).toMatch(/^ok click \[\d+\] button "Save" via=message dispatch=sent effect=changed\n/)
    expect(answer).toMatch(/^~ \[\d+\] text "Saved 1 order"$/m)
  })

  it('reaches a button that its own tooltip covers', async () => {
    const app = await session.start()
    // Leaving the check box puts the focus on the button, and that raises the tooltip.
    await session.ok({ action: 'toggle', target: 'Express' })
    await session.ok({ action: 'wait', text: 'Saves the order' })
    await session.ok({ action: 'click', target: 'Save' })
    expect(await eventsOf(app, 'save', 'click')).toHaveLength(1)
  })

  it("fires the app's own handlers of a check box, radio button, list row, tree item and tab", async () => {
    const app = await session.start()
    for (const target of ['Express', 'Large', 'Nut', 'Sent', 'Advanced']) await session.ok({ action: 'click', target })
    expect((await app.state()).fields).toMatchObject({
      express: true,
      size: 'Large',
      parts: 'Nut',
      folders: 'Sent',
      settings: 'Advanced',
    })
  })

  it('opens a combo box, and chooses a row of it', async () => {
    const app = await session.start()
    expect(await session.ok({ action: 'click', target: 'Country' })).toContain('listitem "France"')
    await session.ok({ action: 'click', target: 'France' })
    const { fields, controls } = await app.state()
    expect([fields.country, controls.country?.open]).toEqual(['France', false])
  })

  it('works on a covered and on a minimised window', async () => {
    const app = await session.start()
    await session.open({ page: 'cover' })
    await session.ok({ action: 'click', target: 'Save', background: true })
    await app.send('minimize')
    await session.ok({ action: 'click', target: 'Save', background: true })
    expect(await eventsOf(app, 'save', 'click')).toHaveLength(2)
    expect((await app.state()).windowState).toBe('minimized')
  })

  it('refuses a disabled button', async () => {
    const app = await session.start()
    expect(await session.fails('DISABLED', { action: 'click', target: 'Archive' })).toContain('dispatch=not_sent')
    expect(await eventsOf(app, 'archive')).toEqual([])
  })
})

describe('a real click', () => {
  it('has five buttons, modifiers, a count and a hold', async () => {
    const app = await session.start()
    const buttons = ['left', 'right', 'middle', 'back', 'forward']
    for (const button of buttons) await session.ok({ action: 'click', target: 'Canvas', button })
    expect((await eventsOf(app, 'canvas', 'mouseDown')).map(({ button }) => button)).toEqual(buttons)

    await app.send('clearLog')
    await session.ok({ action: 'click', target: 'Canvas', modifiers: 'ctrl+shift', hold_ms: 300 })
    const [down, up] = (await eventsOf(app, 'canvas')).filter(({ event }) => event.startsWith('mouse'))
    expect(down?.modifiers).toEqual(['ctrl', 'shift'])
    expect(up.time - down.time).toBeGreaterThanOrEqual(150)

    await session.ok({ action: 'click', target: 'Canvas', click_count: 2, button: 'right' })
    expect(await eventsOf(app, 'canvas', 'doubleClick')).toHaveLength(1)
    expect(await app.state()).toMatchObject({ buttonsDown: [], modifiersDown: [] })
  })

  it('lands on the exact screen pixel, and on relative coordinates', async () => {
    const app = await session.start()
    const { controls, bounds } = await app.state()
    const canvas = controls.canvas.bounds
    await session.ok({ action: 'click', x: canvas.x + 37, y: canvas.y + 51, space: 'screen' })
    const middle = { x: canvas.x + canvas.width / 2, y: canvas.y + canvas.height / 2 }
    await session.ok({
      action: 'click',
      x: (middle.x - bounds.x) / bounds.width,
      y: (middle.y - bounds.y) / bounds.height,
      space: 'relative',
    })
    const [exact, relative] = await eventsOf(app, 'canvas', 'mouseDown')
    expect(exact).toMatchObject({ x: 37, y: 51 })
    expect(Math.hypot(relative.x - canvas.width / 2, relative.y - canvas.height / 2)).toBeLessThan(10)
  })

  it('restores a minimised window first', async () => {
    const app = await session.start()
    await app.send('minimize')
    await session.ok({ action: 'click', target: 'Canvas' })
    expect(await eventsOf(app, 'canvas', 'mouseDown')).toHaveLength(1)
  })

  it('names the window that covers the point, and clicks neither', async () => {
    const app = await session.start()
    const cover = await session.open({ page: 'cover' })
    const answer = await session.fails('OBSCURED', { action: 'click', target: 'Canvas' })
    expect(answer).toContain(`"${cover.title}" covers`)
    expect(answer).toContain('dispatch=not_sent')
    expect([...(await cover.state()).events, ...(await eventsOf(app, 'canvas'))]).toEqual([])
  })

  it('names the control that covers the point', async () => {
    const app = await session.start()
    await app.send('overlay', { control: 'canvas' })
    expect(await session.fails('OBSCURED', { action: 'click', target: 'Canvas' })).toMatch(
      /\[\d+\] \w+ "Overlay" covers/,
    )
    expect(await eventsOf(app, 'canvas')).toEqual([])
  })

  it('is refused at once with background, without taking the pointer', async () => {
    const app = await session.start()
    const { cursor } = await app.state()
    await session.fails('FOREGROUND_DENIED', { action: 'click', target: 'Canvas', background: true })
    expect(await app.state()).toMatchObject({ cursor, events: [] })
  })

  it('opens a context menu, whose items can then be clicked', async () => {
    const app = await session.start()
    expect(await session.ok({ action: 'click', target: 'Context area', button: 'right' })).toContain(
      'menuitem "Rename"',
    )
    await session.ok({ action: 'click', target: 'Rename' })
    expect(await eventsOf(app, 'rename', 'click')).toHaveLength(1)
  })
})

it('hovers until the tooltip shows', async () => {
  const app = await session.start()
  expect(await session.ok({ action: 'hover', target: 'Save' })).toContain('"Saves the order"')
  expect(await eventsOf(app, 'save')).toMatchObject([{ event: 'tooltip' }])
})
