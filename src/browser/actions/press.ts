import { atMostOne } from '../../core/action.ts'
import { ToolError } from '../../core/errors.ts'
import { parseKeys, pastes } from '../../core/keys.ts'

import { CLIPBOARD } from '../../core/policy.ts'
import { quote } from '../../view/quote.ts'
import { giveFocus, permitFocus, pressChord } from '../acting/keyboard.ts'
import { carryOut } from '../acting/outcome.ts'
import { elementFields } from '../call/fields.ts'
import { chordName } from '../call/keys.ts'
import { locate, namesElement } from '../find/locate.ts'
import { currentTab } from '../scene/browsing.ts'
import { defineAction } from './action.ts'

export const press = defineAction({
  name: 'press',
  summary: 'Presses keys in the page, after focusing the element if one is named.',
  changes: true,
  required: ['key'],
  optional: [...elementFields, 'expect'],
  check(args) {
    atMostOne(args, ...elementFields)
    parseKeys(args.key).map(chordName)
  },
  async run(context, args) {
    const tab = currentTab(context.browsing)
    const chords = parseKeys(args.key)
    const names = chords.map(chordName)
    if (chords.some(pastes) || names.some((name) => /Meta.*KeyV/.test(name)))
      await context.permission.require(CLIPBOARD)
    if (namesElement(args)) await giveFocus(context, await locate(context, args))
    await permitFocus(context, tab)
    return carryOut(context, tab, {
      what: `press ${quote(args.key)}`,
      via: 'keyboard',
      expect: args.expect,
      blind: true,
      byFocus: true,
      async send() {
        for (const [position, name] of names.entries()) {
          try {
            // An earlier chord may have moved the focus into another site's frame.
            if (position > 0) await permitFocus(context, tab)
            await pressChord(context, tab, name)
          } catch (error) {
            const unsent = names.length - position - 1
            if (!(error instanceof ToolError) || error.code !== 'MODAL_BLOCKED' || unsent === 0) throw error
            return { notes: [`note: a dialog opened, so at least the last ${unsent} of the chords were not sent`] }
          }
        }
        return undefined
      },
    })
  },
})
