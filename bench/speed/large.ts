import { type Figure, median, timed } from './figures.ts'
import { type LargeWindow, openLarge } from './large-window.ts'
import { type Call, demand, type Part, type Stage } from './stage.ts'

const ROWS = 100_000
const [FEWER, MORE] = [1200, 5000]

export const mistyped: Part = async (stage) => {
  const app = await stage.open({ page: 'lists', rows: 10_000 })
  const miss = async (call: Call): Promise<number> => {
    await call({ action: 'observe', window_id: app.hwnd })
    let answer = ''
    const ms = await timed(async () => {
      answer = await call({ action: 'click', target: 'Itme 7' }).catch((error: Error) => error.message)
    })
    demand(answer.includes('TARGET_NOT_FOUND') && answer.includes('was not searched'), answer)
    return ms
  }
  return [await againstEarlier(stage, 'a mistyped target beside four lists of 10,000 rows', 0.2, miss)]
}

export const rows: Part = async (stage) => {
  const figures: Figure[] = []
  const last = `Item ${ROWS}`
  for (const [kind, name] of [
    ['listbox', 'list box'],
    ['listview', 'list view'],
  ] as const) {
    const app = stage.own(await openLarge(stage.options, kind, ROWS))
    const list = { window_id: app.hwnd, target: 'Rows' }
    const atTop = (work: (call: Call) => Promise<void>) => async (call: Call) => {
      await call({ action: 'click', ...list, target: 'Rows > Item 1' })
      return timed(() => work(call))
    }
    const find = atTop(async (call) => {
      const answer = await call({ action: 'find', ...list, text: last })
      demand(answer.includes(`row ${ROWS} of`), answer)
    })
    const choose = atTop(async (call) => {
      await call({ action: 'set_value', ...list, value: last })
      demand((await app.chosen()) === last, 'The last row was not chosen.')
      await call({ action: 'key', ...list, key: 'Home' })
    })
    figures.push(
      await againstEarlier(stage, `finding the last of 100,000 rows, ${name}`, 0.1, find),
      await againstEarlier(stage, `choosing the last of 100,000 rows, ${name}`, 0.1, choose),
    )
    await app.dispose()
  }
  return figures
}

/** Each side is measured once, with a helper of its own that has seen nothing yet. */
async function againstEarlier(
  stage: Stage,
  work: string,
  atMost: number,
  sample: (call: Call) => Promise<number>,
): Promise<Figure> {
  const once = async (computer: ReturnType<Stage['computer']>): Promise<number> =>
    sample(stage.converse(computer)).finally(() => computer.dispose())
  const product = await once(stage.computer())
  const earlier = await stage.earlierComputer()
  if (!earlier) return { work, measure: 'time', unit: 'ms', product }
  return { work, measure: 'time, against earlier', unit: 'ms', product, baseline: await once(earlier), atMost }
}

export const buttons: Part = async (stage) => {
  const figures: Figure[] = []
  const call = stage.converse(stage.computer(stage.runtime, {}))
  for (const [kind, name] of [
    ['buttons', 'WinForms'],
    ['win32-buttons', 'Win32'],
  ] as const) {
    const timesAt = async (count: number): Promise<{ look: number; click: number }> => {
      const app = stage.own(await openLarge(stage.options, kind, count))
      return timeButtons(call, app, count, Math.ceil(stage.rounds / 3)).finally(() => app.dispose())
    }
    const [fewer, more] = [await timesAt(FEWER), await timesAt(MORE)]
    for (const step of ['look', 'click'] as const) {
      const times = {
        unit: 'ms',
        product: more[step],
        baseline: fewer[step],
        atMost: Number((MORE / FEWER).toFixed(2)),
      }
      figures.push({ work: `${step}, 5,000 ${name} buttons`, measure: 'time, against 1,200', ...times })
    }
  }
  return figures
}

async function timeButtons(
  call: Call,
  app: LargeWindow,
  count: number,
  rounds: number,
): Promise<{ look: number; click: number }> {
  const observe = { action: 'observe', window_id: app.hwnd, query: 'Item', offset: count - 1 }
  const view = await call(observe)
  demand(/button "Item \d+"/.test(view) && !view.includes('\n('), `The tree is not whole:\n${view}`)
  const [looks, clicks]: [number[], number[]] = [[], []]
  for (let round = 0; round < rounds; round++) {
    const target = `Item ${count - round}`
    looks.push(await timed(() => call(observe)))
    clicks.push(await timed(() => call({ action: 'click', target })))
    demand((await app.chosen()) === target, `${target} was not pressed.`)
  }
  return { look: median(looks), click: median(clicks) }
}
