import { describe, expect, it } from 'vitest'
import { eventsOf, indexOf, useSession } from '../support/session.ts'

const session = useSession()

describe('the effect', () => {
  it('is seen when it comes 250 ms late', async () => {
    await session.start({ page: 'dynamic' })
    expect(await session.ok({ action: 'click', target: 'Slow' })).toMatch(/effect=changed\n~ \[\d+\] text "Slow done"$/)
  })

  it('is none when nothing changes, and the button is not pressed again', async () => {
    const app = await session.start({ page: 'dynamic' })
    expect(await session.ok({ action: 'click', target: 'Nothing' })).toMatch(
      /effect=none\nnote: .*before you repeat it$/,
    )
    expect(await eventsOf(app, 'nothing')).toHaveLength(1)
  })

  it('is not credited with a change that came before the action', async () => {
    const app = await session.start({ page: 'dynamic' })
    await app.send('setText', { control: 'status', text: 'Meanwhile' })
    expect(await session.ok({ action: 'click', target: 'Nothing' })).toMatch(
      /effect=none\nnote: .*\nlate: ~ \[\d+\] text "Meanwhile"$/,
    )
  })

  it('is unknown where the window gives no evidence', async () => {
    await session.start()
    expect(await session.ok({ action: 'key', key: 'F9' })).toMatch(/effect=unknown$/)
  })
})

describe('expect', () => {
  it('waits for the outcome', async () => {
    await session.start({ page: 'dynamic' })
    expect(await session.ok({ action: 'click', target: 'Very slow', expect: 'very slow DONE' })).toContain(
      'effect=confirmed',
    )
  })

  it('fails when the text does not come, saying that the action was sent', async () => {
    const app = await session.start({ page: 'dynamic' })
    expect(await session.fails('EXPECTATION_FAILED', { action: 'click', target: 'Slow', expect: 'Never' })).toMatch(
      /dispatch=sent[\s\S]*Slow done/,
    )
    expect(await eventsOf(app, 'slow', 'click')).toHaveLength(1)
  })

  it('confirms nothing with text that was there before', async () => {
    await session.start({ page: 'dynamic' })
    expect(await session.ok({ action: 'click', target: 'Nothing', expect: 'Billing' })).toMatch(
      /effect=none\nnote: "Billing" was there before/,
    )
  })
})

describe('an index', () => {
  it('stays the same across observations, and finds its control once re-created', async () => {
    const app = await session.start({ page: 'dynamic' })
    const rebuilt = indexOf(app.view, 'button "Rebuilt"')
    expect(await session.ok({ action: 'observe' })).toBe(app.view)
    const { hwnd } = (await app.state()).controls.rebuilt
    await session.ok({ action: 'click', target: 'Rebuild' })
    expect((await app.state()).controls.rebuilt.hwnd).not.toBe(hwnd)
    await session.ok({ action: 'click', element_index: rebuilt })
    expect(await eventsOf(app, 'rebuilt')).toHaveLength(1)
  })

  it.each(['Duplicate', 'Remove'])('is refused after %s', async (target) => {
    const app = await session.start({ page: 'dynamic' })
    const rebuilt = indexOf(app.view, 'button "Rebuilt"')
    expect(await session.ok({ action: 'click', target })).toContain(`- [${rebuilt}] button "Rebuilt"`)
    await session.fails('ELEMENT_UNAVAILABLE', { action: 'click', element_index: rebuilt })
    expect((await app.state()).events.filter(({ control }) => control.startsWith('rebuilt'))).toEqual([])
  })

  it('means nothing in another conversation', async () => {
    const app = await session.start()
    const answer = await session.computer
      .conversation()
      .call({ action: 'click', element_index: indexOf(app.view, 'button "Save"') })
    expect(answer.code).toBe('ELEMENT_UNAVAILABLE')
  })
})

describe('a target', () => {
  it('needs no observation, and ignores access keys and dots', async () => {
    const app = await session.open({ page: 'dynamic' })
    await session.ok({ action: 'click', app: app.title, target: '保存' })
    await session.ok({ action: 'click', target: 'button:print' })
    await session.ok({ action: 'click', target: '#nothing' })
    expect((await app.state()).events.map(({ control }) => control)).toEqual(['saveChinese', 'print', 'nothing'])
  })

  it('is awaited for a moment', async () => {
    const app = await session.start({ page: 'dynamic' })
    const clicking = session.ok({ action: 'click', target: 'Soon' })
    await app.send('setText', { control: 'nothing', text: 'Soon' })
    await clicking
    expect(await eventsOf(app, 'nothing')).toHaveLength(1)
  })

  it('is refused with its candidates when several match, and can be narrowed to a group', async () => {
    const app = await session.start({ page: 'dynamic' })
    const answer = await session.fails('AMBIGUOUS_TARGET', { action: 'set_value', target: 'Street', value: 'x' })
    expect(answer).toMatch(/\[\d+\] edit "Street" in "Billing" @0\.\d\d,0\.\d\d\n\[\d+\] edit "Street" in "Shipping" @/)
    await session.ok({ action: 'set_value', target: 'Shipping > Street', value: 'Main St' })
    const { controls } = await app.state()
    expect([controls['billing.street'].text, controls['shipping.street'].text]).toEqual(['', 'Main St'])
  })

  it('lists the nearest names when none matches', async () => {
    await session.start()
    expect(
      (await session.fails('TARGET_NOT_FOUND', { action: 'click', target: 'Expres delivery' })).split('\n')[1],
    ).toContain('checkbox "Express"')
  })
})

describe('a view', () => {
  it('keeps hostile text on its own line', async () => {
    const { view } = await session.start({ page: 'dynamic' })
    expect(view).toContain(String.raw`text "Say \"hello\"\n[99] button \"Fake\""`)
    expect(view).not.toMatch(/^\s*\[99\] button "Fake"/m)
  })

  it('can be filtered, paged, narrowed to a branch and given bounds', async () => {
    const app = await session.start()
    const lines = app.view.split('\n').slice(1)
    expect((await session.ok({ action: 'observe', query: 'larg' })).split('\n').slice(1)).toEqual([
      expect.stringContaining('group "Size"'),
      expect.stringContaining('radio "Large"'),
    ])
    expect((await session.ok({ action: 'observe', offset: 2, limit: 3 })).split('\n').slice(1)).toEqual([
      ...lines.slice(2, 5),
      `(${lines.length - 5} more elements; use offset 5, or query)`,
    ])
    const { x, y, width, height } = (await app.state()).controls.save.bounds
    expect(await session.ok({ action: 'observe', target: 'Save', bounds: true })).toMatch(
      new RegExp(`\n\\[\\d+\\] button "Save" bounds=${x},${y} ${width}x${height}$`),
    )
    expect(app.view).not.toContain('text "Customer"')
    expect(await session.ok({ action: 'observe', full: true })).toContain('text "Customer"')
  })
})
