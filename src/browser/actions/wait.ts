import { atMostOne, exactlyOne } from '../../core/action.ts'
import { invalid, ToolError, unless } from '../../core/errors.ts'
import { insteadOf, quoteWhole, remnantOf, sightingOf } from '../../view/mentions.ts'
import { quote } from '../../view/quote.ts'
import { describeChanges } from '../acting/changes.ts'
import { elementFields, type Fields } from '../call/fields.ts'
import { matches, namesElement } from '../find/locate.ts'
import { currentTab } from '../scene/browsing.ts'
import { readScene } from '../scene/read.ts'
import type { Scene } from '../scene/scene.ts'
import { errorBoxesIn, mentionsOn, unreadOn } from '../scene/text.ts'
import type { BrowserContext } from './action.ts'
import { defineAction } from './action.ts'

const DEFAULT_TIMEOUT_MS = 10_000
const LOOK_INTERVAL_MS = 50

type WaitArgs = Fields<'ref' | 'target' | 'selector' | 'text' | 'until'>

export const wait = defineAction({
  name: 'wait',
  summary:
    'Waits for text, for an element to be visible and enabled, or for either to be `gone`; 10 s by default. `delay_ms` alone just waits.',
  changes: false,
  optional: ['until', 'text', ...elementFields, 'timeout_ms', 'delay_ms'],
  check(args) {
    if (args.until === undefined && args.delay_ms !== undefined) atMostOne(args, 'text', ...elementFields)
    else exactlyOne(args, 'text', ...elementFields)
    if (args.until === 'text' && args.text === undefined) throw invalid('text', 'it is required with until text')
  },
  async run(context, { timeout_ms = DEFAULT_TIMEOUT_MS, delay_ms = 0, ...args }) {
    const tab = currentTab(context.browsing)
    await context.timer.pause(delay_ms)
    if (args.text === undefined && !namesElement(args))
      return { lines: [`ok waited ${delay_ms} ms`, ...describeChanges(context, await readScene(context, tab))] }

    const subject = args.ref === undefined ? quote(args.text ?? args.target ?? args.selector ?? '') : `[${args.ref}]`
    let finding: Finding = { met: false }
    const look = async (): Promise<Scene | undefined> => {
      // A page that is busy or between two loads may yet show it.
      const scene = await unless(['TIMEOUT'], readScene(context, tab))
      if (!scene) return undefined
      finding = await check(context, scene, args)
      if (!finding.met) return undefined
      // A selector is matched a moment after the reading.
      return args.selector === undefined ? scene : readScene(context, tab)
    }
    const scene = await context.timer.poll(timeout_ms, look, LOOK_INTERVAL_MS)
    const gone = args.until === 'gone'
    if (scene) {
      const what = finding.matched === undefined ? subject : quoteWhole(finding.matched)
      const receipt = `ok wait ${what} is ${gone ? 'gone' : 'there'}`
      return { lines: [receipt, ...(gone ? unreadOn(scene) : []), ...describeChanges(context, scene)] }
    }
    const problem = gone ? 'is not gone' : args.text === undefined ? 'is not there and enabled' : 'is not there'
    const now = await readScene(context, tab)
    throw new ToolError('EXPECTATION_FAILED', `${subject} ${problem} after ${timeout_ms} ms${finding.instead ?? ''}`, {
      lines: [...(gone ? [] : unreadOn(now)), ...describeChanges(context, now)],
    })
  },
})

interface Finding {
  readonly met: boolean
  readonly matched?: string | undefined
  /** The end of a sentence which says that it is not met. */
  readonly instead?: string | undefined
}

async function check(context: BrowserContext, scene: Scene, args: WaitArgs): Promise<Finding> {
  const mentions = args.text === undefined ? undefined : mentionsOn(context.browsing, scene, args.text)
  if (args.until !== 'gone') {
    if (!mentions)
      return { met: (await matches(context, scene, args)).some(({ node }) => !node.states.includes('disabled')) }
    const sighting = sightingOf([], mentions)
    return { met: sighting.fate === 'appeared', matched: sighting.texts[0], instead: insteadOf(sighting) }
  }
  // What has given way to a new error box has not ended well.
  const known = context.browsing.baselines.get(scene.tab)
  const old = new Set(known && errorBoxesIn(known).values())
  const error = [...errorBoxesIn(scene).values()].find((text) => !old.has(text))
  if (error) return { met: false, instead: `; an error box says ${quoteWhole(error)}` }
  if (!mentions) return { met: (await matches(context, scene, args)).length === 0 }
  const remnant = remnantOf(mentions)
  return { met: remnant === undefined, instead: remnant && `; the page still says ${quoteWhole(remnant)}` }
}
