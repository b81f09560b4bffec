// Keeps input out of the tabs that Notepad has restored from the user's last session.

import { isDeepStrictEqual } from 'node:util'
import { callStep, ToolError } from '../../core/errors.ts'
import { parseKeys } from '../../core/keys.ts'
import type { KeySpec, WindowInfo } from '../../helper/protocol.ts'
import { titlesOfFile } from '../../view/launching.ts'
import { label, windowLabel } from '../../view/lines.ts'
import { fold } from '../../view/names.ts'
import {
  HARMLESS_KEYS,
  hasUnsavedChanges,
  isEditMenu,
  isEditor,
  isNotepad,
  LEAVING_KEYS,
  newTabButtonIn,
  selectedTabIn,
  showsFile,
  showsNotepad,
  TAB_KEYS,
  tabsIn,
  tabTitleOf,
} from '../profiles/notepad.ts'
import type { Found, Place, Scene } from '../read/scene.ts'
import { focusedIn, isWhole } from '../read/scene.ts'
import { byMouse } from '../routes/route.ts'
import type { Uses } from './action.ts'

const TABS_MS = 3000

type Chord = readonly KeySpec[]

/** A tab takes input once it was found blank, was opened by `launch`, or was chosen by a click or `select`. */
export async function requireOwnTab(
  context: Uses<'reader' | 'memory'>,
  { scene, element = focusedIn(scene), point }: Place,
  chords?: readonly Chord[],
): Promise<void> {
  if (!showsNotepad(scene.window, scene.elements)) return
  if (chords) requireOneTab(context, scene, chords)
  // The Find box and the buttons of a prompt get their own keys.
  const isElsewhere = element && !point && ['edit', 'button', 'menuitem', 'combobox'].includes(element.role)
  if (isElsewhere && !isEditor(element) && !chords?.some(among(TAB_KEYS))) return
  if (chords?.every(among(HARMLESS_KEYS))) return
  // Before it had tabs, Notepad restored nothing.
  if (isWhole(scene) && tabsIn(scene.elements).length === 0 && !newTabButtonIn(scene.elements)) return

  const tab = selectedTabIn(scene.elements)
  if (tab && context.memory.chosenTabs.has(tab.index)) return
  if (await isBlank(context, scene)) return void (tab && context.memory.chosenTabs.add(tab.index))
  const choose = callStep(tab ? { action: 'select', element_index: tab.index } : { action: 'observe' })
  throw new ToolError('NOT_SETTABLE', `${tab ? label(tab) : windowLabel(scene.window)} may be the user's own work`, {
    next: `${callStep({ action: 'key', key: 'ctrl+n' })} for a new tab; only if the user wants this one changed, ${choose} first`,
  })
}

/** The commands of the Edit menu change the text as keys do. */
export async function requireOwnTabForMenu(
  context: Uses<'reader' | 'memory'>,
  { scene, element }: Found,
): Promise<void> {
  if (isEditMenu(element)) await requireOwnTab(context, { scene, element: scene.elements.find(isEditor) })
}

/** Which tab comes to the front is known only afterwards. */
function requireOneTab({ memory }: Uses<'memory'>, { elements }: Scene, chords: readonly Chord[]): void {
  const leaves = chords.findIndex(among(LEAVING_KEYS))
  if (leaves < 0 || chords.slice(leaves + 1).every(among(HARMLESS_KEYS))) return
  if (tabsIn(elements).every(({ index }) => memory.chosenTabs.has(index))) return
  throw new ToolError('NOT_SETTABLE', "the later keys would go to another tab, which may be the user's own work", {
    next: 'end the call with the key that leaves the tab',
  })
}

/** Leaves a launched Notepad on the file that was asked for, or else on a blank tab. Returns notes for the answer. */
export async function openOwnTab(
  context: Uses<'reader' | 'memory' | 'sender' | 'timer'>,
  window: WindowInfo,
  file: string | undefined,
): Promise<string[]> {
  if (!isNotepad(window)) return []
  const { reader, memory, sender, timer } = context
  const first = await reader.scene(await reader.desktop(), window)
  const sceneWhen = (test: (scene: Scene) => boolean | Promise<boolean>): Promise<Scene | undefined> =>
    timer.poll(TABS_MS, async () => {
      const scene = await reader.reread(first)
      return selectedTabIn(scene.elements) && (await test(scene)) ? scene : undefined
    })
  if (file !== undefined) {
    const scene = await sceneWhen(({ window }) => titlesOfFile(file).includes(fold(tabTitleOf(window))))
    const tab = scene && selectedTabIn(scene.elements)
    if (!tab || memory.chosenTabs.has(tab.index)) return []
    if (hasUnsavedChanges(scene.window)) return ['note: its tab was restored with changes that the user has not saved']
    memory.chosenTabs.add(tab.index)
    return []
  }
  const scene = await sceneWhen(({ elements }) => elements.some(isEditor))
  const element = scene?.window.enabled ? newTabButtonIn(scene.elements) : undefined
  if (!scene || !element || (await isBlank(context, scene))) return []
  const route = byMouse()
  await sender.send(route, await sender.getReady(route, { scene, element }))
  const isOpen = await sceneWhen((now) => isBlank(context, now))
  return isOpen ? ["note: a new tab was opened, since the others are the user's"] : []
}

async function isBlank({ reader }: Uses<'reader'>, { window, elements }: Scene): Promise<boolean> {
  const editor = elements.find(isEditor)
  return editor !== undefined && !showsFile(window) && /^\r?$/.test((await reader.wholeValue(editor)) ?? '?')
}

function among(keys: string): (chord: Chord) => boolean {
  const known = parseKeys(keys)
  return (chord) => known.some((other) => isDeepStrictEqual(other, chord))
}
