import { expect, test } from 'vitest'
import { eventsOf, useSession } from '../support/session.ts'

const session = useSession()
const setDue = (value: string) => ({ action: 'set_value', target: 'Due', value })

test("sets ISO dates in the short format, from behind another window, and the app's handler sees them", async () => {
  const fixture = await session.start({ page: 'dynamic' })
  const cover = await session.open({ page: 'cover' })
  await cover.send('activate')
  await expect.poll(async () => (await cover.state()).foreground).toBe(cover.hwnd)
  // From January 31: a shorter month, a leap day, day and month alike, and each fit for the other.
  for (const date of ['2025-04-30', '2028-02-29', '1999-05-05', '1999-03-04', '1999-04-03']) {
    expect(await session.ok(setDue(date))).toContain('effect=confirmed')
    expect(await fixture.state()).toMatchObject({ fields: { due: date } })
  }
})

test.for(['dd.MM.yyyy', 'yyyy年M月d日', 'dddd, MMMM d, yyyy', 'd MMMM yyyy', 'd MMM yyyy', 'dd/MM/yyyy HH:mm'])(
  'finds the fields of the format %s',
  async (format, { skip }) => {
    if (session.runtime.kind === 'wine' && / MMM /.test(format)) skip('Wine shows an abbreviated month as "January.3s"')
    const fixture = await session.start({ page: 'dynamic' })
    await fixture.send('dateFormat', { control: 'due', text: format })
    for (const date of ['2025-03-04', '2023-11-02']) {
      expect(await session.ok(setDue(date))).toContain('effect=confirmed')
      expect((await fixture.state()).fields.due).toBe(date)
    }
    expect((await fixture.state()).controls.due?.text.endsWith('00:00')).toBe(format.endsWith('mm'))
  },
)

test("a date outside the picker's range fails and leaves the old one", async () => {
  const fixture = await session.start({ page: 'dynamic' })
  await fixture.send('dateFormat', { control: 'due', text: 'yyyy-MM-dd', latest: '2024-12-31' })
  await session.fails('EXPECTATION_FAILED', setDue('2031-06-15'))
  expect((await fixture.state()).controls.due?.text).toBe('2024-01-31')
})

test('nothing is sent for what is no ISO date, or to a picker that shows no date', async () => {
  const fixture = await session.start({ page: 'dynamic' })
  for (const value of ['3/4/2025', '2025-02-30', '2025-13-01', 'tomorrow']) {
    expect(await session.fails('INVALID_ARGUMENT', setDue(value))).toContain('value:')
  }
  await fixture.send('dateFormat', { control: 'due', text: 'HH:mm' })
  await session.fails('NOT_SETTABLE', setDue('2025-03-04'))
  expect(await eventsOf(fixture, 'due')).toEqual([])
})
