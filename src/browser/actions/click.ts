import { exactlyOne } from '../../core/action.ts'
import { ToolError } from '../../core/errors.ts'
import { clickOn } from '../acting/mouse.ts'
import { carryOut } from '../acting/outcome.ts'
import { getReady } from '../acting/ready.ts'
import { elementFields } from '../call/fields.ts'
import { locate } from '../find/locate.ts'
import { labelOf } from '../scene/refs.ts'
import { isOffLimits, permitSite } from '../sites.ts'
import { defineAction } from './action.ts'

/** Clicking these may do nothing but give them the keyboard, or open a picker that the page does not show. */
const FIELDS = /^(textbox|searchbox|spinbutton|combobox|date|time|datetime|month|week|color|file)$/

export const click = defineAction({
  name: 'click',
  summary: 'Scrolls to an element, checks that it is enabled and not covered, and clicks it with the mouse.',
  changes: true,
  optional: [...elementFields, 'click_count', 'expect'],
  check: (args) => exactlyOne(args, ...elementFields),
  async run(context, args) {
    const found = await locate(context, args)
    const { item, scene } = found
    const ready = await getReady(context, found)
    const { href } = ready
    if (scene.items.some(({ ref, withheld }) => ref === item.ref && withheld))
      throw new ToolError('APP_DENIED', `${labelOf(item)} holds a page that cannot be read`, {
        next: 'use another element',
      })
    // A link to another scheme would start a program.
    if (href && !/^(javascript|blob|data):/.test(href) && isOffLimits(context, href)) await permitSite(context, href)
    const isField = FIELDS.test(item.node.role)
    return carryOut(context, scene.tab, {
      what: `click ${labelOf(item)}`,
      via: 'mouse',
      expect: args.expect,
      byFocus: isField,
      blind: isField,
      async send() {
        await clickOn(context, item, ready, args.click_count ?? 1)
        return undefined
      },
    })
  },
})
