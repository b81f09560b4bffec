import { expect, test } from 'vitest'
import { indexOf, useSession } from '../support/session.ts'
import { openAwkwardApp } from './support/awkward-app.ts'

const session = useSession()

test('an item of a Win32 menu, which is a window of its own, is clicked through the window that opened it', async () => {
  const app = await openAwkwardApp()
  expect(await session.ok({ action: 'click', window_id: app.hwnd, target: 'More' })).toMatch(/\[\d+\] \w+ "Discard"/)

  await session.ok({ action: 'click', window_id: app.hwnd, target: 'Discard' })
  await expect.poll(app.chosen).toBe(2)
})

test.for(['click', 'select'])('%s on an option succeeds, though the option goes with its list', async (action) => {
  const app = await session.start()
  const option = indexOf(await session.ok({ action: 'expand', target: 'Country' }), 'listitem "France"')
  const answer = await session.ok({ action, element_index: option })

  const { fields, controls } = await app.state()
  expect([fields.country, controls.country.open]).toEqual(['France', false])
  expect(answer).toContain('dispatch=sent effect=changed')
  expect(answer).toMatch(/combobox "Country".* value="France"/)
})
