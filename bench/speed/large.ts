import type { Computer } from '../../src/index.ts'
import { type Figure, interleaved, timed } from './figures.ts'
import { type LargeKind, type LargeWindow, openLarge } from './large-window.ts'
import { type Call, demand, type Part, type Stage } from './stage.ts'

const ROWS = 100_000
const [FEWER, MORE] = [1200, 5000]

export const mistyped: Part = async (stage) => {
  const app = await stage.open({ page: 'lists', rows: 10_000 })
  const miss = async (call: Call, target: string): Promise<void> => {
    const answer = await call({ action: 'click', window_id: app.hwnd, target }).catch((error: Error) => error.message)
    demand(answer.includes('TARGET_NOT_FOUND') && answer.includes('was not searched'), answer)
  }
  // The earlier version reads the window's pixels only for the first, since they stay the same.
  const works = ['a mistyped target beside four long lists', 'a second one there']
  return againstEarlier(stage, works, 0.2, async (call) => {
    await call({ action: 'observe', window_id: app.hwnd })
    return [await timed(() => miss(call, 'Itme 7')), await timed(() => miss(call, 'Itme 8'))]
  })
}

export const rows: Part = async (stage) => {
  const figures: Figure[] = []
  const last = `Item ${ROWS}`
  for (const [kind, name] of [
    ['listbox', 'list box'],
    ['listview', 'list view'],
    ['virtual-listview', 'virtual list view'],
  ] as const) {
    const app = stage.own(await openLarge(stage.options, kind, ROWS))
    const list = { window_id: app.hwnd, target: 'Rows' }
    const works = ['finding', 'choosing'].map((work) => `${work} the last of 100,000 rows, ${name}`)
    const times = await againstEarlier(stage, works, 0.1, async (call) => {
      await call({ action: 'key', ...list, key: 'Home' })
      const finding = await timed(async () => {
        const answer = await call({ action: 'find', ...list, text: last })
        demand(answer.includes(`row ${ROWS} of`), answer)
      })
      demand((await app.chosen()) !== last, 'The last row was chosen already.')
      const choosing = await timed(() => call({ action: 'set_value', ...list, value: last }))
      demand((await app.chosen()) === last, 'The last row was not chosen.')
      return [finding, choosing]
    })
    figures.push(...times)
    if (kind === 'virtual-listview') {
      const call = stage.converse()
      await call({ action: 'key', ...list, key: 'Home' })
      const product = await timed(() => call({ action: 'find', ...list, text: last, full: true }))
      figures.push({ work: `searching all 100,000 rows, ${name}`, measure: 'time', unit: 'ms', product })
    }
    await app.dispose()
  }
  return [...figures, ...(await gridRows(stage))]
}

/** The earlier version would take many minutes over each. */
async function gridRows(stage: Stage): Promise<Figure[]> {
  const app = stage.own(await openLarge(stage.options, 'grid', ROWS))
  const call = stage.converse()
  const last = `Item ${ROWS}`
  await call({ action: 'observe', window_id: app.hwnd })
  const finding = await timed(async () => {
    const answer = await call({ action: 'find', target: 'Rows', text: last })
    demand(answer.includes(`row ${ROWS} of`), answer)
  })
  const choosing = await timed(() => call({ action: 'click', target: `Rows > ${last}` }))
  demand((await app.chosen()) === last, 'The last row was not chosen.')
  return Object.entries({ finding, choosing }).map(([work, product]) => ({
    work: `${work} the last of 100,000 rows, grid`,
    measure: 'time',
    unit: 'ms',
    product,
  }))
}

/** Each version gives a time for each of the works, once, with a helper that has seen nothing yet. */
async function againstEarlier(
  stage: Stage,
  works: readonly string[],
  atMost: number,
  sample: (call: Call) => Promise<number[]>,
): Promise<Figure[]> {
  const once = (computer: Computer): Promise<number[]> =>
    sample(stage.converse(computer)).finally(() => computer.dispose())
  const times = await once(stage.computer())
  const computer = await stage.earlierComputer()
  const earlier = computer && (await once(computer))
  return works.map((work, position) => ({
    work,
    unit: 'ms',
    product: times[position] ?? Number.NaN,
    ...(earlier
      ? { measure: 'time, against earlier', baseline: earlier[position] ?? Number.NaN, atMost }
      : { measure: 'time' }),
  }))
}

export const buttons: Part = async (stage) => {
  const figures: Figure[] = []
  const call = stage.converse(stage.computer(stage.runtime, {}))
  for (const [kind, name] of [
    ['buttons', 'WinForms'],
    ['win32-buttons', 'Win32'],
  ] as const) {
    // Both stay open and take turns, so that a change in the machine's load falls on both.
    const fewer = await openButtons(stage, call, kind, FEWER)
    const more = await openButtons(stage, call, kind, MORE)
    for (const step of ['look', 'click'] as const) {
      const times = await interleaved(Math.ceil(stage.rounds / 2), more[step], fewer[step])
      const work = `${step}, 5,000 ${name} buttons`
      const atMost = Number((MORE / FEWER).toFixed(2))
      figures.push({ work, measure: 'time, against 1,200', unit: 'ms', ...times, atMost })
    }
    await Promise.all([fewer.dispose(), more.dispose()])
  }
  return figures
}

type TimedButtons = Record<'look' | 'click', () => Promise<number>> & Pick<LargeWindow, 'dispose'>

async function openButtons(stage: Stage, call: Call, kind: LargeKind, count: number): Promise<TimedButtons> {
  const app = stage.own(await openLarge(stage.options, kind, count))
  const observe = { action: 'observe', window_id: app.hwnd, query: 'Item', offset: count - 1 }
  const timedInFront = async (work: Record<string, unknown>): Promise<number> => {
    await call({ action: 'window', op: 'activate', window_id: app.hwnd })
    const view = await call(observe)
    demand(/button "Item \d+"/.test(view) && !view.includes('\n('), `The tree is not whole:\n${view}`)
    return timed(() => call(work))
  }
  let clicks = 0
  return {
    look: () => timedInFront(observe),
    async click() {
      const target = `Item ${count - clicks++}`
      const ms = await timedInFront({ action: 'click', window_id: app.hwnd, target })
      demand((await app.chosen()) === target, `${target} was not pressed.`)
      return ms
    },
    dispose: app.dispose,
  }
}
