import { atMostOne, exactlyOne } from '../../core/action.ts'
import { invalid, ToolError, unless } from '../../core/errors.ts'
import { quote } from '../../view/quote.ts'
import { describeChanges } from '../acting/changes.ts'
import { elementFields, type Fields } from '../call/fields.ts'
import { matches, namesElement } from '../find/locate.ts'
import { currentTab } from '../scene/browsing.ts'
import { readScene } from '../scene/read.ts'
import type { Scene } from '../scene/scene.ts'
import { shows } from '../scene/view.ts'
import type { BrowserContext } from './action.ts'
import { defineAction } from './action.ts'

const DEFAULT_TIMEOUT_MS = 10_000
const LOOK_INTERVAL_MS = 50

type WaitArgs = Fields<'ref' | 'selector' | 'text' | 'until'>

export const wait = defineAction({
  name: 'wait',
  summary:
    'Waits for text, for an element to be visible and enabled, or for either to be `gone`; 10 s by default. `delay_ms` alone just waits.',
  changes: false,
  optional: ['until', 'text', ...elementFields, 'timeout_ms', 'delay_ms'],
  check(args) {
    if (args.until === undefined && args.delay_ms !== undefined) atMostOne(args, 'text', 'ref', 'selector')
    else exactlyOne(args, 'text', 'ref', 'selector')
    if (args.until === 'text' && args.text === undefined) throw invalid('text', 'it is required with until text')
  },
  async run(context, { timeout_ms = DEFAULT_TIMEOUT_MS, delay_ms = 0, ...args }) {
    const tab = currentTab(context.browsing)
    await context.timer.pause(delay_ms)
    if (args.text === undefined && !namesElement(args))
      return { lines: [`ok waited ${delay_ms} ms`, ...describeChanges(context, await readScene(context, tab))] }

    const subject = args.ref === undefined ? quote(args.text ?? args.selector ?? '') : `[${args.ref}]`
    const look = async (): Promise<Scene | undefined> => {
      // A page that is busy or between two loads may yet show it.
      const scene = await unless(['TIMEOUT'], readScene(context, tab))
      if (!scene || !(await holds(context, scene, args))) return undefined
      // A selector is matched a moment after the reading.
      return args.selector === undefined ? scene : readScene(context, tab)
    }
    const scene = await context.timer.poll(timeout_ms, look, LOOK_INTERVAL_MS)
    const gone = args.until === 'gone'
    if (scene)
      return { lines: [`ok wait ${subject} is ${gone ? 'gone' : 'there'}`, ...describeChanges(context, scene)] }
    const problem = gone ? 'is still there' : args.text === undefined ? 'is not there and enabled' : 'is not there'
    throw new ToolError('EXPECTATION_FAILED', `${subject} ${problem} after ${timeout_ms} ms`, {
      lines: describeChanges(context, await readScene(context, tab)),
    })
  },
})

async function holds(context: BrowserContext, scene: Scene, args: WaitArgs): Promise<boolean> {
  if (args.text !== undefined) return shows(scene, args.text) !== (args.until === 'gone')
  const items = await matches(context, scene, args)
  return args.until === 'gone' ? items.length === 0 : items.some(({ node }) => !node.states.includes('disabled'))
}
