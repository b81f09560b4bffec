import { atMostOne } from '../../core/action.ts'
import type { Outcome } from '../../core/answer.ts'
import { invalid, ToolError } from '../../core/errors.ts'
import { windowLine } from '../../view/lines.ts'
import { elementFields, windowFields } from '../call/fields.ts'
import { toScreenRegion } from '../find/coordinates.ts'
import { chooseWindow, namesScreen, namesWindow } from '../find/window.ts'
import type { Uses } from './action.ts'
import { defineAction } from './action.ts'

const MAX_OPENED_BRANCHES = 4

export const observe = defineAction({
  name: 'observe',
  summary: 'Lists the elements of a window with its popups, or of one branch.',
  changes: false,
  optional: [
    ...elementFields,
    'screenshot',
    'marks',
    'ocr',
    'scene',
    'background',
    'full',
    'query',
    'bounds',
    'offset',
    'limit',
  ],
  check: (args) => void atMostOne(args, 'element_index', 'target'),
  async run({ actor, sender, drawn, camera, reporter, memory }, args) {
    let place = await actor.locate(args, { acting: false, suits: ({ children }) => children.length > 0 })
    if (place.element?.cut) {
      memory.openedBranches = [...memory.openedBranches, place.element.key].slice(-MAX_OPENED_BRANCHES)
      place = await sender.relocate(place, args)
    }
    const presented = await drawn.present(place.scene, {
      ocr: args.ocr ?? false,
      scene: args.scene,
      mayRaise: true,
    })
    const { scene } = presented
    const question = place.element ? [] : await reporter.restOfQuestion(scene)
    const marked = args.marks ? scene : undefined
    const picture =
      args.screenshot || marked ? await camera.picture(scene.desktop, scene.window, { marked }) : undefined
    return {
      lines: [...reporter.observation(presented, args, place.element), ...question, ...(picture?.lines ?? [])],
      image: picture?.image,
    }
  },
})

export const screenshot = defineAction({
  name: 'screenshot',
  summary: 'Captures a window, a `region` of it at full resolution, or all monitors with `app: "screen"`.',
  changes: false,
  optional: [...windowFields, 'region', 'marks', 'space', 'format', 'delay_ms', 'background'],
  async run({ reader, finder, drawn, camera, memory, timer }, args) {
    await timer.pause(args.delay_ms ?? 0)
    const desktop = await reader.desktop()
    const { picture, windowChain } = memory
    const cropsScreen =
      args.region !== undefined && picture !== undefined && !picture.window && args.space !== 'relative'
    const wholeScreen = namesScreen(args) || (!namesWindow(args) && (windowChain.length === 0 || cropsScreen))
    const window = wholeScreen ? undefined : chooseWindow(memory, desktop, args).window
    const region = args.region && toScreenRegion(finder.seen, desktop, window, args.region, args.space)
    if (args.marks && !window) throw invalid('marks', 'they are drawn on one window; name it with app')
    const marked =
      args.marks && window ? await drawn.present(await reader.scene(desktop, window), { mayRaise: true }) : undefined
    const { lines, image } = await camera.picture(desktop, window, { ...args, region, marked: marked?.scene })
    if (window) memory.use(window)
    return { lines: [...(window ? [windowLine(window, desktop.foreground)] : []), ...lines], image }
  },
})

/** For `screenshotAfterAction`. The action has happened, so no failure here may hide its answer. */
export async function withPicture(
  { reader, camera, memory }: Uses<'reader' | 'camera' | 'memory'>,
  outcome: Outcome,
): Promise<Outcome> {
  if (outcome.image || !camera.acceptsImages) return outcome
  try {
    const desktop = await reader.desktop()
    const { lines, image } = await camera.picture(desktop, chooseWindow(memory, desktop, {}).window, {
      inPlace: true,
    })
    return { lines: [...outcome.lines, ...lines], image }
  } catch (error) {
    if (error instanceof ToolError) return outcome
    throw error
  }
}
