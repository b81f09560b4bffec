import { execa } from 'execa'
import { displayEnvironment } from '../../src/helper/runtimes/wine/environment.ts'
import { median, timed } from './figures.ts'
import { demand, type Part } from './stage.ts'

const PROMISED_MS = 200
const PATIENCE_MS = 30_000

/** Under Wine, xdotool's keys count as the user's. On Windows only a person's do, so nothing is measured there. */
export const stop: Part = async (stage) => {
  const { wineDesktop } = stage.options
  if (!wineDesktop) return []
  const press = (keys: string) => execa('xdotool', ['key', keys], { env: displayEnvironment(wineDesktop) })
  const app = await stage.open({ page: 'main' })
  const call = stage.converse()
  const typed = async (): Promise<number> => (await app.state()).characters.length
  const times: number[] = []
  for (let round = 0; round < stage.rounds; round++) {
    const before = await typed()
    const typing = call({ action: 'type', window_id: app.hwnd, target: 'Customer', text: 'x'.repeat(5000) }).catch(
      (error: Error) => error.message,
    )
    await until('Typing did not begin.', async () => (await typed()) > before)
    times.push(await timed(() => Promise.all([press('ctrl+alt+q'), typing])))
    demand((await typing).includes('the user pressed the stop key'), await typing)
    await press('ctrl+alt+shift+r')
    await until('The stop was not lifted.', async () => !(await call({ action: 'status' })).includes('stopped by'))
  }
  const figure = { work: 'stop key during typing', unit: 'ms' }
  return [
    { ...figure, measure: 'time to the answer', product: median(times) },
    { ...figure, measure: 'longest, against the limit', product: Math.max(...times), baseline: PROMISED_MS, atMost: 1 },
  ]
}

async function until(complaint: string, holds: () => Promise<boolean>): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS
  while (!(await holds())) demand(performance.now() < deadline, complaint)
}
