import { unless } from '../../core/errors.ts'
import type { Box } from '../../helper/protocol.ts'
import { errorInBox, errorInWindow, isCaption, isMessageBox, messageParts, messageText } from '../../view/dialogs.ts'
import { beyondTree } from '../../view/drawn.ts'
import type { Element } from '../../view/element.ts'
import { closest, descendants, hasUnreadRows, is } from '../../view/element.ts'
import { centre, contains } from '../../view/geometry.ts'
import { isDialog, label, windowLabel } from '../../view/lines.ts'
import type { Mention, Passage } from '../../view/mentions.ts'
import { newsIn } from '../../view/mentions.ts'
import { isMuteList } from '../../view/mute.ts'
import { opaquePart, unseenRows } from '../../view/opaque.ts'
import type { Camera } from '../pixels/camera.ts'
import type { DrawnReader } from '../pixels/drawn-reader.ts'
import { textOfLines } from '../pixels/layout.ts'
import { profileOf } from '../profiles/index.ts'
import { factId } from '../read/facts.ts'
import type { Reader } from '../read/reader.ts'
import type { Scene } from '../read/scene.ts'
import { isDrawn, isWhole } from '../read/scene.ts'
import type { Timeline } from '../read/timeline.ts'
import type { Snapshot } from './snapshot.ts'

/** The helper cuts a longer name, without saying so. */
const CUT_NAME_CHARS = 999

export interface Search {
  readonly mentions: readonly Mention[]
  /** All that an error box among the windows says. */
  readonly error: string | undefined
  /** Notes on where the text could be, and was not looked for. */
  readonly unread: readonly string[]
  /** A window is drawn, and none of that could be read. */
  readonly blind: boolean
}

/** Reads all that windows say: in their trees, in their long texts, and in their pixels. */
export class ScreenText {
  constructor(
    private readonly reader: Reader,
    private readonly camera: Camera,
    private readonly drawn: DrawnReader,
    private readonly timeline: Timeline,
  ) {}

  /** `ocr` reads all of each window's pixels, and not only what its tree leaves out. */
  async search({ scenes, opened }: Pick<Snapshot, 'scenes' | 'opened'>, text: string, ocr = false): Promise<Search> {
    const passages: Passage[] = []
    const unread = scenes.flatMap(unreadIn)
    let error: string | undefined
    let alarm: string | undefined
    let blind = false
    for (const scene of scenes) {
      const part = opaquePart(scene.window, scene.elements)
      const whole = ocr || isDrawn(scene)
      const drawn = whole || part ? await this.drawnText(scene, whole ? undefined : part) : ''
      if (drawn === undefined) unread.push(`note: what is drawn in ${windowLabel(scene.window)} could not be read`)
      blind ||= whole && drawn === undefined
      const errorBox = errorInWindow(scene.window, scene.elements, drawn)
      error ??= errorBox
      if (opened.some(({ id }) => id === scene.window.id)) alarm ??= errorBox
      const own = [...(await this.passagesOf(scene)), { text: drawn ?? '', unsteady: true }]
      passages.push(...own.map((passage) => (errorBox ? { ...passage, errorBox } : passage)))
    }
    // An error box that has just opened overrules what the window beneath it says.
    const overruled = alarm
      ? passages.map((passage) => ({ ...passage, errorBox: passage.errorBox ?? alarm }))
      : passages
    return { mentions: newsIn(overruled, text), error, unread, blind }
  }

  /** The lines in a part of a window that its tree does not have, or all its lines. Undefined if they cannot be read. */
  async drawnText(scene: Scene, part: Box | undefined): Promise<string | undefined> {
    const frame = await this.camera.grabQuietly(scene)
    const reading = frame && (await unless(['OCR_UNAVAILABLE'], this.drawn.lines(scene, frame)))
    if (!reading) return undefined
    const inside = part && reading.filter(({ bounds }) => contains(part, centre(bounds)))
    const lines = inside ? beyondTree(inside, [], scene.elements).lines : reading
    return textOfLines(lines, scene.elements)
  }

  /** All that a dialog asks. `inner` is one that is shown inside the window. */
  async question(scene: Scene, inner?: Element): Promise<string> {
    const texts: (string | undefined)[] = []
    for (const part of messageParts(inner ? descendants(inner) : scene.elements))
      texts.push(await this.wholeMessage(part))
    if (!inner && isMessageBox(scene.elements)) {
      const part = opaquePart(scene.window, scene.elements)
      if (part || isDrawn(scene)) texts.push(await this.drawnText(scene, part ?? scene.window.bounds))
    }
    return texts.filter(Boolean).join('\n')
  }

  private async wholeMessage(part: Element): Promise<string> {
    const text = messageText(part)
    const whole =
      text.length < CUT_NAME_CHARS ? text : await unless(['ELEMENT_UNAVAILABLE'], this.reader.wholeText(part))
    return whole || text
  }

  private async passagesOf({ window, elements }: Scene): Promise<Passage[]> {
    const { entries, rhythms } = this.timeline
    const innerErrors = new Map(
      elements
        .filter(({ role }) => role === 'window')
        .map((box) => [box, errorInBox(box.name ?? '', descendants(box))]),
    )
    const passages: Passage[] = [{ text: window.title }]
    for (const element of elements) {
      const box = innerErrors.size > 0 ? closest(element, (outer) => innerErrors.has(outer)) : undefined
      const about = { errorBox: box && innerErrors.get(box), unsteady: rhythms.ticks(factId(element)) }
      const isLong = element.valueLength || element.role === 'document'
      const value =
        (isLong && (await unless(['ELEMENT_UNAVAILABLE'], this.reader.wholeValue(element)))) || element.value
      const name = element.role === 'text' && isDialog(window) ? await this.wholeMessage(element) : element.name
      const entered = is(element, 'readonly') ? undefined : entries.get(element.index)
      if (name && name !== value && showsItsName(element))
        passages.push({ text: name, caption: isCaption(element), ...about })
      if (value) passages.push({ text: value, entered, ...about })
    }
    return passages
  }
}

function showsItsName(element: Element): boolean {
  const isBar = ['toolbar', 'menubar', 'statusbar'].includes(element.role) && element.children.length > 0
  return !(isBar && profileOf(element).misnamesBars)
}

/** Notes on what a reading of a window's tree left out. */
export function unreadIn(scene: Scene): string[] {
  const list = scene.elements.find((element) => hasUnreadRows(element) && !isMuteList(element))
  return [
    ...(isWhole(scene) ? [] : [`note: part of ${windowLabel(scene.window)} could not be read, and it may be there`]),
    ...(list ? [`note: rows that are out of view, as in ${label(list)}, were not searched; find reaches them`] : []),
    ...unseenRows(scene.elements),
  ]
}
