import { atMostOne } from '../../core/action.ts'
import { invalid } from '../../core/errors.ts'
import { parseModifiers } from '../../core/keys.ts'
import type { Element } from '../../view/element.ts'
import { isInView } from '../../view/element.ts'
import { label } from '../../view/lines.ts'
import type { Plan } from '../actor.ts'
import type { Fields } from '../call/fields.ts'
import { actingFields, optionalPlace, placeFields } from '../call/fields.ts'
import type { Place } from '../read/scene.ts'
import { scrollerOf } from '../routes/scrolling.ts'
import { readBackOf } from '../verify/verifier.ts'
import { defineAction } from './action.ts'

type ScrollArgs = Fields<'direction' | 'pages' | 'notches' | 'modifiers'>

export const scroll = defineAction({
  name: 'scroll',
  summary:
    'Scrolls by `pages` (default 1) or wheel `notches`; with an element and no `direction`, brings it into view.',
  changes: true,
  optional: [...placeFields, ...actingFields, 'direction', 'pages', 'notches', 'modifiers'],
  check(args) {
    optionalPlace(args)
    parseModifiers(args.modifiers)
    const amount = atMostOne(args, 'pages', 'notches')
    if (args.direction === undefined && (amount || (args.element_index ?? args.target) === undefined)) {
      throw invalid('direction', 'it is required, unless an element is to be brought into view')
    }
  },
  run: ({ actor }, args) =>
    actor.act(args, {
      verb: 'scroll',
      pixels: true,
      evenIfDisabled: true,
      plan: (place) =>
        place.element && args.direction === undefined ? revealPlan(place.element, place) : scrollPlan(place, args),
    }),
})

function revealPlan(element: Element, { revealed }: Place): Plan {
  return {
    // Reaching a row has scrolled to it already, which the receipt must not deny.
    intent: isInView(element) && !revealed ? undefined : { kind: 'reveal' },
    readBack: readBackOf(element, isInView, (now) => `${label(now)} is still out of view`),
  }
}

function scrollPlan(place: Place, { direction = 'down', pages = 1, notches, modifiers }: ScrollArgs): Plan {
  const intent = { kind: 'scroll', direction, pages, notches, modifiers: parseModifiers(modifiers) } as const
  // With a modifier the wheel may zoom, which no scroll position shows.
  return { intent, blind: !scrollerOf(place, intent) || modifiers !== undefined }
}
