import { expect, test } from 'vitest'
import { failure } from '../../src/core/answer.ts'
import { type ErrorCode, ToolError } from '../../src/core/errors.ts'
import { stepFailure } from '../../src/core/steps.ts'
import { capabilityChecks } from '../../src/diagnostics/doctor/capabilities.ts'
import { installationChecks } from '../../src/diagnostics/doctor/installation.ts'
import { integrityCheck } from '../../src/diagnostics/doctor/integrity.ts'
import { runResultOf } from '../../src/hosts/dsh/settings/run-result.ts'
import { wordingOf } from '../../src/hosts/dsh/web/settings/checks.ts'
import { chordOf, entriesTyped } from '../../src/hosts/dsh/web/settings/labels.ts'
import { configSchema } from '../../src/index.ts'
import { refusal, stoppage } from '../../src/routines/wording.ts'
import { appChoices } from '../../src/settings/app-choices.ts'

test('each check of the doctor has a name and a remedy of its own', () => {
  const patient = { config: configSchema.parse({}), dataDir: '', runtime: { kind: 'windows' } }
  const checks = [...installationChecks(patient), integrityCheck, ...capabilityChecks(patient, false).checks]

  expect(checks.filter(({ name }) => wordingOf({ name }).name === 'checkOther')).toEqual([])
  expect(wordingOf({ name: 'build', code: 'HELPER_BLOCKED' }).remedy).toBe('remedyBlocked')
})

test("a run's end is told by its code and numbers", () => {
  const told = ({ code, message, details }: ToolError) => runResultOf(failure(code, message, details))
  const origin = { title: 'routine', call: {} }
  const error = new ToolError('APP_CRASHED', '"Private" has crashed')
  const inRow = stoppage(
    { where: 'row 7, step 2 of 3 (click)', error, row: 'failed', done: 6, total: 9, lines: [] },
    origin,
  )

  expect(told(inRow).sentences.map(({ blanks }) => blanks)).toEqual([undefined, { step: '2' }, { row: '7' }, undefined])
  expect(told(stepFailure(error, 3, 5, true)).sentences[1]).toEqual({ label: 'runAtStep', blanks: { step: '4' } })
  expect(told(refusal({ kind: 'open', was: 3, done: 1 }, 9, origin)).choices).toEqual(['retryRow', 'skipRow'])
  expect(told(refusal({ kind: 'alike', done: 1 }, 9, origin)).choices).toEqual(['onlyNewRows', 'allRowsAgain'])
  const skipped = 'ok routine 8 of 9 rows done\nskipped: row 3; uncertain whether the app has it'
  expect(runResultOf({ ok: true, text: skipped }).sentences).toEqual([{ label: 'runSkipped', blanks: { rows: '3' } }])
  expect(runResultOf({ ok: true, text: 'ok routine 1 step\n1. ok click effect=none' }).tone).toBe('warning')
})

test("a run's failure has the cause that its card would give, and nothing from the screen", () => {
  const cause = (code: ErrorCode, message: string) => runResultOf(failure(code, message)).sentences[0]

  expect(cause('EXPECTATION_FAILED', 'after set_value [5] edit "Mail", it holds "Private"')).toEqual({
    label: 'cause.valueRefused',
  })
  expect(cause('EXPECTATION_FAILED', '"Saved" did not appear')).toEqual({ label: 'reason.EXPECTATION_FAILED' })
  expect(cause('INVALID_ARGUMENT', 'steps: there is no column "Name"; the columns are "Private"')).toEqual({
    label: 'cause.noColumn',
    blanks: { it: '“Name”' },
  })
})

test.for([
  ['https://user@bank.example/login?next=a,b', ['bank.example']],
  ['www.bank.example/login', ['www.bank.example']],
  ['"C:\\进、销\\a.exe"', ['C:\\进、销\\a.exe']],
  ['微信，支付宝', ['微信', '支付宝']],
  ['Bank, Inc', ['Bank', 'Inc', 'Bank, Inc']],
  [' ', []],
] as const)('%j, typed into a list, is offered as %j', ([typed, entries]) => {
  expect(entriesTyped(typed)).toEqual(entries)
})

test.for([
  [{ code: 'KeyQ', keyCode: 65, ctrlKey: true, altKey: true }, 'ctrl+alt+a'],
  [{ code: 'KeyQ', keyCode: 229, ctrlKey: true }, 'ctrl+q'],
  [{ code: 'F9', keyCode: 120 }, 'f9'],
  [{ code: 'ControlLeft', keyCode: 17, ctrlKey: true }, undefined],
  [{ code: 'Numpad1', keyCode: 97, ctrlKey: true }, undefined],
] as const)('the key press %j is the chord %s', ([press, chord]) => {
  expect(chordOf(press)).toBe(chord)
})

test('an app is offered only under an entry that its windows answer to, and no title is given', () => {
  const app = { pid: 1, name: '记事本', path: 'C:\\Windows\\notepad.exe' }
  const window = { kind: 'normal', title: 'Diary', className: 'Notepad', app }
  const menu = (name: string, id: string) => ({ name, command: `shell:AppsFolder\\${id}` })
  const installed = [
    { name: 'Winword.exe', command: 'C:\\Office\\Winword.exe' },
    menu('Word', 'Microsoft.Office.WINWORD.EXE.15'),
    menu('Notepad', '{1AC14E77}\\notepad.exe'),
    menu('Calculator', 'Microsoft.WindowsCalculator_8wekyb3d8bbwe!App'),
    menu('Unknown', 'com.vendor.app'),
  ]
  const script = { ...window, app: { pid: 2, name: 'Python', path: 'C:\\python.exe', args: ['C:\\Shop\\main.py'] } }

  expect(appChoices({ windows: [window, window, script] }, installed)).toEqual([
    { name: 'main.py', entry: 'C:\\Shop\\main.py', running: true },
    { name: '记事本', entry: 'notepad.exe', running: true },
    { name: 'Calculator', entry: 'Microsoft.WindowsCalculator_8wekyb3d8bbwe!App', running: false },
    { name: 'Word', entry: 'Winword.exe', running: false },
  ])
})
