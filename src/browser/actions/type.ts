import { atMostOne, exactlyOne } from '../../core/action.ts'
import { invalid, unless } from '../../core/errors.ts'
import { chooseEntry, type Entry, type ReadBack } from '../acting/entry.ts'
import { giveFocus, permitFocus, pressChord } from '../acting/keyboard.ts'
import { carryOut, type Finding, type Sent } from '../acting/outcome.ts'
import { getReady } from '../acting/ready.ts'
import { elementFields } from '../call/fields.ts'
import { type Found, locate, namesElement } from '../find/locate.ts'
import { secretFor } from '../find/secrets.ts'
import { currentTab } from '../scene/browsing.ts'
import { labelOf } from '../scene/refs.ts'
import type { BrowserContext } from './action.ts'
import { defineAction } from './action.ts'

const COMPLAINTS: Partial<Record<ReadBack, string>> = {
  unchanged: 'did not take the text',
  altered: 'holds other text than was typed',
}

export const type = defineAction({
  name: 'type',
  summary:
    'Types at the end of a field, or over its text with `clear`, and reads it back. Picks an option of a select. Default: the focused field.',
  changes: true,
  optional: [...elementFields, 'text', 'secret', 'clear', 'submit', 'expect'],
  check(args) {
    atMostOne(args, ...elementFields)
    if (!args.clear || args.secret !== undefined) exactlyOne(args, 'text', 'secret')
    if (args.text === '' && !args.clear) throw invalid('text', 'it is empty; to empty the field, add clear')
  },
  async run(context, args) {
    const found = namesElement(args)
      ? await locate(context, args, 'field')
      : await permitFocus(context, currentTab(context.browsing))
    if (!found) throw invalid('ref or target', 'no field has the focus, so name one')
    const { item, scene } = found
    const isSecret = args.secret !== undefined
    const text =
      args.secret === undefined ? (args.text ?? '').replace(/\r\n?/g, '\n') : secretFor(context, args.secret, item)
    // A field's own placeholder or decoration often lies over it, and hinders no typing.
    await unless(['OBSCURED'], getReady(context, found))
    const isLiteral = context.step?.row !== undefined
    const entry = await chooseEntry(context, found, { text, clear: args.clear ?? false, isSecret, isLiteral })
    if (!isSecret && entry.via === 'keyboard') context.browsing.entries.set(item.ref, text)
    return carryOut(context, scene.tab, {
      what: `type ${labelOf(item)}`,
      via: entry.via,
      expect: args.expect,
      blind: true,
      send: () => enter(context, found, entry, args.submit ?? false),
    })
  },
})

async function enter(context: BrowserContext, found: Found, entry: Entry, submit: boolean): Promise<Sent> {
  const label = labelOf(found.item)
  const findingOf = (result: ReadBack): Finding => ({
    held: result === 'as_asked',
    complaint: COMPLAINTS[result] && `${label} ${COMPLAINTS[result]}`,
    notes: result === 'dressed' ? [`note: the page has formatted or completed the text in ${label}`] : [],
  })
  const early = await unless(['MODAL_BLOCKED'], entry.send().then(entry.readBack))
  if (early === undefined) {
    return {
      notes: [`note: a dialog opened, so the text may be incomplete${submit ? ' and Enter was not pressed' : ''}`],
    }
  }
  // A page may take the text back a moment later, so it is the last reading that counts.
  const verify = async (): Promise<Finding> => findingOf(await entry.readBack())
  if (!submit) return { done: early === 'as_asked', verify }
  if (COMPLAINTS[early] || early === 'gone') return { notes: ['note: Enter was not pressed'], verify }
  if (entry.via !== 'keyboard') await giveFocus(context, found)
  await pressChord(context, found.scene.tab, 'Enter')
  // The typed text is a change already, but it is the outcome of Enter that is awaited.
  return { notes: findingOf(early).notes, linger: true }
}
