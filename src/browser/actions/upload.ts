import { stat } from 'node:fs/promises'
import { basename } from 'node:path'
import type { ElementHandle, FileChooser } from 'playwright-core'
import * as z from 'zod'
import { atMostOne } from '../../core/action.ts'
import { phrase } from '../../core/consent/wording.ts'
import { invalid, ToolError, unless } from '../../core/errors.ts'
import { EXPECT_MS } from '../../core/judge.ts'
import { plural, quote } from '../../view/quote.ts'
import { clickOn } from '../acting/mouse.ts'
import { carryOut, type Finding, type Sent } from '../acting/outcome.ts'
import { readyToClick } from '../acting/ready.ts'
import { elementFields } from '../call/fields.ts'
import type { Tab } from '../connection/tab.ts'
import { watched } from '../connection/watch.ts'
import { locateForUpload } from '../find/file-input.ts'
import { type Found, namesElement } from '../find/locate.ts'
import { currentTab } from '../scene/browsing.ts'
import { labelOf } from '../scene/refs.ts'
import { dialogLine } from '../scene/view.ts'
import { addressOf, originOf, permitSite } from '../sites.ts'
import type { BrowserContext } from './action.ts'
import { defineAction } from './action.ts'

const MAX_FILES = 20
const LOAD_FACTOR = 3
const filesSchema = z.array(z.object({ name: z.string(), size: z.number() }))
const inputSchema = z.object({
  ...{ files: filesSchema, accept: z.string(), problem: z.string() },
  ...{ multiple: z.boolean(), disabled: z.boolean(), takesFolder: z.boolean() },
})

type Attached = z.output<typeof filesSchema>

/** Files that the user has allowed to go to one site. */
interface Parcel {
  readonly paths: readonly string[]
  readonly origin: string
}

export const upload = defineAction({
  name: 'upload',
  summary:
    'Gives `file` (one path on each line) to a file input, hidden or not, or to what opens a file chooser, and reads it back. Default: the open chooser, or the only input.',
  changes: true,
  required: ['file'],
  optional: [...elementFields, 'expect'],
  check(args) {
    atMostOne(args, ...elementFields)
    if (linesOf(args.file).length > MAX_FILES) throw invalid('file', `the limit is ${MAX_FILES} files`)
    if (linesOf(args.file).length === 0) throw invalid('file', 'it is blank')
  },
  async run(context, { file, expect, ...element }) {
    const tab = currentTab(context.browsing)
    const open = namesElement(element) ? undefined : tab.chooser
    const plan = { expect, blind: true }
    if (open) {
      const parcel = await approve(context, linesOf(file), await siteOfChooser(context, tab, open))
      const send = (): Promise<Sent> => attach(context, tab, open.element(), parcel)
      await requireFit(context, tab, open.element(), parcel)
      return carryOut(context, tab, { ...plan, what: 'upload to the open file chooser', via: 'chooser', send })
    }
    const found = await locateForUpload(context, element)
    const { document, node } = found.item
    const parcel = await approve(context, linesOf(file), originOf(addressOf(tab, document.frame)))
    const what = `upload ${labelOf(found.item)}`
    if (node.role !== 'file')
      return carryOut(context, tab, { ...plan, what, via: 'chooser', send: await viaChooser(context, found, parcel) })
    const input = await document.hold(context, node.id)
    try {
      await requireFit(context, tab, input, parcel)
      return await carryOut(context, tab, {
        ...plan,
        what,
        via: 'input',
        send: () => attach(context, tab, input, parcel),
      })
    } finally {
      input.dispose().catch(() => {})
    }
  },
})

function linesOf(file: string): string[] {
  return file.split(/[\r\n]+/).filter((line) => line.trim() !== '')
}

async function approve({ files }: BrowserContext, names: readonly string[], origin: string): Promise<Parcel> {
  const paths: string[] = []
  for (const name of names) paths.push(await files.toRead(name, phrase('fileForUpload', { site: quote(origin) })))
  return { paths, origin }
}

async function siteOfChooser(context: BrowserContext, tab: Tab, chooser: FileChooser): Promise<string> {
  const frame = await watched(context, tab, () => chooser.element().ownerFrame())
  if (!frame) throw new ToolError('ELEMENT_UNAVAILABLE', 'the page that opened the file chooser has gone')
  await permitSite(context, addressOf(tab, frame))
  return originOf(addressOf(tab, frame))
}

