import { expect, test } from 'vitest'
import { handleOf, type Scene, useScenes } from './support/controls-app.ts'

const show = useScenes()

async function focused(scene: Scene, name: string): Promise<number> {
  const { hwnd } = handleOf(await scene.node(name))
  await scene.request('control', { hwnd, op: 'focus' })
  return hwnd
}

// Each picker starts at 2024-01-31T11:59:07.
test.for<[string, Record<string, string>]>([
  [
    'HH:mm:ss',
    { '14:30': '2024-01-31T14:30:07', '00:05:15': '2024-01-31T00:05:15', '23:00:00': '2024-01-31T23:00:00' },
  ],
  ['h:mm tt', { '14:30': '2024-01-31T14:30:07', '00:00:00': '2024-01-31T00:00:07', '12:01': '2024-01-31T12:01:07' }],
  ['tt hh.mm', { '23:45': '2024-01-31T23:45:07', '03:04': '2024-01-31T03:04:07' }],
  ['MM/dd/yyyy HH:mm', { '08:15': '2024-01-31T08:15:07', '2025-02-28': '2025-02-28T08:15:07' }],
  ['dddd, d MMMM yyyy h:mm:ss tt', { '2028-02-29T16:05:09': '2028-02-29T16:05:09', '01:02': '2028-02-29T01:02:09' }],
  ["yyyy'年'M'月'd'日' H'时'mm'分'", { '2025-03-12T03:12': '2025-03-12T03:12:07', '14:30': '2025-03-12T14:30:07' }],
  ['dd.MM.yy', { '2031-12-05': '2031-12-05T11:59:07' }],
])('a picker of the format %s changes only the parts given, and its app hears of it', async ([format, moments]) => {
  const scene = await show(`Picker ${format}`)
  const hwnd = await focused(scene, 'When')
  for (const [text, moment] of Object.entries(moments)) {
    await scene.request('control', { hwnd, op: 'setDate', text })
    expect([await scene.fact('when'), (await scene.node('When')).moment]).toEqual([moment, moment])
  }
})

test.for([
  ['yyyy-MM-dd', '14:30'],
  ['yyyy-MM-dd', '2025-03-12T14:30'],
  ['HH:mm', '14:30:15'],
  ['HH:mm:ss', '2025-03-12'],
  ['MMMM yyyy', '2025-03-12'],
] as const)('a picker of the format %s gets no key for %s', async ([format, text]) => {
  const scene = await show(`Picker ${format}`)
  const setting = scene.request('control', { hwnd: await focused(scene, 'When'), op: 'setDate', text })
  await expect(setting).rejects.toMatchObject({ code: 'NOT_SETTABLE' })
  expect(await scene.fact('events')).toBe('')
})

test.for(['horizontal', 'vertical'])('a %s slider tells its app of each value once, as after a key', async (kind) => {
  const scene = await show(`Slider ${kind}`)
  const hwnd = await focused(scene, 'Level')
  const heard: string[] = []
  for (const value of [83, 100, 98, 3, 0]) {
    await scene.request('control', { hwnd, op: 'slide', value })
    heard.push(`scroll ${value}`, 'up')
    await expect.poll(() => scene.fact('events')).toBe(heard.join())
  }
  await scene.input({ kind: 'chord', keys: [{ vk: kind === 'vertical' ? 0x26 : 0x27 }] })
  await expect.poll(() => scene.fact('level')).toBe('7')
})

test('a slider whose app swallows keys stays where it was', async () => {
  const scene = await show('Slider deaf')
  await scene.request('control', { hwnd: await focused(scene, 'Level'), op: 'slide', value: 90 })
  expect(await scene.fact('level')).toBe('50')
})
