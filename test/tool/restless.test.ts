import { expect, it } from 'vitest'
import { useObservedScenes } from '../helper/support/controls-app.ts'
import { useSession } from '../support/session.ts'

const session = useSession()
const open = useObservedScenes(session)

const click = (target: string) => ({ action: 'click', target })
const set = (target: string, value: string) => ({ action: 'set_value', target, value })
const batch = (...steps: object[]) => ({ action: 'batch', steps })

it('a click follows a button that moves as the pointer arrives', async () => {
  const { fact } = await open('Hints')
  await session.ok(click('Print'))
  expect(await fact('events')).toBe('Print')
})

it('a click follows a button that moves as the press leaves a field', async () => {
  const { fact } = await open('Hints')
  await session.ok(batch({ action: 'type', target: 'Note', text: 'x' }, click('Save')))
  expect(await fact('events')).toBe('Save')
})

it.for([
  ['listbox', click('Ash'), 'Ash'],
  ['tree', { ...click('Ash'), click_count: 2 }, 'opened Ash'],
  ['tree', { action: 'toggle', target: 'Ash' }, 'checked Ash'],
  ['tree', { action: 'drag', target: 'Ash', to_target: 'Bin' }, 'dragged Ash'],
  ['strip', click('Ash'), 'Ash'],
  ['strip', { action: 'menu', target: 'Ash > Fell' }, 'felled Ash'],
  ['drawing', click('Ash tree'), 'Ash'],
] as const)('in a %s that slides as the pointer arrives, %j reaches its own item', async ([kind, call, event]) => {
  const { fact } = await open(`Sliding ${kind}`)
  await session.ok(call)
  expect(await fact('events')).toBe(event)
})

it('a click follows drawn text that moves inside its control as the pointer arrives', async () => {
  const { fact } = await open('Reflowing')
  await session.ok(click('Ash tree'))
  expect(await fact('events')).toBe('Ash')
})

it.for([
  ['listbox', 'Ash'],
  ['tree', 'Ash'],
  ['drawing', 'Ash tree'],
])('a click stays on its row in a %s that moves as the press leaves a field', async ([kind, row]) => {
  const { fact } = await open(`Pushed ${kind}`)
  await session.ok(batch({ action: 'type', target: 'Note', text: 'x' }, click(row)))
  expect(await fact('events')).toBe('Ash')
})

it.each(['tree slides', 'tree drops', 'tree grows', 'listbox drops'])(
  'a drag reaches its own row where the %s on the way',
  async (scene) => {
    const { fact } = await open(`Filing ${scene}`)
    await session.ok({ action: 'drag', target: 'Letter', to_target: 'Ash' })
    await expect.poll(() => fact('events')).toBe('filed in Ash')
  },
)

it('a drag whose destination moves out of reach is taken back', async () => {
  const { fact } = await open('Filing tree leaves')
  const answer = await session.fails('OBSCURED', { action: 'drag', target: 'Letter', to_target: 'Ash' })
  expect(answer).toMatch(/out of reach.*dispatch=(possibly_)?sent/)
  expect(await fact('events')).toBe('')
})

it('a drag does not chase a card that makes room for it', async () => {
  const { fact } = await open('Sorting')
  await session.ok({ action: 'drag', target: 'Oak', to_target: 'Ash' })
  expect(await fact('order')).toBe('Elm Ash Oak Yew Fir Box')
})

it('a button that keeps moving away is refused, and nothing else is pressed', async () => {
  const { fact } = await open('Hints')
  expect(await session.fails('OBSCURED', click('Shy'))).toMatch(/keeps moving.*not_sent/)
  expect(await fact('events')).toBe('')
})

it('a state is read back once the app has enabled its control again', async () => {
  const { fact } = await open('Online')
  await session.fails('EXPECTATION_FAILED', set('Sync', 'true'))
  await session.fails('EXPECTATION_FAILED', batch(set('Sync', 'true'), click('Next')))
  expect(await session.ok(set('Share', 'true'))).toContain('effect=confirmed')
  expect(await fact('events')).toBe('shared')
})

it('a step waits for a control that the step before has disabled', async () => {
  const { fact } = await open('Online')
  await session.ok(batch(click('Abroad'), set('Town', 'Salta')))
  expect(await fact('town')).toBe('Salta')
})

it('a button that comes back under another name is not pressed', async () => {
  const { fact } = await open('Online')
  expect((await session.call(batch(click('Next'), click('Next')))).ok).toBe(false)
  expect(await fact('events')).toBe('Next')
})

it.each(['Ann', 'Annabel', 'Annika'])('a field that suggests a name is set to %s', async (name) => {
  const { fact } = await open('Completing')
  expect(await session.ok(set('Guest', name))).toContain('effect=confirmed')
  expect(await fact('guest')).toBe(name)
})
