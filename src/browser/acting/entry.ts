import * as z from 'zod'
import { invalid, ToolError, unless } from '../../core/errors.ts'
import { literal } from '../../view/literal.ts'
import { byName, nearest } from '../../view/names.ts'
import { quote } from '../../view/quote.ts'
import { isFormattingOf } from '../../view/values.ts'
import type { Watching } from '../connection/watch.ts'
import type { Found } from '../find/locate.ts'
import { type Item, labelOf } from '../scene/refs.ts'
import { giveFocus, pressChord, typeText } from './keyboard.ts'

/** Inputs whose value is set whole, each with an example of its form. */
const FORMS: Readonly<Record<string, string>> = {
  date: '2030-12-31',
  time: '23:59',
  'datetime-local': '2030-12-31T23:59',
  month: '2030-12',
  week: '2030-W52',
  color: '#00ff00',
  range: '50',
}
const TEXT_INPUTS = /^(text|search|email|url|tel|password|number|textarea|editor)$/

export interface Wanted {
  readonly text: string
  readonly clear: boolean
  readonly isSecret: boolean
  /** It comes from a table, so a `*` in it is no wildcard. */
  readonly isLiteral: boolean
}

/** `dressed` is the text with a mask's punctuation, other spacing, or a suggestion after it. */
export type ReadBack = 'as_asked' | 'dressed' | 'altered' | 'unchanged' | 'gone'

/** A way to put text into one field, chosen before anything is sent. */
export interface Entry {
  readonly via: string
  send(): Promise<void>
  readBack(): Promise<ReadBack>
}

export async function chooseEntry(context: Watching, found: Found, wanted: Wanted): Promise<Entry> {
  const { item } = found
  const kind = await kindOf(context, item)
  if (item.node.states.includes('readonly')) throw new ToolError('NOT_SETTABLE', `${labelOf(item)} is read-only`)
  const old = await contentOf(context, item)
  const entry = (via: string, expected: string, send: Entry['send']): Entry => ({
    via,
    send,
    async readBack() {
      const now = await contentOf(context, item)
      if (now === undefined) return 'gone'
      if (now === expected) return 'as_asked'
      if (now === old) return 'unchanged'
      return via === 'keyboard' && isDressed(now, expected, await selectedIn(context, item)) ? 'dressed' : 'altered'
    },
  })
  const { text, clear, isSecret } = wanted
  const fill = (): Promise<void> =>
    item.document.withElement(context, item.node.id, (element, signal) => element.fill(text, { timeout: 0, signal }))

  if (!TEXT_INPUTS.test(kind)) {
    if (isSecret) throw new ToolError('NOT_SETTABLE', `${labelOf(item)} cannot hold a secret`)
    if (kind.startsWith('select'))
      return entry('select', ...chooseOption(context, item, wanted.isLiteral ? literal(text) : text))
    await requireForm(context, item, kind, text)
    return entry('value', text, fill)
  }
  if (text.includes('\n') && kind !== 'textarea' && kind !== 'editor')
    throw invalid('text', `${labelOf(item)} holds one line; use submit to press Enter`)
  await giveFocus(context, found, clear || isSecret ? 'all' : 'end')
  if (isSecret) {
    await item.document.withElement(context, item.node.id, (element) =>
      item.document.reader.evaluate((reader, field) => void reader.passwords.add(field as Element), element),
    )
    // In one piece, so that a page that moves the focus cannot scatter it.
    return entry('keyboard', text, fill)
  }
  const { tab } = item.document
  return entry('keyboard', clear ? text : (old ?? '') + text, () =>
    text === '' ? pressChord(context, tab, 'Delete') : typeText(context, tab, text),
  )
}

/** A suggestion is selected, so that the next key replaces it. Any other addition has altered the text. */
function isDressed(actual: string, expected: string, selected: number): boolean {
  const spaced = (text: string): string => text.replace(/\s+/g, ' ').trim()
  const own = actual.slice(0, actual.length - selected)
  return expected !== '' && (spaced(own) === spaced(expected) || isFormattingOf(actual, expected))
}

/** How many characters are selected in the field. */
function selectedIn(context: Watching, { document, node }: Item): Promise<number> {
  return document.ask(
    context,
    z.number(),
    (reader, id) => String(reader.elementOf(id)?.ownerDocument.getSelection() ?? '').length,
    node.id,
  )
}

function kindOf(context: Watching, { document, node }: Item): Promise<string> {
  return document.ask(
    context,
    z.string(),
    (reader, id) => {
      const element = reader.elementOf(id)
      return element && reader.isField(element) ? element.type : element && reader.isEditor(element) ? 'editor' : ''
    },
    node.id,
  )
}

/** Only for comparing. It is never shown, so it comes with no secret hidden. */
async function contentOf(context: Watching, { document, node }: Item): Promise<string | undefined> {
  const reading = document.ask(
    context,
    z.object({ raw: z.string().optional() }),
    (reader, id) => {
      const element = reader.elementOf(id)
      return { raw: element && reader.contentOf(element) }
    },
    node.id,
  )
  return (await unless(['ELEMENT_UNAVAILABLE'], reading))?.raw
}

function chooseOption(context: Watching, item: Item, text: string): [string, Entry['send']] {
  const options = item.node.options ?? []
  const [label, ...others] = new Set(byName(options, text, String))
  if (label === undefined || others.length > 0) {
    const candidates = label === undefined ? nearest(options, text, String, 10) : [label, ...others].slice(0, 10)
    const problem = `${labelOf(item)} has ${label === undefined ? 'no option' : 'several options like'} ${quote(text)}`
    throw new ToolError(label === undefined ? 'TARGET_NOT_FOUND' : 'AMBIGUOUS_TARGET', problem, {
      next: 'repeat with the text of one option',
      lines: candidates.map((option) => `option ${quote(option)}`),
    })
  }
  const index = options.indexOf(label)
  const send = (): Promise<void> =>
    item.document.withElement(context, item.node.id, async (element, signal) => {
      if (await element.evaluate((select: HTMLSelectElement, at) => select.options[at]?.matches(':disabled'), index))
        throw new ToolError('DISABLED', `the option ${quote(label)} is disabled`, { dispatch: 'not_sent' })
      await element.selectOption({ index }, { timeout: 0, signal })
    })
  return [label, send]
}

async function requireForm(context: Watching, item: Item, kind: string, text: string): Promise<void> {
  if (!Object.hasOwn(FORMS, kind)) throw new ToolError('NOT_SETTABLE', `${labelOf(item)} takes no text`)
  const fits = await item.document.ask(
    context,
    z.boolean(),
    (reader, arg) => Object.assign(reader.elementOf(arg.id)?.cloneNode() ?? {}, { value: arg.text }).value === arg.text,
    { id: item.node.id, text },
  )
  if (!fits) throw invalid('text', `${labelOf(item)} takes a value in its range, written like ${FORMS[kind]}`)
}
