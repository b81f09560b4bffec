import { fitting, PAGE_CHARS } from '../../core/answer.ts'
import type { Timer } from '../../core/clock.ts'
import { isCaption, isMessageBox, messageParts, messageText } from '../../view/dialogs.ts'
import { diffViews, FOCUSED } from '../../view/diff.ts'
import { isBare } from '../../view/drawn.ts'
import type { Element } from '../../view/element.ts'
import { descendants } from '../../view/element.ts'
import { formatPlace } from '../../view/geometry.ts'
import { innerDialog } from '../../view/inner-dialog.ts'
import type { Layout } from '../../view/layout.ts'
import { charsOf, countingAvailability, layOut } from '../../view/layout.ts'
import { isDialog, QUESTION_CHARS, windowLabel, windowLine } from '../../view/lines.ts'
import { hasMuteParts } from '../../view/mute.ts'
import { opaquePart } from '../../view/opaque.ts'
import { plural, quote } from '../../view/quote.ts'
import type { ViewLine, ViewOptions } from '../../view/view.ts'
import { indent, shareFirstPage } from '../../view/view.ts'
import { blockingDialog, findWindow, normalWindows } from '../../view/windows.ts'
import type { Fields } from '../call/fields.ts'
import { describePixelChange } from '../pixels/camera.ts'
import type { DrawnReader, Presented } from '../pixels/drawn-reader.ts'
import { profileOfWindow } from '../profiles/index.ts'
import { winForms } from '../profiles/winforms.ts'
import { factId } from '../read/facts.ts'
import type { Memory } from '../read/memory.ts'
import type { Scene } from '../read/scene.ts'
import { ASLEEP, elementAt, filledFrom, focusedIn, hasGaps, isAsleep, sceneView } from '../read/scene.ts'
import type { ScreenText } from './screen-text.ts'
import type { Snapshot } from './snapshot.ts'

const SHARES = [
  { source: undefined, noun: 'more element', weight: 5 },
  { source: 'ocr', noun: 'more OCR line', weight: 3 },
  { source: 'box', noun: 'more box', weight: 1 },
  { source: 'model', noun: 'more object', weight: 1 },
] as const

const WHOLE_QUESTION_CHARS = 4000
/** A new dialog may not have been painted yet. */
export const PAINT_MS = 600
const MAX_LATE_LINES = 20
const HOW_TO_UNFOLD = '(what is folded can be a target by name; observe its bar to list it)'

type ObservationOptions = Pick<ViewOptions, 'full' | 'query' | 'bounds'> & Fields<'offset' | 'limit'>

/** Words what the agent is shown, a view or a change, and takes it as known from then on. */
export class Reporter {
  constructor(
    private readonly drawn: DrawnReader,
    private readonly screenText: ScreenText,
    private readonly memory: Memory,
    private readonly timer: Timer,
    private readonly maxNodes: number,
  ) {}

  /** A window's whole view, with what is drawn in it where its tree is bare. */
  async view(scene: Scene): Promise<string[]> {
    // A window that draws everything may be open before it is painted.
    const painted = async (): Promise<Presented | undefined> => {
      const now = await this.drawn.present(scene)
      return now.scene.drawn.length > 0 || now.notes.length > 0 || !isBare(scene.elements) ? now : undefined
    }
    const presented = (await this.timer.poll(PAINT_MS, painted, 150)) ?? (await this.drawn.present(scene))
    return [...this.observation(presented), ...(await this.restOfQuestion(presented.scene))]
  }

  /** A dialog's whole question, where its view does not have all of it. */
  async restOfQuestion(scene: Scene): Promise<string[]> {
    const { window, elements, showsDrawn } = scene
    if (!isDialog(window)) return []
    const isCut = messageParts(elements).some((part) => messageText(part).length >= QUESTION_CHARS - 1)
    const isDrawn = !showsDrawn && isMessageBox(elements) && (isBare(elements) || opaquePart(window, elements))
    if (!isCut && !isDrawn) return []
    const question = await this.timer.poll(
      PAINT_MS,
      async () => (await this.screenText.question(scene)) || undefined,
      150,
    )
    if (question === undefined)
      return [`(no question could be read in ${windowLabel(window)}; take a screenshot before you answer)`]
    // A picture beside the text has added nothing.
    if (!isCut && question === messageParts(elements).map(messageText).join('\n')) return []
    return [questionLine(windowLabel(window), question) + (isDrawn ? ' (by OCR)' : '')]
  }

  /** The same for the dialog whose elements an error has just listed. */
  async restOfLastQuestion(): Promise<string[]> {
    const scene = this.memory.baseline([...this.memory.timeline.told].at(-1) ?? 0)?.scene
    return scene && findWindow(this.memory.desktop, scene.window.id) ? this.restOfQuestion(scene) : []
  }

