import type { Element } from '../../view/element.ts'
import { is } from '../../view/element.ts'
import type { Scene } from './scene.ts'
import { elementAt, focusedIn } from './scene.ts'

/**
 * A window reports no focus once the user has their own window back. Keys for it will still go where they did, so that
 * element stays `focused`: for the actions that name none, and so that no answer tells of a change.
 */
export function keepFocusWhileSetAside(scene: Scene, earlier: Scene | undefined): void {
  if (!earlier || !isSetAside(scene) || focusedIn(scene)) return
  const element = elementAt(scene, focusedIn(earlier)?.index ?? 0)
  if (element && !is(element, 'disabled')) Object.assign(element, { states: [...element.states, 'focused'] })
}

export function isSetAside({ desktop, window }: Scene): boolean {
  return desktop.setAside?.includes(window.id) ?? false
}

/** The text field that has the focus. */
export function fieldInUse(scene: Scene): Element | undefined {
  const focus = focusedIn(scene)
  const isField = focus && ['edit', 'combobox', 'spinner'].includes(focus.role) && focus.column === undefined
  return isField && !is(focus, 'readonly') ? focus : undefined
}
