import { atMostOne } from '../../core/action.ts'
import type { Outcome } from '../../core/answer.ts'
import { invalid, ToolError } from '../../core/errors.ts'
import { pictureFormat } from '../../core/files.ts'
import { windowLine } from '../../view/lines.ts'
import { elementFields, windowFields } from '../call/fields.ts'
import { toScreenRegion } from '../find/coordinates.ts'
import { chooseWindow, namesScreen, namesWindow } from '../find/window.ts'
import { appAndWindow } from '../permit.ts'
import type { Uses } from './action.ts'
import { defineAction } from './action.ts'

const MAX_OPENED_BRANCHES = 4
const FORMATS = { '.png': 'png', '.jpg': 'jpeg', '.jpeg': 'jpeg' } as const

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
  summary:
    'Captures a window, a `region` of it at full resolution, or all monitors with `app: "screen"`. With `file` it [saves the picture](files.md#saving-a-picture).',
  changes: false,
  optional: [...windowFields, 'region', 'marks', 'space', 'format', 'file', 'delay_ms', 'background'],
  async run({ reader, finder, drawn, camera, memory, timer, files }, args) {
    const format = args.file === undefined ? args.format : pictureFormat(files.resolve(args.file), FORMATS)
    await timer.pause(args.delay_ms ?? 0)
    let desktop = await reader.desktop()
    const { picture, windowChain } = memory
    const cropsScreen =
      args.region !== undefined && picture !== undefined && !picture.window && args.space !== 'relative'
    const wholeScreen = namesScreen(args) || (!namesWindow(args) && (windowChain.length === 0 || cropsScreen))
    let window = wholeScreen ? undefined : chooseWindow(memory, desktop, args).window
    if (args.marks && !window) throw invalid('marks', 'they are drawn on one window; name it with app')
    let path: string | undefined
    if (args.file !== undefined) {
      await camera.requireAllowed(window)
      path = await files.toCreate(args.file, (t) =>
        t('fileForPicture', { source: window ? appAndWindow(window) : t('subjectScreen') }),
      )
      // The question may have been open for minutes.
      desktop = await reader.desktop()
      window &&= chooseWindow(memory, desktop, { window_id: window.id }).window
    }
    const region = args.region && toScreenRegion(finder.seen, desktop, window, args.region, args.space)
    const marked =
      args.marks && window ? await drawn.present(await reader.scene(desktop, window), { mayRaise: true }) : undefined
    const options = { format, region, marked: marked?.scene }
    const { lines, image } = await (path === undefined
      ? camera.picture(desktop, window, options)
      : camera.save({ desktop, window }, path, options))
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