  /** What had changed between the last answer and this call. Call it before `changes`, which then leaves that out. */
  late({ scenes }: Snapshot): string[] {
    const lines: string[] = []
    for (const [id, found] of this.memory.timeline.found) {
      const baseline = this.memory.baseline(id)
      if (!baseline?.shown || this.memory.timeline.told.has(id)) continue
      const [known, now] = [filledFrom(baseline.scene, found), filledFrom(found, baseline.scene)]
      // Where the focus has gone, and how far a clock has got, are told with the present state.
      const isNews = (line: string): boolean => !this.ticksOn(found, line)
      const opened = normalWindows(found.desktop).filter(
        (window) =>
          window.app.pid === found.window.app.pid &&
          !findWindow(known.desktop, window.id) &&
          !this.memory.baseline(window.id) &&
          !scenes.some((scene) => scene.window.id === window.id),
      )
      const changes = [
        ...(known.window.title === found.window.title ? [] : [`~ ${windowLine(found.window)}`]),
        ...changesBesidesFocus(known, now).filter(isNews),
      ]
      if (changes.length > 0) this.memory.remember(found, true)
      lines.push(...changes, ...opened.map((window) => `+ ${windowLabel(window)}`))
    }
    const shown = fitting(lines.slice(0, MAX_LATE_LINES), PAGE_CHARS / 3)
    const cut = lines.length - shown.length
    return [...shown, ...(cut > 0 ? [`(${plural(cut, 'more line')}; observe shows the present state)`] : [])].map(
      (line) => `late: ${line}`,
    )
  }

  private ticksOn(scene: Scene, line: string): boolean {
    const element = elementAt(scene, Number(/^~ \[(\d+)\]/.exec(line)?.[1]))
    return element !== undefined && this.memory.timeline.rhythms.ticks(factId(element))
  }

  /** A page of a window's view, or of one branch of it. */
  observation({ scene, notes }: Presented, options: ObservationOptions = {}, branch?: Element): string[] {
    const subject = branch ? { ...scene, tops: [branch], showsDrawn: false } : scene
    // What was asked for by name is not folded.
    const isPlain = !branch && !options.full && !options.bounds && options.query === undefined
    const layout = isPlain ? this.layout(scene) : { lines: sceneView(subject, options), folded: [] }
    const page = this.viewPage(subject, layout, options)
    // After a partial view, a change elsewhere in the window is still news.
    if (options.query === undefined && !branch) this.memory.remember(scene, true)
    const dialog = blockingDialog(scene.desktop, scene.window)
    const inner = innerDialog(scene.elements)
    const opaque =
      !branch && !scene.showsDrawn && !isMessageBoxWindow(scene) && opaquePart(scene.window, scene.elements)
    const remarks = [
      ...notes,
      dialog && `blocked by ${windowLabel(dialog)}`,
      inner && `the dialog [${inner.index}] blocks the rest of this window`,
      isAsleep(scene) &&
        `${ASLEEP}, which may take 25 s, with the window in front. If it never does, the user can start it with --force-renderer-accessibility`,
      scene.root.cut && 'the window has more elements than can be read',
      scene.root.failed && 'the app failed to list its elements',
      scene.source === 'win32' && 'standard controls only: UI Automation is not answering',
      opaque &&
        `anything drawn in the ${opaque.width}x${opaque.height} ${formatPlace(opaque, scene.window.bounds)} was not read; use read, or observe with ocr`,
      (branch ? descendants(branch) : scene.elements).some((element) => this.hasUnreadTooltip(element)) &&
        "a toolbar's nameless button can be a target by its tooltip; hover shows that",
      isBare(scene.elements) && profileOfWindow(scene.window).withoutTree,
    ]
    return [
      windowLine(scene.window, scene.desktop.foreground),
      ...page,
      ...remarks.flatMap((remark) => (remark ? [`(${remark})`] : [])),
    ]
  }

  /** A tool strip tells a button's tooltip only to a pointer that rests on it. */
  private hasUnreadTooltip(element: Element): boolean {
    const { name, parent, index } = element
    const isIcon = !name && isCaption(element) && parent?.role === 'toolbar' && parent.framework === winForms.framework
    return isIcon && !this.memory.tooltips.has(index)
  }

  /** Tells what differs from what the agent last knew, and takes that as known. Lines are about `subject` until another window is named. */
  async changes(after: Snapshot, subject: number): Promise<string[]> {
    const { opened, closed, pixels } = after
    const lines = closed.map((window) => `- ${windowLabel(window)}`)
    for (const read of after.scenes) {
      const isNew = opened.some(({ id }) => id === read.window.id)
      // Reading pixels is slow, so it is done only for what is new, or in the agent's view already.
      const { scene, notes } =
        isNew || read.showsDrawn || hasMuteParts(read.elements)
          ? await this.drawn.present(read)
          : { scene: read, notes: [] }
      const changes = isNew ? this.wholeView(scene, `+ ${windowLabel(scene.window)}`) : this.changesIn(scene, subject)
      if (pixels?.bounds && scene.window.id === subject && changes.length === 0)
        lines.push(`~ ${describePixelChange(pixels.bounds, scene.window)}`)
      lines.push(...changes, ...(isNew ? await this.restOfQuestion(scene) : []), ...notes.map((note) => `(${note})`))
      if (!isNew && hasGaps(scene))
        lines.push(`(part of ${windowLabel(scene.window)} was not read, and may have changed)`)
      this.memory.remember(scene, isNew || (this.memory.baseline(scene.window.id)?.shown ?? true))
    }
    const unread = opened.filter(({ id }) => !after.scenes.some(({ window }) => window.id === id))
    return [...lines, ...unread.map((window) => `+ ${windowLabel(window)}`)]
  }

