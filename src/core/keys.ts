import type { KeySpec } from '../helper/protocol.ts'
import { quote } from '../view/quote.ts'
import { invalid } from './errors.ts'

const MAX_CHORDS = 100

/** Virtual keys with their spellings, which are compared without case, `_` and `-`. */
const PLAIN_KEYS = {
  8: 'backspace bksp',
  9: 'tab',
  13: 'return enter',
  16: 'shift shiftl shiftleft lshift',
  17: 'ctrl control ctrll controll controlleft lctrl',
  18: 'alt option altl altleft lalt',
  19: 'pause',
  20: 'capslock',
  27: 'escape esc',
  32: 'space spacebar',
  106: 'kpmultiply multiply',
  107: 'kpadd add',
  109: 'kpsubtract subtract',
  110: 'kpdecimal decimal',
  145: 'scrolllock',
  161: 'shiftr shiftright rshift',
}

/** Without the extended flag these arrive as their twins on the keypad, or on the left. */
const EXTENDED_KEYS = {
  13: 'kpenter numpadenter',
  33: 'pageup prior pgup',
  34: 'pagedown next pgdn',
  35: 'end',
  36: 'home',
  37: 'left arrowleft leftarrow',
  38: 'up arrowup uparrow',
  39: 'right arrowright rightarrow',
  40: 'down arrowdown downarrow',
  44: 'printscreen print prtsc',
  45: 'insert ins',
  46: 'delete del',
  91: 'win windows super superl meta metal metaleft cmd command lwin',
  92: 'superr metar metaright rwin',
  93: 'apps menu contextmenu',
  111: 'kpdivide divide',
  144: 'numlock',
  163: 'ctrlr controlr controlright rctrl',
  165: 'altr altright ralt altgr',
  173: 'volumemute',
  174: 'volumedown',
  175: 'volumeup',
  179: 'mediaplaypause',
}

// biome-ignore format: a table
const CHARACTER_NAMES = {
  plus: '+', minus: '-', equal: '=', equals: '=', comma: ',', period: '.', slash: '/', backslash: '\\', semicolon: ';',
  apostrophe: "'", grave: '`', bracketleft: '[', bracketright: ']', asterisk: '*', underscore: '_', colon: ':', question: '?',
}

const BLANK_KEYS: ReadonlyMap<string, number> = new Map(Object.entries({ ' ': 32, '\t': 9, '\n': 13 }))

const MODIFIER_KEYS: ReadonlySet<number> = new Set([16, 17, 18, 91, 92, 161, 163, 165])

const NAMED_KEYS: ReadonlyMap<string, KeySpec> = new Map<string, KeySpec>([
  ...spellings(PLAIN_KEYS, {}),
  ...spellings(EXTENDED_KEYS, { extended: true }),
  ...Object.entries(CHARACTER_NAMES).map(([name, character]): [string, KeySpec] => [name, { character }]),
])

/** `"ctrl+a Delete"` gives two chords. A capital letter does not imply Shift. */
export function parseKeys(text: string, field = 'key'): KeySpec[][] {
  const chords = text
    .normalize('NFKC')
    .replace(/\b(page|caps|num|scroll|print|arrow) (up|down|left|right|lock|screen)\b/gi, '$1$2')
    .replace(/([^\s+])\s*\+\s*(?=\S)/g, '$1+')
    .trim()
    .split(/\s+/)
  if (chords.length > MAX_CHORDS) throw invalid(field, `the limit is ${MAX_CHORDS} chords`)
  const blank = BLANK_KEYS.get(text)
  if (blank) return [[{ vk: blank }]]
  // Alt and Win do something when tapped. Tapping Ctrl or Shift and then "c" would type a letter that nobody meant.
  if (field === 'key' && /^(ctrl|control|shift)$/i.test(chords[0] ?? '') && new Set(chords).size > 1) {
    throw invalid(field, `spaces separate chords; for keys held together write ${quote(chords.join('+'), 40)}`)
  }
  return chords.map((chord) => {
    // A separator needs a key on each side, so that "ctrl++" ends in the plus key.
    const separator = /^(ctrl|alt|shift|win)-./i.test(chord) ? /(?<=[^+-])[+-](?=.)/ : /(?<=[^+])\+(?=.)/
    return chord.split(separator).map((name) => parseKey(name, field))
  })
}

export function parseModifiers(text: string | undefined): KeySpec[] {
  const keys = text === undefined ? [] : parseKeys(text.replaceAll(',', ' '), 'modifiers').flat()
  if (keys.every((key) => 'vk' in key && MODIFIER_KEYS.has(key.vk))) return keys
  throw invalid('modifiers', 'only ctrl, shift, alt and win can be held')
}

/** Whether Windows itself answers the chord, by bringing up another window. */
export function switchesWindow(chord: readonly KeySpec[]): boolean {
  const has = keysOf(chord)
  const [ctrl, alt] = [has(17, 163), has(18, 165)]
  return has(91, 92) || ((ctrl || alt) && has(27)) || (alt && has(9, 115))
}

export function pastes(chord: readonly KeySpec[]): boolean {
  const has = keysOf(chord)
  return (has(17, 163) && has(86)) || (has(16, 161) && has(45))
}

function keysOf(chord: readonly KeySpec[]): (...anyOf: number[]) => boolean {
  return (...anyOf) => chord.some((key) => 'vk' in key && anyOf.includes(key.vk))
}

function parseKey(name: string, field: string): KeySpec {
  // These have the same virtual key in every layout, even in one that has no Latin letters.
  if (/^[a-z0-9]$/i.test(name)) return { vk: name.toUpperCase().charCodeAt(0) }
  if (name.length === 1) return { character: name }
  const plain = name.toLowerCase().replace(/[_-]/g, '')
  const [, functionKey] = /^f([1-9]|1\d|2[0-4])$/.exec(plain) ?? []
  if (functionKey) return { vk: 111 + Number(functionKey) }
  const [, digit] = /^(?:kp|numpad)(\d)$/.exec(plain) ?? []
  if (digit) return { vk: 96 + Number(digit) }
  const key = NAMED_KEYS.get(plain)
  if (!key)
    throw invalid(
      field,
      `${quote(name, 40)} is not a key; use a name such as Return, Tab, F5 or Page_Down, or type for text`,
    )
  return key
}

function spellings(table: Record<number, string>, flags: { extended?: boolean }): [string, KeySpec][] {
  return Object.entries(table).flatMap(([vk, names]) =>
    names.split(' ').map((name): [string, KeySpec] => [name, { vk: Number(vk), ...flags }]),
  )
}
