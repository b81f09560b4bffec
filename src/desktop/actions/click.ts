import { parseModifiers } from '../../core/keys.ts'
import type { Element } from '../../view/element.ts'
import { isActionable } from '../../view/element.ts'
import type { Plan } from '../actor.ts'
import type { Fields } from '../call/fields.ts'
import { actingFields, offsetOf, optionalPlace, placeFields, requiredPlace } from '../call/fields.ts'
import type { Place } from '../read/scene.ts'
import { defineAction } from './action.ts'

const TOOLTIP_MS = 1500

type ClickArgs = Fields<'button' | 'click_count' | 'modifiers' | 'hold_ms'>

export const click = defineAction({
  name: 'click',
  summary: 'Clicks an element or point with the real pointer.',
  changes: true,
  optional: [...placeFields, ...actingFields, 'button', 'click_count', 'modifiers', 'hold_ms'],
  check(args) {
    requiredPlace(args)
    parseModifiers(args.modifiers)
  },
  run: ({ actor }, args) => actor.act(args, { verb: 'click', pixels: true, plan: (place) => clickPlan(place, args) }),
})

export const hover = defineAction({
  name: 'hover',
  summary:
    'Moves the pointer onto an element or point, and waits for a tooltip. `dx` and `dy` move it by that much, as games and 3D views need.',
  changes: true,
  takesInput: true,
  optional: [...placeFields, ...actingFields, 'hold_ms', 'dx', 'dy'],
  check: (args) => (offsetOf(args) ? optionalPlace(args) : requiredPlace(args)),
  run: ({ actor }, args) =>
    actor.act(args, {
      verb: 'hover',
      pixels: true,
      evenIfDisabled: true,
      plan() {
        const by = offsetOf(args)
        if (by) return { intent: { kind: 'moveBy', by }, blind: true }
        return {
          intent: { kind: 'hover', ms: args.hold_ms ?? 0 },
          signs: ['tooltip'],
          blind: true,
          patienceMs: TOOLTIP_MS,
        }
      },
    }),
})

export function clickPlan({ element }: Place, args: ClickArgs): Plan {
  const { button = 'left', click_count: count = 1, hold_ms: holdMs = 0 } = args
  return {
    intent: { kind: 'click', button, count, holdMs, modifiers: parseModifiers(args.modifiers) },
    signs: element && takesCaret(element) ? ['focus'] : [],
    blind: !element || !isActionable(element) || takesCaret(element),
  }
}

function takesCaret({ role }: Element): boolean {
  return ['edit', 'document', 'spinner', 'cell'].includes(role)
}
