// When the user does not get the pointer and the foreground back. The helper adds what it can see for itself: menus and other popups.

import { parseKeys, switchesWindow } from '../../core/keys.ts'
import type { HandBack } from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'
import { ancestors, is, isRow } from '../../view/element.ts'
import type { Fields } from '../call/fields.ts'
import { offsetOf } from '../call/fields.ts'
import type { Scene } from '../read/scene.ts'

const MEANT_FOR_THE_FOREGROUND: readonly string[] = ['focus', 'window', 'launch']

/** `sofar` is what the earlier steps of the call have asked for. */
export function afterAction(sofar: HandBack, action: string, args: Fields<'key' | 'dx' | 'dy'>): HandBack {
  if (offsetOf(args)) return { pointer: 'stays', foreground: 'meant' }
  if (MEANT_FOR_THE_FOREGROUND.includes(action) || (action === 'key' && parseKeys(args.key ?? '').some(switchesWindow)))
    return { ...sofar, foreground: 'meant' }
  const isHover = action === 'hover'
  return {
    pointer: isHover ? 'stays' : sofar.pointer,
    foreground: sofar.foreground === 'meant' ? 'meant' : isHover ? 'stays' : 'back',
  }
}

/** Whether the window shows something that would close if it lost the foreground or the pointer. */
export function hasSomethingOpen(scene: Scene): boolean {
  // A grid's current cell counts as focused beside its editor.
  const focused = scene.elements.filter((element) => is(element, 'focused'))
  return scene.elements.some(isOpen) || focused.some((focus) => focus.role === 'menuitem' || isEditorInItem(focus))
}

function isOpen(element: Element): boolean {
  return (
    is(element, 'expanded') &&
    !is(element, 'offscreen') &&
    ['combobox', 'menuitem', 'splitbutton'].includes(element.role)
  )
}

/** A cell that is merely current has a column. The box in which a cell or a name is being edited has none. */
function isEditorInItem(focus: Element): boolean {
  const holdsItems = (parent: Element): boolean =>
    isRow(parent) || ['list', 'tree', 'grid', 'table'].includes(parent.role)
  return ['edit', 'combobox'].includes(focus.role) && focus.column === undefined && ancestors(focus).some(holdsItems)
}
