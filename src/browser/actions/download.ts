import { statSync } from 'node:fs'
import { extname } from 'node:path'
import { atMostOne } from '../../core/action.ts'
import { receipt } from '../../core/answer.ts'
import { phrase } from '../../core/consent/wording.ts'
import { invalid, ToolError } from '../../core/errors.ts'
import { fileFault, quotePath, unquoted } from '../../core/files.ts'
import { judge } from '../../core/judge.ts'
import { byName } from '../../view/names.ts'
import { plural, quote } from '../../view/quote.ts'
import { clickOn } from '../acting/mouse.ts'
import { carryOut } from '../acting/outcome.ts'
import { readyToClick } from '../acting/ready.ts'
import { copyWhole, freePath, safeName } from '../acting/saving.ts'
import { elementFields } from '../call/fields.ts'
import { type Download, MAX_DOWNLOAD_BYTES } from '../connection/downloads.ts'
import { type Found, locate, namesElement } from '../find/locate.ts'
import { nameOf } from '../scene/downloads.ts'
import { labelOf } from '../scene/refs.ts'
import { isOffLimits, permitSite } from '../sites.ts'
import type { BrowserContext } from './action.ts'
import { defineAction } from './action.ts'

const DEFAULT_TIMEOUT_MS = 30_000
const WITHOUT_ELEMENT = 'call download again with no element'
const FAULTS: Partial<Record<Download['state'], string>> = {
  broken: 'broke off, or was refused',
  'too large': `is larger than ${MAX_DOWNLOAD_BYTES / 1024 ** 3} GB`,
  dropped: 'was dropped for later ones',
}

export const download = defineAction({
  name: 'download',
  summary:
    'Clicks an element and saves what it downloads in the folder `file`, or under that name. With no element it saves what the last action started, or the unsaved download named `text`.',
  changes: true,
  required: ['file'],
  optional: [...elementFields, 'text', 'timeout_ms'],
  check: (args) => void atMostOne(args, ...elementFields, 'text'),
  async run(context, { file, text, timeout_ms, ...element }) {
    const patienceMs = timeout_ms || DEFAULT_TIMEOUT_MS
    const found = namesElement(element) ? await locate(context, element) : undefined
    const pathFor = await destination(context, file)
    const changes = found ? await press(context, found) : []
    const what = found ? `download ${labelOf(found.item)}` : 'download'
    try {
      const chosen = text === undefined ? await started(context, patienceMs) : held(context, text)
      const path = await save(context, chosen, pathFor, patienceMs)
      const saved = `saved ${quotePath(context.secrets.hideIn(path))} (${plural(chosen.bytes, 'byte')})`
      const copy = chosen.isHeld ? [] : ['note: the browser keeps a copy in its own folder']
      const verdict = judge({ sent: true, readBack: 'holds' })
      return { lines: [receipt(what, found ? 'mouse' : 'browser', verdict), saved, ...copy, ...changes] }
    } catch (error) {
      throw error instanceof ToolError ? error.with({ lines: [...(error.details.lines ?? []), ...changes] }) : error
    }
  },
})

/** It is approved before the click, since an export may be had only once. A name with an ending is a file's, unless it is a folder's already. */
async function destination({ files }: BrowserContext, file: string): Promise<(download: Download) => string> {
  const isFolder = (path: string): boolean | undefined => {
    try {
      return statSync(path, { throwIfNoEntry: false })?.isDirectory()
    } catch (error) {
      throw fileFault(path, 'written', error)
    }
  }
  const path = await files.toWrite(file, phrase('fileForDownload'))
  const exists = isFolder(path)
  if (exists === false)
    throw invalid('file', `${quotePath(path)} exists, and is never overwritten; name a folder or a new file`)
  const namesFile = !exists && /^\.[a-z][a-z\d]{0,7}$|^\.7z$/i.test(extname(path)) && !/[\\/]$/.test(unquoted(file))
  return ({ name }) => (namesFile ? path : freePath(path, safeName(name)))
}

/** Returns what the click has changed. */
async function press(context: BrowserContext, found: Found): Promise<string[]> {
  const ready = await readyToClick(context, found)
  const { lines } = await carryOut(context, found.scene.tab, {
    what: `click ${labelOf(found.item)}`,
    via: 'mouse',
    blind: true,
    send: () => clickOn(context, found.item, ready, 1).then(() => undefined),
  })
  return lines.slice(1)
}

async function started(context: BrowserContext, patienceMs: number): Promise<Download> {
  const { browsing, timer } = context
  const first = await timer.poll(patienceMs, async () => {
    if (browsing.inbox.latest.length === 0 && browsing.tab?.dialog)
      throw new ToolError('MODAL_BLOCKED', 'a dialog came before any download', {
        next: `answer it with dialog, then ${WITHOUT_ELEMENT}`,
      })
    return browsing.inbox.latest[0]
  })
  if (first) return first
  throw new ToolError('EXPECTATION_FAILED', `no download began within ${patienceMs} ms, and nothing was saved`, {
    next: `if the page is still preparing it, ${WITHOUT_ELEMENT}; an earlier one is named by text`,
    lines: unsavedLines(context),
  })
}

function held(context: BrowserContext, name: string): Download {
  const newest = byName(context.browsing.inbox.unsaved, name, (one) => context.secrets.hideIn(one.name)).at(-1)
  if (newest) return newest
  throw new ToolError('TARGET_NOT_FOUND', `no unsaved download is called ${quote(name)}`, {
    next: 'name one of those below, or an element to click',
    lines: unsavedLines(context),
  })
}

function unsavedLines({ browsing, secrets }: BrowserContext): string[] {
  return browsing.inbox.unsaved.filter(({ state }) => !FAULTS[state]).map((one) => `unsaved: ${nameOf(secrets, one)}`)
}

async function save(
  context: BrowserContext,
  chosen: Download,
  pathFor: (download: Download) => string,
  patienceMs: number,
): Promise<string> {
  const { browsing, timer } = context
  const subject = `the download of ${nameOf(context.secrets, chosen)}`
  const address = chosen.url.replace(/^blob:/, '')
  if (!/^(data:|null\/)/.test(address) && isOffLimits(context, address)) {
    browsing.inbox.remove(chosen)
    await chosen.discard()
    await permitSite(context, address)
  }
  // A large file takes as long as it takes, so only a standstill is timed.
  while (chosen.state === 'arriving') {
    const { bytes } = chosen
    const moved = await timer.poll(
      patienceMs,
      async () => chosen.state !== 'arriving' || chosen.bytes > bytes || undefined,
    )
    if (!moved)
      throw new ToolError('TIMEOUT', `${subject} stands still at ${plural(bytes, 'byte')}, and is not saved`, {
        next: `to wait on, ${WITHOUT_ELEMENT}`,
      })
  }
  const path = pathFor(chosen)
  const fault =
    FAULTS[chosen.state] ??
    ((await copyWhole(chosen.path, chosen.bytes, path)) ? undefined : 'is not where the browser put it')
  browsing.inbox.remove(chosen)
  await chosen.discard()
  if (fault)
    throw new ToolError('EXPECTATION_FAILED', `${subject} ${fault}, and nothing was saved`, {
      next: 'start it again, or tell the user',
    })
  return path
}
