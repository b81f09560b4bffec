import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { rulingOn } from '../../src/core/policy.ts'
import { subjectOfWindow } from '../../src/desktop/permit.ts'
import { hostedApp, INTERPRETERS } from '../../src/desktop/profiles/interpreters.ts'
import { aWindow } from '../support/sample-windows.ts'

/** A command line, with / for each backslash. */
function subjectOf(line: string, pid = 1) {
  const [exe, ...args] = line.split(' ').map((arg) => arg.replace(/(?<=[^/ ])\//g, '\\'))
  return subjectOfWindow(aWindow(pid, exe, { app: { args } }))
}

const LASTING = {
  'dotnet C:/a/Orders.dll --key hunter2': 'Orders.dll',
  'dotnet exec --runtimeconfig C:/x.json --depsfile C:/y.dll C:/a/Orders.exe': 'Orders.exe',
  'javaw -Xmx1g -Dpassword=hunter2 --add-opens a=b -jar C:/a/shop.jar hunter2': 'shop.jar',
  'java -cp C:/a/x.jar;C:/a/y.jar com.acme.Main hunter2': 'java com.acme.Main',
  'pythonw -u -X utf8 -W ignore C:/a/main.pyw --password hunter2': 'main.pyw',
  'python3.12 C:/a/main.py': 'main.py',
  'wish86t -encoding utf-8 C:/a/chess.tcl': 'chess.tcl',
  'node --require C:/hook.js --inspect=9 C:/a/app.js': 'app.js',
  'electron C:/a/notes': 'electron notes',
  'mshta C:/a/form.hta': 'form.hta',
  'wscript //B C:/a/ask.vbs': 'ask.vbs',
  'AutoHotkey64 /restart C:/a/keys.ahk': 'keys.ahk',
  'mmc C:/Windows/services.msc /s': 'services.msc',
  'rundll32 C:/a/viewer.dll,Show hunter2': 'viewer.dll',
  'rundll32 C:/Windows/shell32.dll,Control_RunDLL C:/Windows/intl.cpl,,2': 'intl.cpl',
}

const PASSING = {
  'python main.py hunter2': 'main.py',
  'python /main.py': 'main.py',
  'python -m idlelib hunter2': 'python idlelib',
  'python -umhttp.server': 'python http.server',
  'java Main hunter2': 'java Main',
  'java -cp C:/a/x.jar;lib Main': 'java Main',
  'java -jar shop.jar': 'shop.jar',
  'python -c hunter2': undefined,
  'node -e hunter2': undefined,
  'node --eval=x hunter2': undefined,
  'electron --token hunter2 C:/a/app': undefined,
  'java @C:/args hunter2': undefined,
  'java --unheard-of hunter2 Main': undefined,
  'mshta https://example.com/hunter2.hta': undefined,
  'dotnet run hunter2': undefined,
  python: undefined,
}

test.each(Object.entries(LASTING))('%s is %s in any process', (line, name) => {
  const subject = subjectOf(line)
  expect(subject).toMatchObject({ id: subjectOf(line, 2).id, passing: false })
  expect(subject.names[0]).toBe(name)
  expect(subjectOf(line.replace(/C:\/(a|Windows)/g, 'C:/b')).id).not.toBe(subject.id)
  expect(JSON.stringify(subject)).not.toContain('hunter2')
})

test.each(Object.entries(PASSING))('%s is approved only for its process', (line, name) => {
  const subject = subjectOf(line)
  expect(subject.passing).toBe(true)
  expect(subject.id).not.toBe(subjectOf(line, 2).id)
  expect(subject.names[0]).toBe(name ?? `${line.split(' ')[0]}.exe`)
  expect(JSON.stringify(subject)).not.toContain('hunter2')
})

test("a Store interpreter's id does not cover its scripts, and unread arguments name nothing", () => {
  const app = { pid: 1, name: 'Python', path: 'C:\\python.exe', aumid: 'Python!App' }
  const ids = ['a', 'b'].map(
    (name) => subjectOfWindow(aWindow(1, '', { app: { ...app, args: [`C:\\${name}.py`] } })).id,
  )
  expect(new Set(ids).size).toBe(2)
  expect(hostedApp(app)).toEqual({ id: expect.stringMatching(/^process 1 /), passing: true })
  expect(hostedApp({ ...app, path: 'C:\\pythonista.exe' })).toBeUndefined()
})

test.each([
  ['python C:/a/shop.py', { allowApps: ['shop.py'] }, 'allowed'],
  ['python C:/a/shop.py', { allowApps: ['c:/a/shop.py'] }, 'allowed'],
  ['python C:/a/shop.py', { allowApps: ['python'] }, 'allowed'],
  ['python C:/a/bank.py', { allowApps: ['shop.py'] }, 'ask'],
  ['python shop.py', { allowApps: ['c:/a/shop.py'] }, 'ask'],
  ['python C:/a/excel.py', { allowApps: ['excel'] }, 'ask'],
  ['python C:/a/excel', { allowApps: ['excel'] }, 'ask'],
  ['python -m excel', { allowApps: ['excel'] }, 'ask'],
  ['python C:/a/bank.py', { allowApps: ['python'], denyApps: ['bank'] }, 'denied'],
  ['python bank.py', { allowApps: ['python'], denyApps: ['C:\\a\\bank.py'] }, 'denied'],
  ['python C:/b/bank.py', { allowApps: ['python'], denyApps: ['C:\\a\\bank.py'] }, 'allowed'],
  ['python C:/a/shop.py', { allowApps: ['shop.py'], denyApps: ['python'] }, 'denied'],
  ['dotnet C:/a/KeePass.dll', { allowApps: ['*'] }, 'denied'],
])('%s under %j is %s', (line, lists, kind) => {
  expect(rulingOn({ denyApps: [], ...lists }, subjectOf(line)).kind).toBe(kind)
})

test('the helper reads the arguments of just these interpreters', () => {
  const source = readFileSync(new URL('../../helper/Windows/CommandLine.cs', import.meta.url), 'utf8')
  expect(source).toContain(`@"^(${INTERPRETERS.map(([exe]) => exe.source.slice(1, -1)).join('|')})$"`)
})
