import { expect, test } from 'vitest'
import { indexOf, useSession } from '../support/session.ts'

const session = useSession()

test('a password is never read', async () => {
  const fixture = await session.start()
  await fixture.send('setText', { control: 'password', text: 'hunter2' })
  await fixture.send('setText', { control: 'customer', text: 'Ada' })
  const element_index = indexOf(fixture.view, 'edit "Password"')
  expect(await session.fails('PATTERN_UNAVAILABLE', { action: 'read', element_index })).not.toContain('hunter2')
  const whole = await session.ok({ action: 'read' })
  expect(whole).toContain('|Ada')
  expect(whole).not.toContain('hunter2')
  expect(await session.ok({ action: 'find', text: 'hunter' })).toMatch(/: 0 matches$/)
})

test('a page of a list and a range of a grid come from beyond the rows in view', async () => {
  const { hwnd } = await session.open({ page: 'lists', rows: 40 })
  const page = await session.ok({ action: 'read', window_id: hwnd, target: 'Long list', offset: 37, limit: 2 })
  expect(page.split('\n').slice(1)).toEqual(['38\tItem 38', '39\tItem 39', '(use offset 39 for more)'])
  const range = await session.ok({ action: 'read', window_id: hwnd, target: 'Stock > B40:C40' })
  expect(range.split('\n').slice(1)).toEqual(['#\tName\tCount', '40\tProduct 40\t39'])
})
