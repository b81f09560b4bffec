import type { Fixture } from '../../src/diagnostics/fixture/client.ts'
import { type Figure, interleaved, timed } from './figures.ts'
import { type Call, demand, indexOf, type Part } from './stage.ts'

const PAGES = { crowded: '300 elements', main: 'the main page' } as const

export const click: Part = async (stage) => {
  const figures: Figure[] = []
  const call = stage.converse()
  for (const page of ['crowded', 'main'] as const) {
    const app = await stage.open({ page })
    const observe = (): Promise<string> => call({ action: 'observe', window_id: app.hwnd })
    const save = indexOf(await observe(), 'button "Save"')
    let clicks = 0
    const press = async (): Promise<void> => {
      const answer = await call({ action: 'click', element_index: save })
      demand(answer.includes(`"Saved ${++clicks}`), `The click's change is missing:\n${answer}`)
    }
    const times = await interleaved(
      stage.rounds,
      () => timed(press),
      () => timed(observe),
    )
    const cpu = await interleaved(
      stage.rounds,
      () => cpuTime(press),
      () => cpuTime(observe),
    )
    const work = `click by index, ${PAGES[page]}`
    figures.push(
      { work, measure: 'time, against observe', unit: 'ms', ...times, atMost: 2.5 },
      { work, measure: "TypeScript's CPU time, against observe", unit: 'ms', ...cpu },
    )
    await app.close()
  }
  return figures
}

async function cpuTime(work: () => Promise<unknown>): Promise<number> {
  const before = process.cpuUsage()
  await work()
  const { user, system } = process.cpuUsage(before)
  return (user + system) / 1000
}

export const batch: Part = async (stage) => {
  const app = await stage.open({ page: 'crowded' })
  const call = stage.converse()
  const view = await call({ action: 'observe', window_id: app.hwnd })
  const save = { action: 'click', element_index: indexOf(view, 'button "Save"') }
  let turn = 0
  const fillForm = (): object[] => {
    turn++
    const set = (field: number) => ({
      action: 'set_value',
      element_index: indexOf(view, `edit "Field ${field}"`),
      value: `v${turn}`,
    })
    const toggle = (box: number) => ({ action: 'toggle', element_index: indexOf(view, `checkbox "Opt ${box}"`) })
    return [...[1, 2, 3, 4, 5, 6, 7].map(set), ...[1, 2].map(toggle), save]
  }
  const clickOnly = (): object[] => Array.from({ length: 10 }, () => save)
  const figures: Figure[] = []
  for (const [name, steps, rounds] of [
    ['nine fields and a click', fillForm, Math.ceil(stage.rounds / 3)],
    ['ten clicks', clickOnly, Math.ceil(stage.rounds / 3)],
  ] as const) {
    const times = await interleaved(
      rounds,
      () => timedSteps(app, call, [{ action: 'batch', steps: steps() }]),
      () => timedSteps(app, call, steps()),
    )
    figures.push({ work: `batch of ${name}`, measure: 'time, against single calls', unit: 'ms', ...times, atMost: 0.5 })
  }
  return figures
}

async function timedSteps(app: Fixture, call: Call, calls: readonly object[]): Promise<number> {
  await app.send('clearLog')
  const ms = await timed(async () => {
    for (const args of calls) await call(args)
  })
  const { events } = await app.state()
  // A field changes with each character.
  const changed = new Set(events.filter(({ event }) => event === 'change').map(({ control }) => control))
  const effects = changed.size + events.filter(({ event }) => event === 'click').length
  demand(effects === 10, `Ten steps had ${effects} effects.`)
  return ms
}
