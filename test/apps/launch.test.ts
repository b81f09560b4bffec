// `launch` over stand-ins for apps that are slow to show a file, or never do.
import { expect, test } from 'vitest'
import { runChecks } from '../../src/diagnostics/doctor/check.ts'
import { appChecks } from '../../src/diagnostics/doctor/self-test/apps/index.ts'
import type { WindowInfo } from '../../src/helper/protocol.ts'
import { type ConfigInput, configSchema } from '../../src/index.ts'
import { matchInstalled } from '../../src/view/launching.ts'
import { replay, uia } from '../support/replay/index.ts'

const APP = { pid: 7, name: 'Writer', path: 'C:\\writer.exe' }
const FILE = 'C:\\Report.docx'

/** The user's own document is open. Each window comes so many ms after the launch. */
function writer(windows: [number, string, Partial<WindowInfo>?][], config?: ConfigInput) {
  const launched: unknown[] = []
  const document = (title: string) => uia('Window', title, [uia('Edit', 'Text'), uia('Button', 'Minimieren')])
  const methods = {
    installedApps: () => ({ apps: [{ name: 'Writer', command: APP.path }] }),
    isFolder: ({ file }: { file: string }) => ({ folder: !file.includes('.') }),
    launch(args: object) {
      launched.push(args)
      for (const [ms, title, info] of windows)
        started.after(ms, () => started.app.open(document(title), { app: APP, ...info }))
      return { pid: 0 }
    },
  }
  const started = replay(document('Diary - Writer'), { window: { app: APP }, methods, config })
  const call = (args: object) => started.call({ window_id: undefined, ...args })
  return { ...started, launched, call, launch: (args = {}) => call({ action: 'launch', app: 'Writer', ...args }) }
}

test("waits for the file, while the user's document is in front", async () => {
  const { launch } = writer([[3000, 'Report - Writer']])
  expect(await launch({ file: FILE })).toMatch(/effect=confirmed\nwindow 2 "Report - Writer"/)
})

test("never takes the user's document for the file, and sends it no text", async () => {
  const { app, call, launch } = writer([])
  expect(await launch({ file: FILE })).toMatch(
    /effect=unknown\nnote: .*"Diary - Writer" is in front, but may show another/,
  )
  expect(await call({ action: 'type', text: 'x' })).toMatch(/^WINDOW_NOT_FOUND/)
  expect(app.typed).toEqual([])
})

test.each(['Writer', 'Report - Copy - Writer'])('a new window "%s" does not confirm the file', async (title) => {
  expect(await writer([[0, title]]).launch({ file: FILE })).toMatch(/effect=changed\nnote: its title does not name/)
})

test("Office's splash screen is known in any language", async () => {
  const { launch } = writer([
    [0, 'Wird geöffnet', { className: 'MsoSplash', frameless: true }],
    [4000, 'Dokument1 - Writer'],
  ])
  expect(await launch()).toMatch(/effect=confirmed\nwindow 3 "Dokument1 - Writer"/)
})

test('a folder is not opened where Explorer is denied', async () => {
  const { call, launched } = writer([], { denyApps: ['explorer'] })
  expect(await call({ action: 'launch', file: 'C:\\Letters' })).toMatch(/^APP_DENIED/)
  expect(launched).toEqual([])
})

test.each([
  ['word', 'Word'],
  ['excel', 'Microsoft Excel'],
  ['explorer', 'explorer.exe'],
] as const)('the self-test does not start %s where "%s" is denied', async (app, denied) => {
  const { signal } = new AbortController()
  const policy = configSchema.parse({ denyApps: [denied] })
  const { checks } = appChecks([app], { toWindowsPath: String }, () => expect.unreachable(), policy, signal)
  const outcomes = new Set<string>()
  for await (const { outcome } of runChecks(checks, signal)) outcomes.add(outcome)
  expect([...outcomes]).toEqual(['skip'])
})

test.each(['Settings', '设置'])("%s is Windows' own in any language, and not an app that has the word", (app) => {
  const aumid = 'windows.immersivecontrolpanel_cw5n1h2txyewy!microsoft.windows.immersivecontrolpanel'
  const settings = { name: 'Einstellungen', command: `shell:AppsFolder\\${aumid}` }
  const others = ['Radeon Settings', '输入法设置'].map((name) => ({ name, command: `C:\\Start\\${name}.lnk` }))
  expect(matchInstalled([...others, settings], app)).toEqual([settings])
})
