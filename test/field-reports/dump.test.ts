import { expect, it } from 'vitest'
import { formatRecording, parseRecording } from '../../src/helper/recording.ts'
import { replay } from '../support/replay/index.ts'
import { useSession } from '../support/session.ts'

const session = useSession()
const elementLines = (view: string): string[] => view.split('\n').filter((line) => /^ *\[\d+\]/.test(line))

it.each(['main', 'lists'])("a dump of the fixture's %s page replays as the view that it has live", async (page) => {
  const app = await session.start({ page })
  const { text, recording } = await session.computer.record({ window_id: app.hwnd }, true)
  expect(recording?.ClassName, text).toMatch(/^WindowsForms10\./)
  const replayed = await replay(parseRecording(formatRecording(recording ?? {}))).call({ action: 'observe' })
  expect(elementLines(app.view).length).toBeGreaterThan(20)
  expect(elementLines(replayed)).toEqual(elementLines(app.view))
})
