import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base'
import { savedCustomers } from '../../test/rows/saves.ts'
import type { Figure } from './figures.ts'
import { demand, type Part, type Stage } from './stage.ts'

const SHORT = Number(process.env.BENCH_ROWS ?? 100)
const LONG = 10 * SHORT
const MIB = 2 ** 20

interface Run {
  readonly ms: number
  readonly tokens: number
  /** Node's heap and buffers after a fifth of the rows, and after the last. */
  readonly heap: readonly number[]
}

export const table: Part = async (stage) => {
  const short = await enter(stage, SHORT)
  const long = await enter(stage, LONG)
  const work = `${SHORT} rows of a file into a form`
  const flat = `${LONG} rows into a form against ${SHORT}`
  const [early = 0, late = 0] = long.heap
  return [
    { work, measure: 'calls', unit: '', product: 1 },
    { work, measure: 'tokens', unit: '', product: short.tokens },
    { work, measure: 'time', unit: 'ms', product: short.ms },
    { work: flat, measure: 'time a row', unit: 'ms', product: long.ms / LONG, baseline: short.ms / SHORT, atMost: 1.2 },
    {
      work: `row ${LONG} against row ${LONG / 5}`,
      measure: 'heap',
      unit: 'MiB',
      product: late,
      baseline: early,
      atMost: 1.1,
    },
  ] satisfies Figure[]
}

/** One call, judged by what the app's Save handler got. */
async function enter(stage: Stage, count: number): Promise<Run> {
  const app = await stage.open({})
  const names = Array.from({ length: count }, (_, position) => `Customer ${position + 1}`)
  const file = `orders-${count}.csv`
  await writeFile(join(stage.folder, file), ['Customer', ...names].join('\n'))
  const steps = [
    { action: 'set_value', target: 'Customer', value: '${Customer}' },
    { action: 'click', target: 'Save', expect: 'Saved' },
  ]
  const call = { action: 'batch', app: app.title, file, steps }
  const conversation = stage.computer().conversation()
  await conversation.call({ action: 'observe', app: app.title })
  const heap: number[] = []
  const onProgress = ({ done }: { done: number }): void => {
    if (done === Math.floor(count / 5) || done === count) heap.push(heapInUse())
  }
  const started = performance.now()
  const { ok, text } = await conversation.call(call, { signal: stage.signal, workspace: stage.folder, onProgress })
  const ms = performance.now() - started
  demand(ok, text)
  demand((await savedCustomers(app)).join() === names.join(), 'The app did not get each row once.')
  await app.close()
  return { ms, tokens: countTokens(JSON.stringify(call)) + countTokens(text), heap }
}

function heapInUse(): number {
  // Buffers that one collection finds dead are freed by the next.
  globalThis.gc?.()
  globalThis.gc?.()
  const { heapUsed, external } = process.memoryUsage()
  return (heapUsed + external) / MIB
}
