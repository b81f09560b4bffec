import { expect, test } from 'vitest'
import { installedNames, matchInstalled } from '../../src/view/launching.ts'

const exe = { name: 'notepad.exe', command: 'C:\\Windows\\System32\\notepad.exe' }
const store = { name: 'Notepad', command: 'shell:AppsFolder\\Microsoft.WindowsNotepad_8wekyb3d8bbwe!App' }
const listed = { name: 'Acme Ledger', command: 'shell:AppsFolder\\{6D809377}\\Acme\\books.exe' }
const shortcut = { name: 'Acme Ledger', command: 'C:\\Start\\Acme Ledger.lnk' }
const viewer = { name: 'Acme Viewer', command: 'C:\\Start\\Acme Viewer.lnk' }
const uninstaller = { name: 'Uninstall Acme Viewer', command: 'C:\\Start\\Uninstall Acme Viewer.lnk' }
const installed = [exe, store, listed, shortcut, viewer, uninstaller]

test.each([
  ['NOTEPAD', [store]],
  ['记事本', [exe]],
  ['microsoft.windowsnotepad_8wekyb3d8bbwe!app', [store]],
  ['books', [listed]],
  ['acme ledger', [shortcut]],
  ['acme', [shortcut, viewer]],
  ['viewer', [viewer]],
  ['Uninstall Acme Viewer', [uninstaller]],
  ['ledg', []],
  ['.exe', []],
])('%s', (app, expected) => {
  expect(matchInstalled(installed, app)).toEqual(expected)
})

test('each installed app is listed once, by a name that launches it', () => {
  const registered = ['books.exe', 'wordpad.exe'].map((name) => ({ name, command: `C:\\Apps\\${name}` }))
  const all = [...installed, ...registered, { name: 'tool.exe', command: 'C:\\tool.exe', console: true }]
  const names = installedNames(all)
  expect(names).toEqual(['Acme Ledger', 'Acme Viewer', 'Notepad', 'Uninstall Acme Viewer', 'wordpad.exe'])
  expect(names.map((name) => matchInstalled(all, name).length)).toEqual([1, 1, 1, 1, 1])
  expect(installedNames(all, 'BOOK')).toEqual(['Acme Ledger'])
})

test('a file goes to the exe of a Store app that has one', () => {
  expect(matchInstalled(installed, 'notepad', true)).toEqual([exe])
  expect(matchInstalled([store], 'notepad', true)).toEqual([store])
})
