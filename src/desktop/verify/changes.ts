import { isDeepStrictEqual } from 'node:util'
import type { Box } from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'
import { descendants } from '../../view/element.ts'
import type { Change, Period } from '../../view/rhythm.ts'
import { TICK_MS, weightiest } from '../../view/rhythm.ts'
import { factId, factsOf, inTooltip } from '../read/facts.ts'
import { focusedIn } from '../read/scene.ts'
import type { FaintSign, Snapshot } from './snapshot.ts'
import { differs } from './snapshot.ts'

/** How far the changed pixels of one line of text may vary in height. */
const LINE_SLACK = 6
/** More of a window than a clock or a spinner takes. */
const SMALL_SHARE = 0.02
const PROMPT_LOOKS = 2

export interface WatchOptions {
  readonly signs?: readonly FaintSign[] | undefined
  /** What is acted on. A change in it is the action's doing. */
  readonly subject?: Element | undefined
  /** The pixels are not known to keep still when they are left alone. */
  readonly restlessPixels?: boolean | undefined
  /** The action is aimed at something drawn, so pixels that change at once are its effect all the same. */
  readonly aimedAtPixels?: boolean | undefined
}

/** Follows some windows through one action or wait, and tells what has happened in them from what changes by itself. */
export class ChangeWatch {
  private looks = 0
  private isPrompt = false
  private drawn: { readonly first: Box; print: string; since: number; count: number } | undefined

  constructor(
    private readonly period: Period,
    private readonly before: Snapshot,
    private readonly options: WatchOptions = {},
  ) {}

  /** Undefined when nothing differs. */
  weigh(after: Snapshot, now: number): Change | undefined {
    const { before } = this
    this.looks++
    const { signs = [], subject } = this.options
    const [old, facts] = [factsOf(before.scenes), factsOf(after.scenes)]
    const changes = this.period.changes(old, facts, now)
    const altered = new Set([...changes.keys()].filter((id) => old.get(id)?.print !== facts.get(id)?.print))
    const inPixels = this.weighPixels(after, altered, now)
    if (!differs(before, { ...after, pixels: undefined }, signs))
      return weightiest([inPixels, ...[...changes].map(([id, change]) => (altered.has(id) ? undefined : change))])
    // Where a text has changed, things that merely moved have made room for it.
    if (altered.size === 0 || !isDeepStrictEqual(outline(before, signs), outline(after, signs))) return 'real'
    const own = subject ? [subject, ...descendants(subject)].map(factId) : []
    if (own.some((id) => altered.has(id) && !this.period.wasMoving(id))) return 'real'
    return weightiest([inPixels, ...changes.values()])
  }

  private weighPixels(after: Snapshot, altered: ReadonlySet<string>, now: number): Change | undefined {
    const { bounds, share = 0 } = after.pixels ?? {}
    if (!bounds) return undefined
    // A tooltip is in the pixels too, and may hide anything.
    if (!this.options.signs?.includes('tooltip') && !isDeepStrictEqual(tooltipsOf(this.before), tooltipsOf(after)))
      return 'suspect'
    const explained = after.scenes
      .flatMap(({ elements }) => elements)
      .some((element) => altered.has(factId(element)) && element.bounds && inBand(bounds, element.bounds))
    if (explained) return undefined
    this.isPrompt ||= this.options.aimedAtPixels === true && this.looks <= PROMPT_LOOKS
    if (this.isPrompt || !this.options.restlessPixels || share > SMALL_SHARE) return 'real'
    const print = JSON.stringify([bounds, share])
    this.drawn ??= { first: bounds, print, since: now, count: 1 }
    const { drawn } = this
    if (drawn.print !== print) Object.assign(drawn, { print, since: now, count: drawn.count + 1 })
    if (!inBand(bounds, drawn.first) || now - drawn.since >= TICK_MS) return 'real'
    return drawn.count > 1 ? 'suspect' : 'unsure'
  }
}

function inBand(box: Box, band: Box): boolean {
  return box.y >= band.y - LINE_SLACK && box.y + box.height <= band.y + band.height + LINE_SLACK
}

function tooltipsOf({ scenes }: Snapshot): unknown {
  return scenes.flatMap(({ elements }) => elements.filter(inTooltip).map(({ name }) => name))
}

/** What no clock changes. */
function outline(snapshot: Snapshot, signs: readonly FaintSign[]): unknown {
  const { opened, closed, scenes } = snapshot
  return [
    [...opened, ...closed].map(({ id }) => id),
    scenes.map(({ window }) => [window.id, window.bounds, window.enabled]),
    signs.includes('focus') && scenes.map((scene) => focusedIn(scene)?.index),
    signs.includes('tooltip') && tooltipsOf(snapshot),
  ]
}
