import { atMostOne, bothOrNeither, exactlyOne } from '../../core/action.ts'
import { invalid } from '../../core/errors.ts'
import { parseModifiers } from '../../core/keys.ts'
import type { Fields, PlaceArgs } from '../call/fields.ts'
import { actingFields, offsetOf, placeFields, requiredPlace } from '../call/fields.ts'
import type { Memory } from '../read/memory.ts'
import type { Place } from '../read/scene.ts'
import type { Intent } from '../routes/route.ts'
import { defineAction } from './action.ts'

const dragFields = [
  'to_element_index',
  'to_target',
  'to_x',
  'to_y',
  'to_window_id',
  'path',
  'dx',
  'dy',
  'button',
  'modifiers',
  'hold_ms',
] as const
type DragArgs = PlaceArgs & Fields<(typeof dragFields)[number]>

export const drag = defineAction({
  name: 'drag',
  summary: 'Drags from one element or point to another, also in another window, along a `path`, or by `dx` and `dy`.',
  changes: true,
  takesInput: true,
  optional: [...placeFields, ...actingFields, ...dragFields],
  check(given) {
    parseModifiers(given.modifiers)
    if (offsetOf(given)) {
      atMostOne({ ...given, dx: true }, 'dx', 'to_element_index', 'to_target', 'to_x', 'path')
      return requiredPlace(given)
    }
    bothOrNeither(given, 'to_x', 'to_y')
    atMostOne(given, 'to_element_index', 'to_target', 'to_x')
    const args = withEnds(given)
    requiredPlace(args)
    exactlyOne(args, 'to_element_index', 'to_target', 'to_x')
  },
  async run({ actor, memory }, given) {
    const { button = 'left', hold_ms: holdMs = 0 } = given
    const press = { button, holdMs, modifiers: parseModifiers(given.modifiers) }
    const by = offsetOf(given)
    if (by)
      return actor.act(given, {
        verb: 'drag',
        pixels: true,
        plan: () => ({ intent: { kind: 'moveBy', by, press }, blind: true }),
      })
    const args = { ...given, ...withEnds(given) }
    const source = await actor.locate(args, { acting: true, pixels: true })
    const to = destinationArgs(memory, args, source)
    const destination = await actor.locate(to, { acting: true, pixels: true })
    memory.use(source.scene.window)
    const intent: Intent = { kind: 'drag', to: destination, toArgs: to, path: args.path ?? [], ...press }
    const alsoWatch = destination.scene.window.id === source.scene.window.id ? [] : [destination.scene]
    return actor.actOn(args, source, { verb: 'drag', pixels: true, plan: () => ({ intent, alsoWatch, blind: true }) })
  },
})

/** A path supplies the ends that the call leaves out. */
function withEnds(args: DragArgs): DragArgs {
  const path = [...(args.path ?? [])]
  const start = (args.element_index ?? args.target ?? args.x) === undefined ? path.shift() : undefined
  const hasEnd = (args.to_element_index ?? args.to_target ?? args.to_x) !== undefined
  const end = hasEnd ? undefined : path.pop()
  if (start && !end && !hasEnd) throw invalid('path', 'it needs two points at least')
  return { ...args, ...start, ...(end && { to_x: end.x, to_y: end.y }), path }
}

function destinationArgs(memory: Memory, args: DragArgs, source: Place): PlaceArgs {
  const { to_element_index, to_target, to_x, to_y, to_window_id, space } = args
  const anywhere =
    to_x !== undefined && (space === 'screen' || (space !== 'relative' && memory.picture && !memory.picture.window))
  const window =
    to_window_id !== undefined || to_element_index !== undefined
      ? { window_id: to_window_id }
      : anywhere
        ? { app: 'screen' }
        : { window_id: source.scene.window.id }
  return { ...window, element_index: to_element_index, target: to_target, x: to_x, y: to_y, space }
}
