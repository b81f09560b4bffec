import { expect, it } from 'vitest'
import { rulingOn } from '../../src/core/policy.ts'
import { subjectOfProgram, subjectOfWindow } from '../../src/desktop/permit.ts'
import { mightRun } from '../../src/desktop/profiles/hazards.ts'
import { configSchema } from '../../src/index.ts'

const windowOf = (exe, title = 'Untitled', more = {}) =>
  subjectOfWindow({
    title,
    className: 'Main',
    kind: 'normal',
    app: { pid: 1, name: 'App', path: `C:\\Apps\\${exe}` },
    ...more,
  })
const verdict = (subject, config = {}) => rulingOn(configSchema.parse(config), subject).kind

it.each([
  ['WindowsTerminal.exe', 'Ubuntu', {}],
  ['python.exe', 'python', { className: 'ConsoleWindowClass' }],
  ['powershell_ise.exe', 'ISE', {}],
  ['KeePassXC.exe', 'vault', {}],
  ['1Password.exe', 'vault', {}],
  ['chrome.exe', 'Google Password Manager - Google Chrome', {}],
  ['chrome.exe', 'Google 密码管理工具 - Google Chrome', {}],
  ['SearchHost.exe', 'Search', {}],
  ['msedge.exe', 'Plan a trip — DeepSeek Harness', {}],
  ['explorer.exe', 'Ausführen', { runBox: true }],
])('denies %s showing %s by default, also under *', (exe, title, more) => {
  expect(verdict(windowOf(exe, title, more), { allowApps: ['*'] })).toBe('denied')
})

it('matches windows, not whole processes', () => {
  expect([verdict(windowOf('explorer.exe', 'Downloads')), verdict(windowOf('msedge.exe', 'News'))]).toEqual([
    'ask',
    'ask',
  ])
  expect(verdict(windowOf('explorer.exe', 'Run', { runBox: true }), { allowApps: ['explorer'] })).toBe('denied')
  expect(verdict(windowOf('explorer.exe', 'Run', { runBox: true }), { allowApps: ['run'] })).toBe('allowed')
  expect(verdict(windowOf('cmd.exe'), { allowApps: ['CMD'] })).toBe('allowed')
})

it('lets a title deny but never allow, and denyApps override allowApps', () => {
  expect(verdict(windowOf('chrome.exe', 'notepad'), { allowApps: ['notepad'] })).toBe('ask')
  expect(verdict(windowOf('chrome.exe', 'My Bank - Chrome'), { allowApps: ['chrome'], denyApps: ['my bank'] })).toBe(
    'denied',
  )
  const only = { allowApps: ['notepad'], denyApps: ['*'] }
  expect([verdict(windowOf('notepad.exe'), only), verdict(windowOf('calc.exe'), only)]).toEqual(['allowed', 'denied'])
})

it.each([
  'Command Prompt',
  'Windows PowerShell (x86)',
  '终端',
  'Git Bash',
  'Node.js',
  'Python 3.12 (64-bit)',
  'Run',
  'Bitwarden',
])('does not start %s', (name) => {
  expect(verdict(subjectOfProgram({ name, command: `C:\\Start\\${name}.lnk` }))).toBe('denied')
})

it.each([
  ['C:\\a\\report.docx', undefined, false],
  ['C:\\a\\setup.exe', undefined, true],
  ['C:\\a\\tool.unknown', undefined, true],
  ['C:\\a\\box.wsb', ['explorer.exe'], true],
  ['C:\\a\\calc', undefined, true],
  ['C:\\a\\run.BAT. ', ['explorer.exe'], true],
  ['C:\\a\\run.exe:note.txt', undefined, true],
  ['C:\\a\\script.js', ['notepad.exe'], false],
  ['C:\\a\\model.blend', ['Blender'], false],
])('opening %s with %s might run it: %s', (path, app, runs) => {
  expect(mightRun(path, app)).toBe(runs)
})

it('refuses a misspelt action in requireApprovalFor', () => {
  expect(configSchema.safeParse({ requireApprovalFor: ['lauch'] }).success).toBe(false)
})
