// What `set_value` does with `file`: it answers an Open or Save dialog.

import { existsSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import type { Outcome } from '../../core/answer.ts'
import { phrase } from '../../core/consent/wording.ts'
import { alreadySent, invalid, ToolError } from '../../core/errors.ts'
import { quotePath } from '../../core/files.ts'
import { EXPECT_MS } from '../../core/judge.ts'
import type { WindowInfo } from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'
import { isDialog, windowLabel } from '../../view/lines.ts'
import { plural } from '../../view/quote.ts'
import { findWindow } from '../../view/windows.ts'
import type { Plan } from '../actor.ts'
import type { ActingArgs, PlaceArgs } from '../call/fields.ts'
import { forPrograms } from '../call/paths.ts'
import { appAndWindow } from '../permit.ts'
import type { FileDialog } from '../profiles/file-dialog.ts'
import { fileDialogOf } from '../profiles/file-dialog.ts'
import type { Scene } from '../read/scene.ts'
import type { SavedFile } from '../verify/saved-file.ts'
import { SaveWatch } from '../verify/saved-file.ts'
import type { Snapshot } from '../verify/snapshot.ts'
import type { Uses } from './action.ts'

const LEFT_CLICK = { kind: 'click', count: 1, button: 'left', modifiers: [], holdMs: 0 } as const

type Answering = Uses<'actor' | 'files' | 'runtime' | 'timer' | 'config'>

/** `entering` gives the plan that puts a text into a field and reads it back. */
export async function answerFileDialog(
  context: Answering,
  args: PlaceArgs & ActingArgs,
  file: string,
  entering: (field: Element, text: string) => Plan,
): Promise<Outcome> {
  const { actor, runtime } = context
  const { scene, dialog } = await awaitDialog(context, args)
  const { path, saves } = await approved(context, file, scene.window, dialog)
  const plan = entering(dialog.nameBox, forPrograms(runtime, file, path))
  await actor.actOn({}, { scene, element: dialog.nameBox }, { verb: 'set_value', plan: () => plan })
  try {
    return await accept(context, { window_id: scene.window.id, expect: args.expect }, path, saves)
  } catch (error) {
    throw alreadySent(error, 'sent')
  }
}

/** An app takes a while to show it. */
async function awaitDialog(
  { actor, timer }: Answering,
  args: PlaceArgs,
): Promise<{ scene: Scene; dialog: FileDialog }> {
  let window = ''
  const look = async (): Promise<{ scene: Scene; dialog: FileDialog } | undefined> => {
    const { scene } = await actor.locate(args, { acting: true })
    const dialog = fileDialogOf(scene.window, scene.elements)
    window = windowLabel(scene.window)
    return dialog && { scene, dialog }
  }
  const found = await timer.poll(EXPECT_MS, look, 150)
  if (found) return found
  throw new ToolError('NOT_SETTABLE', `${window} is not an Open or Save dialog of Windows`, {
    next: "open that dialog first; in an app's own dialog, give the path as value",
  })
}

/** Where the dialog does not tell its kind, a file that is not there yet can only be meant for saving. */
async function approved(
  { files }: Answering,
  file: string,
  window: WindowInfo,
  { kind }: FileDialog,
): Promise<{ path: string; saves: boolean }> {
  const app = appAndWindow(window)
  if (kind === 'open') return { path: await files.toRead(file, phrase('fileForOpenDialog', { app })), saves: false }
  const path = await files.toWrite(file, phrase(kind === 'save' ? 'fileForSaveDialog' : 'fileForDialog', { app }))
  if (!existsSync(dirname(path))) throw invalid('file', `the folder ${quotePath(dirname(path))} does not exist`)
  const found = statSync(path, { throwIfNoEntry: false })
  if (found?.isDirectory()) throw invalid('file', `${quotePath(path)} is a folder`)
  return { path, saves: kind === 'save' || !found }
}

async function accept(
  context: Answering,
  args: PlaceArgs & ActingArgs,
  path: string,
  saves: boolean,
): Promise<Outcome> {
  const { actor, timer, config } = context
  const { scene, dialog } = await awaitDialog(context, args)
  const watch = new SaveWatch(path, timer)
  let saved: SavedFile | undefined
  let question: WindowInfo | undefined
  const isOpen = ({ desktop }: Snapshot): boolean => findWindow(desktop, scene.window.id) !== undefined

  const holds = async (after: Snapshot): Promise<boolean | undefined> => {
    question = after.opened.find(isDialog)
    if (!isOpen(after) && watch.hasBegun) saved = await timer.poll(config.timeoutMs, async () => watch.look())
    if (saved) return true
    // A question that the call expects is for the next step to answer.
    if (question && args.expect !== undefined) return undefined
    // That a dialog has closed does not show that the app has opened the file.
    return isOpen(after) || saves ? false : undefined
  }
  const complaint = (after: Snapshot): string => {
    const state = `${quotePath(path)} is not ${saves ? 'saved' : 'opened'}`
    if (question) return `${windowLabel(question)} opened, and ${state} yet`
    if (isOpen(after)) return `the dialog is still open, and ${state}`
    return `the dialog closed, but ${quotePath(path)} ${watch.hasBegun ? 'is still being written' : 'was not written'}`
  }
  const plan: Plan = {
    intent: LEFT_CLICK,
    item: dialog.accept,
    readBack: { holds, complaint },
    patienceMs: saves ? config.timeoutMs : EXPECT_MS,
    // The button alone would not show what became of the dialog.
    alsoWatch: [],
  }
  try {
    const { lines, image } = await actor.actOn(args, { scene }, { verb: 'set_value', plan: () => plan })
    return { lines: lines.toSpliced(1, 0, ...resultOf(path, saved, saves, dialog)), image }
  } catch (error) {
    if (!question || !(error instanceof ToolError) || error.code !== 'EXPECTATION_FAILED') throw error
    const next = 'answer that dialog; replace a file only if the user wants that'
    throw new ToolError('MODAL_BLOCKED', error.message, { ...error.details, next })
  }
}

function resultOf(path: string, saved: SavedFile | undefined, saves: boolean, { kind }: FileDialog): string[] {
  if (saved)
    return [`${saved.replaced ? 'replaced' : 'saved'} ${quotePath(saved.path)} (${plural(saved.bytes, 'byte')})`]
  if (saves) return [`note: ${quotePath(path)} is not saved yet`]
  return kind === 'open' ? [] : [`note: ${quotePath(path)} is as it was`]
}
