import { expect, test } from 'vitest'
import { useScenes } from '../helper/support/controls-app.ts'
import { indexOf, useSession } from '../support/session.ts'

const session = useSession()
const show = useScenes()

test.each(['edit', 'document'])('the offsets of find select each fish of the %s', async (role) => {
  const { window, fact } = await show('Editors')
  const element_index = indexOf(await session.ok({ action: 'observe', window_id: window }), role)
  const select = { action: 'select', element_index, text: 'fish' }
  const refusal = await session.fails('AMBIGUOUS_TARGET', select)
  const selections: string[] = []
  for (const [, offset] of refusal.matchAll(/^offset (\d+)/gm)) {
    expect(await session.ok({ ...select, offset: Number(offset) })).toContain('effect=confirmed')
    selections.push(await fact(role === 'edit' ? 'Plain' : 'Rich'))
  }
  expect(selections).toEqual([
    'red [fish]/old fish/blue fish',
    'red fish/old [fish]/blue fish',
    'red fish/old fish/blue [fish]',
  ])
  const found = await session.ok({ action: 'find', element_index, text: 'blue' })
  await session.ok({ action: 'select', element_index, offset: Number(/offset (\d+)/.exec(found)?.[1]), limit: 6 })
  expect(await fact(role === 'edit' ? 'Plain' : 'Rich')).toBe('red fish/old fish/[blue f]ish')
  await session.ok({ action: 'select', element_index, text: '\nold fish\n' })
  expect(await fact(role === 'edit' ? 'Plain' : 'Rich')).toBe('red fish[/old fish/]blue fish')
})

test("a view has a button's present tooltip, and leaves the pointer alone", async () => {
  const { window, fact } = await show('Editors')
  const pointer = await fact('cursor')
  expect(await session.ok({ action: 'observe', window_id: window })).toContain('button "Play"')
  expect(await fact('cursor')).toBe(pointer)
  expect(await session.ok({ action: 'click', target: 'Play' })).toContain('button "Pause"')
  expect(await fact('tip')).toBe('Pause')
})

test("a tool strip's icon goes by its tooltip, and shows whether it is pressed", async () => {
  const { window, fact } = await show('Editors')
  const view = await session.ok({ action: 'observe', window_id: window })
  expect(view, view).toContain('its tooltip')
  expect(await session.ok({ action: 'click', target: 'Wrap' })).toContain('"Wrap" checked')
  expect(await fact('wrap')).toBe('True')
  expect(await session.ok({ action: 'click', target: 'Wrap' })).toContain('"Wrap" (no longer checked)')
  expect(await fact('wrap')).toBe('False')
})