  private changesIn(scene: Scene, subject: number): string[] {
    const baseline = this.memory.baseline(scene.window.id)
    const header = windowLine(scene.window)
    const layout = this.layout(scene)
    const view = this.wholeView(scene, `now ${header}`, layout)
    if (!baseline) return view
    const [known, now] = [filledFrom(baseline.scene, scene), filledFrom(scene, baseline.scene)]
    const focus = focusedIn(now)
    // A button that is clicked always takes the focus, which is no news.
    const wasClicked = focus && isCaption(focus) && this.memory.timeline.actedOn.has(focus.index)
    const all = wasClicked ? changesBesidesFocus(known, now) : diffViews(sceneView(known), sceneView(now))
    const changes = countingAvailability(all, sceneView(known), layout.folded).map((line) =>
      this.ticksOn(scene, line) ? `${line} (changes by itself)` : line,
    )
    // A fresh view would not show what changed in a fold.
    const worth = Math.min(view.join('').length + charsOf(layout.folded), PAGE_CHARS)
    if (changes.length > 1 && changes.join('').length > worth) return view
    if (header !== windowLine(known.window)) return [`~ ${header}`, ...changes]
    return changes.length > 0 && scene.window.id !== subject
      ? [`in ${windowLabel(scene.window)}:`, ...changes]
      : changes
  }

  private wholeView(scene: Scene, heading: string, layout = this.layout(scene)): string[] {
    return [heading, ...this.viewPage(scene, layout, {}, 1)]
  }

  private layout(scene: Scene): Layout {
    return layOut(sceneView(scene), scene.window, scene.tops, { lines: this.maxNodes, chars: PAGE_CHARS })
  }

  /** The lines that fit one answer, and a count of those that do not. */
  private viewPage(scene: Scene, { lines: view, folded }: Layout, options: ObservationOptions, depth = 0): string[] {
    const { offset = 0, limit = this.maxNodes, query } = options
    // The captions of rows stand in the tree.
    const sourceOf = (index: number): string | undefined =>
      scene.drawn.find((element) => element.index === index && element.pixels?.place)?.pixels?.source
    const seen = new Map(scene.elements.flatMap(({ index, seenValue }) => (seenValue ? [[index, seenValue]] : [])))
    const withSeenValue = (line: ViewLine): ViewLine => {
      const value = seen.get(line.index)
      return value
        ? { ...line, text: `${line.label} value=${quote(value)} (by OCR)${line.text.slice(line.label.length)}` }
        : line
    }
    const shares = SHARES.map((share) => ({
      ...share,
      lines: view
        .filter(({ index }) => sourceOf(index) === share.source)
        .map((line) => indent(withSeenValue(line), depth)),
    }))
    const all = shareFirstPage(shares, limit, PAGE_CHARS)
    const shown = fitting(
      all.slice(offset, offset + limit).map(({ text }) => text),
      PAGE_CHARS,
    )
    const rest = all.slice(offset + shown.length)
    const cut = SHARES.flatMap(({ noun }) => {
      const count = rest.filter((line) => line.noun === noun).length
      return count > 0 ? [plural(count, noun)] : []
    })
    if (all.length === 0 && isAsleep(scene)) return []
    if (shown.length === 0) return [`(${emptiness(all.length, query)})`]
    const more = `(${cut.join(', ')}; ${depth > 0 ? 'observe with' : 'use'} offset ${offset + shown.length}, or query)`
    return [...shown, ...(folded.length > 0 ? [HOW_TO_UNFOLD] : []), ...(cut.length > 0 ? [more] : [])]
  }
}

export function questionLine(dialog: string, question: string): string {
  return `${dialog} says ${quote(question, WHOLE_QUESTION_CHARS)}`
}

function changesBesidesFocus(before: Scene, after: Scene): string[] {
  const plain = ({ text }: ViewLine): string => text.replace(FOCUSED, '')
  const now = sceneView(after)
  const byIndex = new Map(now.map((line) => [line.index, line]))
  const known = sceneView(before).map((line) => {
    const present = byIndex.get(line.index)
    return present && plain(present) === plain(line) ? { ...line, text: present.text } : line
  })
  return diffViews(known, now)
}

function isMessageBoxWindow({ window, elements }: Scene): boolean {
  return isDialog(window) && isMessageBox(elements)
}

function emptiness(total: number, query: string | undefined): string {
  if (total > 0) return `there are only ${plural(total, 'element')}`
  return query === undefined
    ? 'no elements; try screenshot'
    : `nothing in view holds ${quote(query)}; find also searches rows out of view`
}
