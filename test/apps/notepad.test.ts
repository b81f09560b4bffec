// A stand-in for the tree of Windows 11's Notepad, whose tabs keep their own text.
import { expect, test } from 'vitest'
import type { RecordedNode } from '../../src/helper/recording.ts'
import { replayedNotepad } from './support/notepad.ts'

const DIARY = { name: 'Dear diary', text: 'Dear diary, unsaved' }

test('launch opens a new tab beside a restored one, and text goes there', async () => {
  const notepad = replayedNotepad([DIARY], { running: false })
  expect(await notepad.call({ action: 'launch', app: 'Notepad' })).toContain('a new tab was opened')
  expect(await notepad.call({ action: 'type', text: 'one' })).toContain('effect=confirmed')
  expect(await notepad.call({ action: 'type', text: ' two' })).toContain('effect=confirmed')
  expect(notepad.texts()).toEqual([DIARY.text, 'one two'])
})

test.each([
  ['a blank tab', { name: 'Untitled', text: '' }, 1],
  ["an empty file of the user's", { name: 'todo.txt', text: '' }, 2],
])('launch onto %s', async (_, tab, count) => {
  const notepad = replayedNotepad([tab], { running: false })
  await notepad.call({ action: 'launch', app: 'Notepad' })
  await notepad.call({ action: 'type', text: 'mine' })
  expect(notepad.texts()).toEqual([...Array(count - 1).fill(''), 'mine'])
})

test('the file that launch opens takes text, and a tab that is restored late does not', async () => {
  const notepad = replayedNotepad([DIARY], { running: false, files: { 'list.txt': 'milk' } })
  await notepad.call({ action: 'launch', app: 'Notepad', file: 'C:\\list.txt' })
  await notepad.call({ action: 'type', text: ', eggs' })
  notepad.addTab({ name: 'Late', text: 'late work' })
  expect(await notepad.call({ action: 'type', text: '!' })).toMatch(/^NOT_SETTABLE/)
  expect(notepad.texts()).toEqual([DIARY.text, 'milk, eggs', 'late work'])
})

test.each([
  { action: 'type', text: 'x' },
  { action: 'type', text: 'x', target: 'Text editor' },
  { action: 'paste', text: 'x' },
  { action: 'set_value', target: 'Text editor', value: 'x' },
  { action: 'key', key: 'ctrl+a Delete' },
  { action: 'key', key: 'ctrl+w' },
  { action: 'key', key: 'ctrl+w', target: 'Add New Tab' },
  { action: 'menu', target: 'Edit > Paste' },
])('%j sends nothing to a tab that was merely in front', async (call) => {
  const notepad = replayedNotepad([DIARY])
  await notepad.call({ action: 'hover', target: 'tab:Dear diary*' })
  expect(await notepad.call(call)).toMatch(/^NOT_SETTABLE: .*tab "Dear diary.*dispatch=not_sent.*ctrl\+n/)
  expect([notepad.texts(), notepad.app.keys]).toEqual([[DIARY.text], []])
})

test('both ways out of the refusal work', async () => {
  const notepad = replayedNotepad([DIARY])
  await notepad.call({ action: 'key', key: 'ctrl+n' })
  await notepad.call({ action: 'type', text: 'new' })
  await notepad.call({ action: 'select', target: 'tab:Dear diary*' })
  await notepad.call({ action: 'type', text: '.' })
  expect(notepad.texts()).toEqual([`${DIARY.text}.`, 'new'])
})

test('the Find box takes text in any tab', async () => {
  const notepad = replayedNotepad([DIARY])
  const box: RecordedNode = { ControlType: 'Edit', Name: 'Find' }
  notepad.tree.Children?.push(box)
  expect(await notepad.call({ action: 'type', target: 'Find', text: 'diary' })).toContain('effect=confirmed')
  expect(notepad.texts()).toEqual([DIARY.text])
})

test('a bare read gives the whole text, and find reaches its end', async () => {
  const text = `${'word '.repeat(1000)}END`
  const notepad = replayedNotepad([{ name: 'long.txt', text }])
  expect(await notepad.call({ action: 'read' })).toContain(`characters 0-5003 of 5003\n|${text}`)
  expect(await notepad.call({ action: 'find', text: 'END' })).toContain('offset 5000 of')
})

test.each([{ key: 'ctrl+Tab ctrl+a Delete' }, { key: 'ctrl+1 x' }, { key: 'ctrl+w', repeat: 2 }])(
  "%j does not go on from the agent's tab into the user's",
  async (keys) => {
    const notepad = replayedNotepad([DIARY, { name: 'Untitled', text: '' }])
    expect(await notepad.call({ action: 'key', ...keys })).toMatch(/^NOT_SETTABLE.*another tab/)
    expect(notepad.app.keys).toEqual([])
    expect(await notepad.call({ action: 'key', key: 'ctrl+s ctrl+w' })).toMatch(/^ok/)
  },
)

test.each([
  ['has unsaved changes', '*list.txt', false],
  ['has a similar name', 'list - Copy', false],
  ['hides its extension', 'list', true],
])('launch with a file, onto a tab that %s', async (_, name, takesText) => {
  const notepad = replayedNotepad([{ name, text: 'milk' }], { running: false })
  await notepad.call({ action: 'launch', app: 'Notepad', file: 'C:\\list.txt' })
  await notepad.call({ action: 'type', text: '!' })
  expect(notepad.texts()).toEqual([takesText ? 'milk!' : 'milk'])
})

test('a Notepad that tells no app id is known by its editor', async () => {
  const notepad = replayedNotepad([DIARY])
  for (const window of notepad.app.windows)
    window.info = { ...window.info, app: { ...window.info.app, aumid: undefined } }
  expect(await notepad.call({ action: 'type', text: 'x' })).toMatch(/^NOT_SETTABLE/)
})
