import { baselineRuntime, startBaseline } from './baselines.ts'
import { type Figure, interleaved, timed } from './figures.ts'
import { startPeer } from './peer.ts'
import { demand, indexOf, type Part } from './stage.ts'

/** Each has two keys to click in turn, and a text that a whole reading holds after a click on the first. */
const STATES = [
  { state: 'as it opens', path: undefined, keys: ['HKEY_USERS', 'HKEY_CURRENT_USER'], text: 'REG_SZ' },
  {
    state: 'with values shown',
    path: 'HKEY_CURRENT_USER > Control Panel > Colors',
    keys: ['Colors', 'International'],
    text: 'ButtonFace',
  },
] as const
const MAX_LOOKS = 100

/** Wine's own. That of Windows runs elevated, where neither tool can reach it. */
export const regedit: Part = async (stage) => {
  const { wineDesktop } = stage.options
  if (!wineDesktop) return []
  const call = stage.converse()
  const window = Number(/^window (\d+)/m.exec(await call({ action: 'launch', app: 'regedit' }))?.[1])
  const { python, pywinauto } = stage.others
  const peer = python && pywinauto ? stage.own(startPeer(wineDesktop, python, pywinauto)) : undefined
  if (!peer) console.log('(the rows against pywinauto are skipped: they need --python and --pywinauto)')
  const bare = await startBaseline(stage.own(await baselineRuntime(stage.options, stage.folder)))
  // Its start must be over before anything is timed.
  await bare('copyScreen', window)
  // These take little time, so that noise weighs more.
  const rounds = stage.rounds * 3
  const look = (): Promise<string> => call({ action: 'observe', window_id: window })
  const figures: Figure[] = []
  for (const { state, path, keys, text } of STATES) {
    await call({ action: 'click', target: path ?? keys[0] })
    const view = await look()
    demand(view.includes(text), view)
    if (peer) {
      const controls = await peer.read(window)
      demand(controls.includes(text), `pywinauto did not read ${text}: ${controls}`)
      const times = await interleaved(
        rounds,
        () => timed(look),
        () => timed(() => peer.read(window)),
      )
      figures.push({
        work: `look at regedit ${state}`,
        measure: 'time, against pywinauto',
        unit: 'ms',
        ...times,
        atMost: 1,
      })
    }
    let steps = 0
    const againstLook = async (work: string, step: (key: string) => Promise<void>): Promise<Figure> => {
      const times = await interleaved(
        rounds,
        () => timed(() => step(keys[++steps % 2] ?? '')),
        () => timed(look),
      )
      return { work: `${work} in regedit ${state}`, measure: 'time, against a look', unit: 'ms', ...times }
    }
    const verified = await againstLook('verified step', async (key) => {
      const answer = await call({ action: 'click', element_index: indexOf(view, `treeitem "${key}"`) })
      demand(answer.includes('effect=changed') && answer.includes(`\\${key}"`), answer)
    })
    const unchecked = await againstLook('look, bare click, look', async (key) => {
      await look()
      await bare('click', window, key)
      for (let looks = 1; !(await look()).includes(`\\${key}"`); looks++)
        demand(looks < MAX_LOOKS, `${key} was missed.`)
    })
    figures.push({ ...verified, atMost: 3 }, unchecked)
  }
  await call({ action: 'window', op: 'close' })
  return figures
}
