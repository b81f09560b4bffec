import { atMostOne, exactlyOne } from '../../core/action.ts'
import { invalid } from '../../core/errors.ts'
import { dragBetween, type Grip, gripOn, hoverOver } from '../acting/mouse.ts'
import { carryOut } from '../acting/outcome.ts'
import { getReady, requireReadable } from '../acting/ready.ts'
import { elementFields } from '../call/fields.ts'
import { type Found, locate, namesElement } from '../find/locate.ts'
import { labelOf } from '../scene/refs.ts'
import { defineAction } from './action.ts'

const destinationFields = ['to_ref', 'to_target', 'to_selector'] as const

export const hover = defineAction({
  name: 'hover',
  summary: 'Moves the pointer onto an element and leaves it there, as a menu or a tooltip may need.',
  changes: true,
  optional: [...elementFields, 'expect'],
  check: (args) => exactlyOne(args, ...elementFields),
  async run(context, args) {
    const found = await locate(context, args)
    requireReadable(found)
    const ready = await getReady(context, found, 'or disabled')
    return carryOut(context, found.scene.tab, {
      what: `hover ${labelOf(found.item)}`,
      via: 'mouse',
      expect: args.expect,
      // The browser draws a title's tooltip outside the page.
      blind: true,
      send: () => hoverOver(context, found.item, ready).then(() => undefined),
    })
  },
})

export const drag = defineAction({
  name: 'drag',
  summary: 'Drags an element onto another with the mouse, or by `dx` and `dy` CSS pixels.',
  changes: true,
  optional: [...elementFields, ...destinationFields, 'dx', 'dy', 'expect'],
  check(args) {
    exactlyOne(args, ...elementFields)
    if (Boolean(atMostOne(args, ...destinationFields)) === Boolean(args.dx || args.dy))
      throw invalid('to_ref, to_target, to_selector or dx and dy', 'give one of these')
  },
  async run(context, { to_ref, to_target, to_selector, dx = 0, dy = 0, ...args }) {
    const destination = { ref: to_ref, target: to_target, selector: to_selector }
    const from = await locate(context, args)
    const to = namesElement(destination) ? await locate(context, destination) : undefined
    if (to?.item.ref === from.item.ref) throw invalid('drag', `${labelOf(from.item)} is both its ends`)
    const grip = async (found: Found): Promise<Grip> => {
      requireReadable(found)
      return gripOn(context, found.item, await getReady(context, found))
    }
    // The start comes last, so that it is what is in view.
    const end = to ? await grip(to) : { x: dx, y: dy }
    const start = await grip(from)
    return carryOut(context, from.scene.tab, {
      what: `drag ${labelOf(from.item)} ${to ? `to ${labelOf(to.item)}` : `by ${dx},${dy}`}`,
      via: 'mouse',
      expect: args.expect,
      send: () => dragBetween(context, start, end).then(() => undefined),
    })
  },
})
