import { expect, test } from 'vitest'
import { parseKeys, parseModifiers } from '../../src/core/keys.ts'

const plain = (vk: number) => ({ vk })
const extended = (vk: number) => ({ vk, extended: true })
const [CTRL, SHIFT, S] = [plain(0x11), plain(0x10), plain(0x53)]

test.each([
  ['ctrl control Control_L', CTRL],
  ['Control_R', extended(0xa3)],
  ['shift Shift_L', SHIFT],
  ['Shift_R', plain(0xa1)],
  ['alt option Alt_L', plain(0x12)],
  ['Alt_R', extended(0xa5)],
  ['super Super_L meta win windows cmd command', extended(0x5b)],
  ['Return enter', plain(0x0d)],
  ['KP_Enter', extended(0x0d)],
  ['Escape esc', plain(0x1b)],
  ['BackSpace', plain(0x08)],
  ['Delete del', extended(0x2e)],
  ['Insert', extended(0x2d)],
  ['Tab', plain(0x09)],
  ['space', plain(0x20)],
  ['Page_Up Prior pageup', extended(0x21)],
  ['Page_Down Next pagedown', extended(0x22)],
  ['Home', extended(0x24)],
  ['End', extended(0x23)],
  ['Left ArrowLeft', extended(0x25)],
  ['Up ArrowUp', extended(0x26)],
  ['Right ArrowRight', extended(0x27)],
  ['Down ArrowDown', extended(0x28)],
  ['F1', plain(0x70)],
  ['F24', plain(0x87)],
  ['KP_7', plain(0x67)],
  ['Caps_Lock capslock', plain(0x14)],
  ['plus +', { character: '+' }],
  ['minus -', { character: '-' }],
  ['/', { character: '/' }],
  ['\\', { character: '\\' }],
])('%s, in any letter case', (spellings, key) => {
  for (const name of spellings.split(' ').flatMap((name) => [name, name.toUpperCase(), name.toLowerCase()])) {
    expect(parseKeys(name), name).toEqual([[key]])
  }
})

test.each([
  ['ctrl+s', [[CTRL, S]]],
  ['CTRL+S', [[CTRL, S]]],
  ['Ctrl + S', [[CTRL, S]]],
  ['ctrl-s', [[CTRL, S]]],
  ['ｃｔｒｌ＋ｓ', [[CTRL, S]]],
  ['ctrl++', [[CTRL, { character: '+' }]]],
  ['ctrl+-', [[CTRL, { character: '-' }]]],
  ['ctrl+shift+s  s', [[CTRL, SHIFT, S], [S]]],
  ['ctrl+Page Down', [[CTRL, extended(0x22)]]],
  ['alt s', [[plain(0x12)], [S]]],
  ['shift shift', [[SHIFT], [SHIFT]]],
  [' ', [[plain(0x20)]]],
  ['\n', [[plain(0x0d)]]],
])('the chords of %j', (text, chords) => {
  expect(parseKeys(text)).toEqual(chords)
})

test.each([
  ['ctrl+banana', 'key: "banana" is not a key'],
  ['F25', '"F25" is not a key'],
  ['ctrl+', '"ctrl+" is not a key'],
  ['constructor', 'is not a key'],
  ['ctrl c', 'write "ctrl+c"'],
  ['a '.repeat(101), 'the limit is 100 chords'],
])('%j is refused', (text, why) => {
  expect(() => parseKeys(text)).toThrow(why)
})

test('only modifiers can be held', () => {
  for (const text of ['ctrl+shift', 'Ctrl, Shift', 'ctrl shift']) expect(parseModifiers(text)).toEqual([CTRL, SHIFT])
  expect(() => parseModifiers('ctrl+s')).toThrow('modifiers: only ctrl, shift, alt and win')
})
