import { describe, expect, test } from 'vitest'
import type { WindowInfo } from '../../src/helper/protocol.ts'
import { launchedWindow } from '../../src/view/launching.ts'
import { blockingDialog, popupsOf, windowsOfApp } from '../../src/view/windows.ts'
import { aDesktop, aWindow } from '../support/sample-windows.ts'

const ids = (windows: readonly WindowInfo[]): number[] => windows.map(({ id }) => id)

describe('naming an app', () => {
  const desktop = aDesktop(
    aWindow(1, 'chrome', { title: 'Notepad tips - Google Chrome', app: { name: 'Google Chrome' } }),
    aWindow(2, 'Notepad', { title: 'Untitled' }),
    aWindow(3, 'CalculatorApp', { title: 'Rechner', app: { aumid: 'Microsoft.WindowsCalculator_8wekyb3d8bbwe!App' } }),
    aWindow(4, 'Notepad', { kind: 'popup' }),
    aWindow(5, 'explorer', { kind: 'taskbar' }),
    aWindow(6, '', { title: 'Protected', app: { path: '' } }),
  )

  test.each<[string, number[]]>([
    ['notepad', [2]],
    ['ＮＯＴＥＰＡＤ.exe', [2]],
    ['记事本', [2]],
    ['c:\\apps\\notepad.exe', [2]],
    ['google', [1]],
    ['tips', [1]],
    ['calc', [3]],
    ['计算器', [3]],
    ['microsoft.windowscalculator_8wekyb3d8bbwe!app', [3]],
    ['protected', [6]],
    ['tray', [5]],
    ['explorer', []],
    ['.exe', []],
    [' ', []],
  ])('%j means %j', (app, expected) => {
    expect(ids(windowsOfApp(desktop, app))).toEqual(expected)
  })
})

test('the innermost dialog blocks, and so does an ownerless one of the same thread', () => {
  const main = aWindow(1, 'a', { enabled: false })
  const outer = aWindow(2, 'a', { owner: 1, enabled: false })
  expect(blockingDialog(aDesktop(aWindow(3, 'a', { owner: 2 }), outer, main), main)?.id).toBe(3)
  expect(blockingDialog(aDesktop(aWindow(9, 'b'), aWindow(4, 'a', { thread: 1 }), main), main)?.id).toBe(4)
  expect(blockingDialog(aDesktop(aWindow(9, 'b'), main), main)).toBeUndefined()
})

test("a popup belongs to its nearest owner, or else to its thread's frontmost window", () => {
  const main = aWindow(1, 'a')
  const dialog = aWindow(2, 'a', { thread: 1, owner: 1 })
  const popup = (id: number, owner: number): WindowInfo => aWindow(id, 'a', { kind: 'popup', thread: 1, owner })
  const desktop = aDesktop(popup(5, 0), popup(4, 2), popup(3, 1), dialog, main)
  expect(ids(popupsOf(desktop, main))).toEqual([3])
  expect(ids(popupsOf(desktop, dialog))).toEqual([4, 5])
})

describe('the window of a launch', () => {
  const other = aWindow(1, 'mail')
  const editor = aWindow(2, 'editor', { title: 'a.txt' })
  const before = aDesktop(other, editor)

  test("is its process's, though another app's is newer", () => {
    const now = aDesktop(aWindow(8, 'updater'), aWindow(7, 'javaw'), other, editor)
    expect(launchedWindow({ before, pid: 7, app: 'Ledger' }, now)).toMatchObject({ window: { id: 7 }, tie: 'started' })
    expect(launchedWindow({ before, pid: 0, app: 'Ledger' }, now)).toMatchObject({ window: { id: 8 }, tie: 'none' })
  })

  test('may be that of a running app, which came forward or took the file', () => {
    const now = aDesktop({ ...editor, title: 'b.txt - Editor' }, other)
    expect(launchedWindow({ before, pid: 0, file: 'C:\\b.txt' }, now)?.tie).toBe('started')
    expect(launchedWindow({ before, pid: 7, app: 'editor' }, now)?.tie).toBe('running')
    expect(launchedWindow({ before, pid: 0, file: 'C:\\c.txt' }, now)).toBeUndefined()
  })

  test('is not an untouched one of the same app while a new process is starting', () => {
    expect(launchedWindow({ before, pid: 7, app: 'mail' }, before)).toBeUndefined()
    expect(launchedWindow({ before, pid: 0, app: 'mail' }, before)?.tie).toBe('running')
  })
})