async function viaChooser(
  context: BrowserContext,
  found: Found,
  approved: Parcel,
): Promise<() => Promise<Sent | undefined>> {
  const { tab } = found.scene
  const ready = await readyToClick(context, found)
  const failure = (complaint: string): Sent => ({
    done: true,
    verify: async () => ({ held: false, complaint, notes: [] }),
  })
  return async () => {
    await unless(['MODAL_BLOCKED'], clickOn(context, found.item, ready, 1))
    context.progress.dispatch = 'sent'
    await context.timer.poll(EXPECT_MS, async () => tab.chooser ?? tab.dialog ?? (tab.refusedPicker || undefined))
    const { chooser } = tab
    if (tab.dialog)
      throw new ToolError('EXPECTATION_FAILED', 'a dialog came before any file chooser, and nothing is attached', {
        lines: [dialogLine(context.secrets, tab.dialog)],
      })
    if (!chooser) return failure('no file chooser opened, and nothing is attached')
    // Another site's frame may have opened it.
    const origin = await siteOfChooser(context, tab, chooser)
    const parcel = origin === approved.origin ? approved : await approve(context, approved.paths, origin)
    await requireFit(context, tab, chooser.element(), parcel)
    return attach(context, tab, chooser.element(), parcel)
  }
}

async function inspect(context: BrowserContext, tab: Tab, input: ElementHandle): Promise<z.output<typeof inputSchema>> {
  const state = await watched(context, tab, () =>
    input.evaluate((own: HTMLInputElement) => ({
      files: [...(own.files ?? [])].map(({ name, size }) => ({ name, size })),
      accept: own.accept,
      problem: own.validity.customError ? own.validationMessage : '',
      multiple: own.multiple,
      disabled: own.matches(':disabled'),
      takesFolder: own.webkitdirectory,
    })),
  )
  return inputSchema.parse(state)
}

/** What a person's chooser would not offer is not sent. */
async function requireFit(context: BrowserContext, tab: Tab, input: ElementHandle, { paths }: Parcel): Promise<void> {
  const { accept, multiple, disabled, takesFolder } = await inspect(context, tab, input)
  if (disabled) throw new ToolError('DISABLED', 'the file input is disabled')
  if (takesFolder) throw invalid('file', 'this input takes a whole folder, which cannot be uploaded')
  if (paths.length > 1 && !multiple) throw invalid('file', 'this input takes one file only')
  const endings = accept
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean)
  // What a media type covers differs from one PC to the next.
  if (endings.length === 0 || !endings.every((ending) => ending.startsWith('.'))) return
  const misfit = paths.find((path) => !endings.some((ending) => path.toLowerCase().endsWith(ending)))
  if (misfit) throw invalid('file', `this input takes only ${quote(accept)}, and not ${quote(basename(misfit))}`)
}

async function attach(context: BrowserContext, tab: Tab, input: ElementHandle, { paths }: Parcel): Promise<Sent> {
  const wanted = await Promise.all(paths.map(async (path) => ({ name: basename(path), size: (await stat(path)).size })))
  const { files: earlier } = await inspect(context, tab, input)
  tab.chooser = undefined
  const give = (signal: AbortSignal): Promise<void> => input.setInputFiles([...paths], { timeout: 0, signal })
  await watched(context, tab, give, LOAD_FACTOR * context.config.timeoutMs)
  const listed = (files: Attached): string =>
    files.map(({ name, size }) => `${quote(context.secrets.hideIn(name))} (${plural(size, 'byte')})`).join(', ')
  const verify = async (): Promise<Finding> => {
    const now = await unless(['ELEMENT_UNAVAILABLE'], inspect(context, tab, input))
    if (now?.problem)
      return {
        held: false,
        complaint: `the page refuses the file: ${quote(context.secrets.hideIn(now.problem))}`,
        notes: [],
      }
    if (!now?.files.length) {
      const fate = now ? 'the page has emptied the input' : 'the page was left'
      return {
        held: false,
        notes: [`note: ${fate} after it got ${listed(wanted)}; only what it shows tells whether it took that`],
      }
    }
    const isAsked = listed(now.files).normalize() === listed(wanted).normalize()
    if (!isAsked) return { held: false, complaint: `the input holds ${listed(now.files)}`, notes: [] }
    const replaced =
      earlier.length > 0 && listed(earlier) !== listed(wanted) ? [`note: that replaces ${listed(earlier)}`] : []
    return { held: true, notes: [`holds ${listed(now.files)}`, ...replaced] }
  }
  return { verify }
}
