import { parseArgs } from 'node:util'
import { openFixture } from '../../src/diagnostics/fixture/client.ts'
import { createRuntime } from '../../src/helper/runtimes/index.ts'
import { watchForInterruption } from '../../src/hosts/cli/interruption.ts'
import { readConfig } from '../../src/hosts/cli/options.ts'
import { createComputer, defaultDataDir } from '../../src/index.ts'
import { type Figure, judgeGrowth, LIMIT_PERCENT } from './growth.ts'
import { metered } from './meter.ts'
import { ROUND, type SoakCall } from './mix.ts'

const BASELINE_CALL = 1000
const SHOWN_SURPRISES = 5

async function soak(signal: AbortSignal): Promise<number> {
  const { values } = parseArgs({
    options: {
      calls: { type: 'string', default: '10000' },
      limit: { type: 'string', default: String(LIMIT_PERCENT) },
      config: { type: 'string' },
    },
  })
  const calls = Number(values.calls)
  if (!Number.isInteger(calls / ROUND.length) || calls < 2 * ROUND.length)
    throw new Error(`--calls takes a multiple of ${ROUND.length}, from ${2 * ROUND.length}`)
  const limit = Number(values.limit)
  if (!(limit > 0)) throw new Error('--limit takes the growth that fails, in percent')
  // Both measurements come at the end of a round, when the helper holds the same frames.
  const baseline = Math.min(BASELINE_CALL, Math.floor(calls / 2 / ROUND.length) * ROUND.length)
  const config = await readConfig(values.config)
  const { runtime, measure } = metered(createRuntime({ ...config, dataDir: defaultDataDir() }))
  const computer = createComputer({ config, runtime })
  try {
    console.log(`${calls} calls on a test window. They take the mouse and keyboard.`)
    const fixture = await openFixture(runtime)
    const conversation = computer.conversation()
    const view = await conversation.call({ action: 'observe', window_id: fixture.hwnd }, { signal })
    if (!view.ok) throw new Error(view.text)
    // What the first measurement itself loads must not count as growth.
    let early: Figure[] = await measure()
    const turns = new Map<SoakCall, number>()
    const started = performance.now()
    let [done, surprises] = [0, 0]
    while (done < calls) {
      for (const entry of ROUND) {
        turns.set(entry, (turns.get(entry) ?? 0) + 1)
        const call = entry.call(turns.get(entry) ?? 0)
        const { code, text } = await conversation.call(call, { signal })
        signal.throwIfAborted()
        done++
        if (code !== entry.fails && ++surprises <= SHOWN_SURPRISES)
          console.log(`call ${done}, ${JSON.stringify(call)}: ${code ? text.split('\n')[0] : 'did not fail'}`)
      }
      await fixture.send('clearLog')
      if (done === baseline) early = await measure()
      if (done % baseline === 0)
        console.log(
          `call ${done} after ${Math.round((performance.now() - started) / 1000)} s, Node at ${Math.round(process.memoryUsage.rss() / 2 ** 20)} MiB`,
        )
    }
    const { lines, ok } = judgeGrowth(early, await measure(), limit)
    const heading = [`call ${baseline}`, `call ${calls}`, 'growth'].map((cell) => cell.padStart(12)).join('')
    console.log(['', `${''.padEnd(24)}${heading}`, ...lines, '', tally(turns)].join('\n'))
    console.log(`unexpected answers: ${surprises}`)
    return ok && surprises === 0 ? 0 : 1
  } finally {
    await computer.dispose()
    await runtime.dispose()
  }
}

function tally(turns: ReadonlyMap<SoakCall, number>): string {
  const counts = new Map<string, number>()
  for (const [{ kind }, count] of turns) counts.set(kind, (counts.get(kind) ?? 0) + count)
  return [...counts].map(([kind, count]) => `${kind}: ${count}`).join(', ')
}

const interruption = watchForInterruption()
try {
  process.exitCode = await soak(interruption)
} catch (error) {
  if (!interruption.aborted) console.error((error as Error).message)
  process.exitCode = interruption.aborted ? interruption.reason : 2
}
