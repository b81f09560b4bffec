import { join } from 'node:path'
import type { Fixture } from '../../src/diagnostics/fixture/client.ts'
import { baselineRuntime, startBaseline } from './baselines.ts'
import { type Counter, counterOf } from './counter.ts'
import { type Figure, timed } from './figures.ts'
import { type Call, demand, indexOf, type Part, type Stage } from './stage.ts'

export const tree: Part = async (stage) => {
  const app = await stage.open({ page: 'crowded' })
  const baselines = stage.own(await baselineRuntime(stage.options, stage.folder))
  const walk = await startBaseline(baselines)
  await walk('copyScreen', app.hwnd)
  const computer = stage.computer()
  await computer.warm()
  const product = await timed(() => stage.converse(computer)({ action: 'observe', window_id: app.hwnd }))
  const baseline = await timed(() => walk('walk', app.hwnd))
  const time = { work: 'first read', measure: 'time, against a property-by-property walk', unit: 'ms' }

  const file = join(stage.folder, 'counts')
  const [counter, walkCounter] = [counterOf(stage.runtime, file), counterOf(baselines, file)]
  if (!counter || !walkCounter) return [{ ...time, product, baseline }]
  const countedWalk = await startBaseline(walkCounter.runtime)
  const singly = await walkCounter.count(() => countedWalk('walk', app.hwnd))
  return [{ ...time, product, baseline }, ...(await counts(stage, app, counter, singly.calls))]
}

async function counts(stage: Stage, app: Fixture, counter: Counter, singly: number): Promise<Figure[]> {
  const call = stage.converse(stage.computer(counter.runtime))
  const observe = (): Promise<string> => call({ action: 'observe', window_id: app.hwnd })
  const [first, again] = [await counter.count(observe), await counter.count(observe)]
  const { elements, containers } = await shapeOf(call)

  // Another helper presses the button, so that the growth comes as a surprise.
  const other = stage.converse()
  await other({ action: 'click', window_id: app.hwnd, target: 'Grow', expect: 'Grown' })
  const grown = await counter.count(observe)
  demand(indexOf(await call({ action: 'observe', query: 'Log' }), 'list "Log" (rows 1-') > 0, 'The list did not grow.')

  const work = `first read of ${elements} elements`
  const calls = { unit: 'calls', product: first.calls }
  return [
    { work, measure: 'UIA calls, against containers', ...calls, baseline: containers, atMost: 1 },
    { work, measure: 'UIA calls, against that walk', ...calls, baseline: singly, atMost: 0.1 },
    {
      work: 'second read',
      measure: 'UIA calls, against the first',
      ...calls,
      product: again.calls,
      baseline: first.calls,
      atMost: 0.5,
    },
    {
      work: 'read after a list grew to 10,000 rows',
      measure: 'elements fetched, against the first',
      unit: '',
      product: grown.elements,
      baseline: first.elements,
      atMost: 2,
    },
  ]
}

/** A container is an element that holds another, the window included. */
export async function shapeOf(call: Call): Promise<{ elements: number; containers: number }> {
  const depths = [-1]
  for (let more = true; more; ) {
    const page = await call({ action: 'observe', full: true, offset: depths.length - 1 })
    depths.push(...[...page.matchAll(/^( *)\[\d+\] /gm)].map(([, indent = '']) => indent.length))
    more = /use offset \d+/.test(page)
  }
  return { elements: depths.length, containers: depths.filter((depth, at) => (depths[at + 1] ?? -1) > depth).length }
}
