// Keeps input out of the tabs that Notepad has restored from the user's last session.

import { isDeepStrictEqual } from 'node:util'
import { callStep, ToolError } from '../../core/errors.ts'
import { parseKeys } from '../../core/keys.ts'
import type { KeySpec, WindowInfo } from '../../helper/protocol.ts'
import { label, windowLabel } from '../../view/lines.ts'
import { fold } from '../../view/names.ts'
import {
  HARMLESS_KEYS,
  isEditor,
  isNotepad,
  newTabButtonIn,
  selectedTabIn,
  showsFile,
  tabsIn,
} from '../profiles/notepad.ts'
import type { Place, Scene } from '../read/scene.ts'
import { focusedIn, isWhole } from '../read/scene.ts'
import { byMouse } from '../routes/route.ts'
import type { Uses } from './action.ts'

const TABS_MS = 3000

/** A tab takes input once it was found blank, was opened by `launch`, or was chosen by a click or `select`. */
export async function requireOwnTab(
  context: Uses<'reader' | 'memory'>,
  { scene, element = focusedIn(scene), point }: Place,
  chords?: readonly (readonly KeySpec[])[],
): Promise<void> {
  if (!isNotepad(scene.window) || !scene.elements.some(isEditor)) return
  // The Find box and the buttons of a prompt get their own keys.
  const isElsewhere = element && !point && ['edit', 'button', 'menuitem', 'combobox'].includes(element.role)
  if ((isElsewhere && !isEditor(element)) || chords?.every(isHarmless)) return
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
    const name = fold(file.split('\\').at(-1) ?? '')
    const scene = await sceneWhen(({ window }) => fold(window.title).replace(/^\*/, '').startsWith(`${name} - `))
    const tab = scene && selectedTabIn(scene.elements)
    if (tab) memory.chosenTabs.add(tab.index)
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

function isHarmless(chord: readonly KeySpec[]): boolean {
  return parseKeys(HARMLESS_KEYS).some((harmless) => isDeepStrictEqual(harmless, chord))
}
