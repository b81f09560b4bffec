import { join } from 'node:path'
import type { Fixture } from '../../src/diagnostics/fixture/client.ts'
import { counterOf } from './counter.ts'
import { type Figure, interleaved, timed } from './figures.ts'
import { type Call, demand, type Part } from './stage.ts'

export const lists: Part = async (stage) => {
  const short = await stage.open({ page: 'lists', rows: 100 })
  const medium = await stage.open({ page: 'lists', rows: 1000 })
  const long = await stage.open({ page: 'lists', rows: 10_000 })
  const call = stage.converse()
  const observe = (by: Call, app: Fixture) => () => by({ action: 'observe', window_id: app.hwnd })
  const times = await interleaved(
    stage.rounds,
    () => timed(observe(call, long)),
    () => timed(observe(call, short)),
  )
  const work = 'observe, 10,000 rows against 100'
  const figures: Figure[] = [{ work, measure: 'time', unit: 'ms', ...times, atMost: 2 }]

  const counter = counterOf(stage.runtime, join(stage.folder, 'counts'))
  if (counter) {
    const counted = stage.converse(stage.computer(counter.runtime))
    const { elements: product } = await counter.count(observe(counted, long))
    const { elements: baseline } = await counter.count(observe(counted, short))
    figures.push({ work, measure: 'elements fetched', unit: '', product, baseline, atMost: 2 })
  }

  // Ten rounds of the shorter list would take as long again, so it is read on either side of the longer one.
  await readAll(call, short, 100)
  const before = await timed(() => readAll(call, medium, 1000))
  const product = await timed(() => readAll(call, long, 10_000))
  const after = await timed(() => readAll(call, medium, 1000))
  const perRow = { product: product / 10_000, baseline: (before + after) / 2000, unit: 'ms', atMost: 1.5 }
  return [...figures, { work: 'read of all rows, 10,000 against 1,000', measure: 'time a row', ...perRow }]
}

async function readAll(call: Call, app: Fixture, rows: number): Promise<void> {
  let read = 0
  for (let more = true; more; ) {
    const page = await call({ action: 'read', window_id: app.hwnd, target: 'list:Orders', offset: read })
    read += page.match(/^\d+\t/gm)?.length ?? 0
    more = page.endsWith('for more)')
  }
  demand(read === rows, `${read} of ${rows} rows were read.`)
}
