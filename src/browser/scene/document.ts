import type { ElementHandle, Frame, JSHandle } from 'playwright-core'
import type * as z from 'zod'
import { ToolError } from '../../core/errors.ts'
import type { Tab } from '../connection/tab.ts'
import type { Watching } from '../connection/watch.ts'
import { watched } from '../connection/watch.ts'
import { type Reader, readerScript } from '../page/reader.ts'

const documents = new WeakMap<Frame, PageDocument>()

/** What one frame holds until it loads another page. Work sent through it can reach no later page. */
export class PageDocument {
  private readonly frames = new Map<number, Frame>()

  private constructor(
    readonly tab: Tab,
    readonly frame: Frame,
    readonly reader: JSHandle<Reader>,
  ) {}

  /** The last one known, which may turn out to have gone. */
  static async of(context: Watching, tab: Tab, frame: Frame, limitMs?: number): Promise<PageDocument> {
    const known = documents.get(frame)
    if (known) return known
    const reader = await watched(context, tab, () => frame.evaluateHandle<Reader>(readerScript), limitMs)
    const document = documents.get(frame) ?? new PageDocument(tab, frame, reader)
    documents.set(frame, document)
    return document
  }

  /** Runs `work` in the page. Secrets are hidden here, where text enters, before anything is matched or cut. */
  async ask<Arg, Result>(
    context: Watching,
    schema: z.ZodType<Result>,
    work: (reader: Reader, arg: Arg) => unknown,
    arg: Arg,
    limitMs?: number,
  ): Promise<Result> {
    // One string crosses much faster than Playwright's own encoding of many objects.
    const inPage = new Function('reader', 'arg', `return JSON.stringify((${work})(reader, arg) ?? null)`)
    const evaluate = (): Promise<string> => this.reader.evaluate(inPage as () => string, arg)
    try {
      const parsed = schema.safeParse(JSON.parse(await watched(context, this.tab, evaluate, limitMs)))
      if (parsed.success) return context.secrets.hideIn(parsed.data)
    } catch (error) {
      const gone = error instanceof ToolError && error.code === 'ELEMENT_UNAVAILABLE'
      if (gone && documents.get(this.frame) === this) documents.delete(this.frame)
      if (error instanceof ToolError) throw error
    }
    throw new ToolError('INTERNAL', 'the page has altered the functions that reading it needs', {
      next: 'call {"action":"screenshot"}',
    })
  }

  /** Gives `work` a handle, which is released afterwards. */
  async withElement<Result>(
    context: Watching,
    id: number,
    work: (element: ElementHandle, signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    return watched(context, this.tab, async (signal) => {
      const handle = await this.reader.evaluateHandle((reader, own) => reader.elementOf(own), id)
      try {
        const element = handle.asElement()
        if (!element) throw new ToolError('ELEMENT_UNAVAILABLE', 'the element has left the page')
        signal.throwIfAborted()
        return await work(element, signal)
      } finally {
        handle.dispose().catch(() => {})
      }
    })
  }

  /** A handle that the caller must release. */
  hold(context: Watching, id: number): Promise<ElementHandle> {
    return this.withElement(context, id, (element) => element.evaluateHandle((own: Element) => own))
  }

  /** The frame that the element of this id holds. */
  async frameIn(context: Watching, id: number): Promise<Frame | undefined> {
    const known = this.frames.get(id)
    if (known && !known.isDetached()) return known
    const frame = await this.withElement(context, id, (element) => element.contentFrame())
    if (frame) this.frames.set(id, frame)
    return frame ?? undefined
  }
}
