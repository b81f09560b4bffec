import { exactlyOne } from '../../core/action.ts'
import { repeatStep, ToolError } from '../../core/errors.ts'
import { clickOn } from '../acting/mouse.ts'
import { carryOut } from '../acting/outcome.ts'
import { readyToClick } from '../acting/ready.ts'
import { elementFields } from '../call/fields.ts'
import { locate } from '../find/locate.ts'
import { labelOf } from '../scene/refs.ts'
import { defineAction } from './action.ts'

/** Clicking these may do nothing but give them the keyboard, or open a picker that the page does not show. */
const FIELDS = /^(textbox|searchbox|spinbutton|combobox|date|time|datetime|month|week|color)$/

export const click = defineAction({
  name: 'click',
  summary: 'Scrolls to an element, checks that it is enabled and not covered, and clicks it with the mouse.',
  changes: true,
  optional: [...elementFields, 'click_count', 'expect'],
  check: (args) => exactlyOne(args, ...elementFields),
  async run(context, args) {
    const found = await locate(context, args)
    const { item, scene } = found
    if (item.node.role === 'file')
      throw new ToolError('PATTERN_UNAVAILABLE', `a click attaches nothing to ${labelOf(item)}`, {
        next: repeatStep({ action: 'upload', file: '<path>' }),
      })
    const ready = await readyToClick(context, found)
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
