import { invalid } from '../../core/errors.ts'
import type { KeySpec } from '../../helper/protocol.ts'

// biome-ignore format: a table
const NAMES: Readonly<Record<number, string>> = {
  8: 'Backspace', 9: 'Tab', 13: 'Enter', 16: 'Shift', 17: 'Control', 18: 'Alt', 27: 'Escape', 32: 'Space', 33: 'PageUp',
  34: 'PageDown', 35: 'End', 36: 'Home', 37: 'ArrowLeft', 38: 'ArrowUp', 39: 'ArrowRight', 40: 'ArrowDown', 45: 'Insert',
  46: 'Delete', 91: 'Meta', 92: 'MetaRight', 93: 'ContextMenu', 161: 'ShiftRight', 163: 'ControlRight', 165: 'AltRight',
}

/** A chord as Playwright spells it. */
export function chordName(chord: readonly KeySpec[]): string {
  return chord.map(keyName).join('+')
}

function keyName(key: KeySpec): string {
  if ('character' in key) {
    if (/^[!-~]$/.test(key.character)) return key.character
    throw invalid('key', 'only the characters of a US keyboard can be pressed; use type for text')
  }
  const { vk } = key
  if (vk >= 48 && vk <= 57) return `Digit${String.fromCharCode(vk)}`
  if (vk >= 65 && vk <= 90) return `Key${String.fromCharCode(vk)}`
  if (vk >= 112 && vk <= 123) return `F${vk - 111}`
  const name = NAMES[vk]
  if (!name) throw invalid('key', 'keypad, lock and media keys, and those above F12, cannot be sent to a page')
  return name
}
