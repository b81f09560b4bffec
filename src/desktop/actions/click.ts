import { parseModifiers } from '../../core/keys.ts'
import type { Element } from '../../view/element.ts'
import { is, isActionable, isRow } from '../../view/element.ts'
import { label } from '../../view/lines.ts'
import type { Plan } from '../actor.ts'
import type { Fields } from '../call/fields.ts'
import { actingFields, offsetOf, optionalPlace, placeFields, requiredPlace } from '../call/fields.ts'
import type { Place } from '../read/scene.ts'
import type { ReadBack } from '../verify/verifier.ts'
import { readBackOf } from '../verify/verifier.ts'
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
    readBack: element && isRow(element) && count === 1 && !args.modifiers ? hitItsRow(element) : undefined,
    signs: element && takesCaret(element) ? ['focus'] : [],
    blind: !element || element.pixels !== undefined || !isActionable(element) || takesCaret(element),
  }
}

/** A click need not select its row. But if it selects another, the rows have moved under the pointer. */
function hitItsRow(row: Element): ReadBack {
  const selectedBeside = ({ parent }: Element): Element[] =>
    (parent?.children ?? []).filter((other) => is(other, 'selected'))
  const earlier = new Set(selectedBeside(row).map(({ index }) => index))
  const instead = (now: Element): Element | undefined =>
    is(now, 'selected') ? undefined : selectedBeside(now).find(({ index }) => !earlier.has(index))
  return readBackOf(
    row,
    (now) => (instead(now) ? false : undefined),
    (now) => `${label(instead(now) ?? now)} was selected instead`,
  )
}

function takesCaret({ role }: Element): boolean {
  return ['edit', 'document', 'spinner', 'cell'].includes(role)
}
