// Tells what changes by itself, as a clock does, from what an action has changed.

import { RecentMap } from './recent.ts'

/** A little more than the second in which a clock ticks. */
export const TICK_MS = 1300
const SLOWEST_TICK_MS = 12_000
const MAX_TRACKS = 40_000

/** One thing that a reading says, such as an element's text and states. */
export interface Fact {
  readonly print: string
  readonly texts: readonly (string | undefined)[]
  readonly rest: unknown
  /** A progress bar. */
  readonly gauge?: boolean | undefined
}

/** By an id that lasts from one reading to the next. */
export type Facts = ReadonlyMap<string, Fact>

export function factOf(texts: readonly (string | undefined)[], rest: unknown, gauge?: boolean): Fact {
  return { print: JSON.stringify([texts, rest]), texts, rest, gauge }
}

/** The print without what a counter or spinner changes: "Time 5" and "Time 6" have one shape. */
function shapeOf({ texts, rest }: Fact): string {
  return JSON.stringify([texts.map((text) => (text ? `:${text.replace(/[^\p{L}]+/gu, '')}` : '')), rest])
}

interface Track {
  readonly fact: Fact
  /** When it was first seen as it is, and how many actions had been sent by then. */
  readonly since: number
  readonly actions: number
  readonly changes: number
  /** Changes that no action accounts for: those that kept its shape, those that did not, and the time between the last two. */
  readonly beats: number
  readonly rewordings: number
  readonly interval: number
  /** It has kept still for longer than a tick, and not changed by itself since. */
  readonly calm: boolean
}

/** `unsure` has changed once, and only time will tell. A `suspect` tick may have been set off or altered by the action. */
export type Change = 'real' | 'unsure' | 'tick' | 'suspect'

/** The history of every fact that has been read. */
export class Rhythms {
  private readonly tracks = new RecentMap<string, Track>(MAX_TRACKS)
  private actions = 0
  private acting = false
  private beforeAction: ReadonlyMap<string, Track> = new Map()

  note(facts: Facts, now: number): void {
    for (const [id, fact] of facts) {
      const track = this.tracks.get(id)
      const next = this.advance(track, fact, now)
      if (next !== track) this.tracks.set(id, next)
    }
  }

  /** Whether it has been seen to count on by itself. */
  ticks(id: string): boolean {
    const { beats = 0, rewordings = 0 } = this.tracks.get(id) ?? {}
    return beats >= 2 || rewordings >= 3
  }

  /** It was on the move before the last action, and so is no sign that the app is still busy with that. */
  isBackground(id: string): boolean {
    const track = this.actions === 0 ? this.tracks.get(id) : this.beforeAction.get(id)
    return track !== undefined && isMoving(track) && !track.fact.gauge && this.ticks(id)
  }

  /** Call it just before an action is sent, and `rest` when it has been judged. */
  act(before: Facts): Period {
    this.actions++
    this.acting = true
    this.beforeAction = this.tracksOf(before)
    return new Period(this.beforeAction, (id) => this.tracks.get(id), true)
  }

  rest(): void {
    this.acting = false
  }

  /** For a wait. What an `earlier` period covers is counted from the start of that. */
  watch(before: Facts, earlier?: Period): Period {
    return new Period(
      new Map([...this.tracksOf(before), ...(earlier?.start ?? [])]),
      (id) => this.tracks.get(id),
      false,
    )
  }

  private tracksOf(facts: Facts): Map<string, Track> {
    const tracks = new Map<string, Track>()
    for (const id of facts.keys()) {
      const track = this.tracks.get(id)
      if (track) tracks.set(id, track)
    }
    return tracks
  }

  private advance(track: Track | undefined, fact: Fact, now: number): Track {
    const { actions } = this
    if (!track) return { fact, since: now, actions, changes: 0, beats: 0, rewordings: 0, interval: 0, calm: false }
    if (track.fact.print === fact.print) {
      if (track.calm || !hasCalmed(track, now)) return track
      // A single beat is kept, since the next may show that it ticks slowly.
      return { ...track, calm: true, rewordings: 0, beats: track.beats === 1 ? 1 : 0 }
    }
    const reworded = shapeOf(track.fact) !== shapeOf(fact)
    const changed = {
      ...track,
      fact,
      since: now,
      actions,
      changes: track.changes + 1,
      beats: reworded ? 0 : track.beats,
    }
    // The first change after an action may be its effect, and so may "Saving" and then "Saved" while it is watched.
    if (track.actions !== this.actions || (reworded && this.acting)) return changed
    const counts = reworded ? { rewordings: track.rewordings + 1 } : { beats: track.beats + 1 }
    return { ...changed, ...counts, interval: now - track.since, calm: false }
  }
}

function hasCalmed({ since, beats, interval }: Track, now: number): boolean {
  return now - since >= Math.max(TICK_MS, beats >= 2 ? Math.min(2 * interval, SLOWEST_TICK_MS) : 0)
}

function isMoving({ calm, beats, rewordings }: Track): boolean {
  return !calm && beats + rewordings > 0
}

/** The time of one action or wait. */
export class Period {
  constructor(
    readonly start: ReadonlyMap<string, Track>,
    private readonly trackOf: (id: string) => Track | undefined,
    private readonly isAction: boolean,
  ) {}

  /** What each difference between two readings is. What only one of them has shows in the fact of its parent. */
  changes(before: Facts, after: Facts, now: number): Map<string, Change> {
    const changes = new Map<string, Change>()
    for (const [id, fact] of after) {
      const old = before.get(id)
      if (old && old.print !== fact.print) changes.set(id, this.kindOf(id, old, fact, now))
      // The action may have stopped it.
      else if (old && this.isAction && (this.start.get(id)?.beats ?? 0) >= 2 && this.countOf(id) === 0)
        changes.set(id, 'suspect')
    }
    return changes
  }

  /** Whether it was changing by itself when the period began. */
  wasMoving(id: string): boolean {
    const track = this.start.get(id)
    return track !== undefined && isMoving(track)
  }

  private countOf(id: string): number {
    return (this.trackOf(id)?.changes ?? 0) - (this.start.get(id)?.changes ?? 0)
  }

  private kindOf(id: string, old: Fact, fact: Fact, now: number): Change {
    const [start, track] = [this.start.get(id), this.trackOf(id)]
    if (!start || !track) return 'real'
    const count = this.countOf(id)
    if (shapeOf(old) !== shapeOf(fact)) {
      if (start.calm || start.rewordings === 0 || now - track.since >= TICK_MS) return 'real'
      return count >= 2 ? 'suspect' : 'unsure'
    }
    if (isNextMinute(old, fact)) return 'suspect'
    if (!this.isAction && (fact.gauge || count >= 2)) return 'tick'
    if (this.isAction && start.calm) return 'real'
    const hasStopped = track.calm || hasCalmed(track, now)
    if (!isMoving(start)) return hasStopped ? 'real' : count >= 2 ? 'suspect' : 'unsure'
    if (count >= 2) return hasStopped || ranBack(old, fact) ? 'suspect' : 'tick'
    return hasStopped ? 'real' : start.beats >= 2 ? 'suspect' : 'unsure'
  }
}

/** A clock without seconds ticks too seldom to be caught at it. */
function isNextMinute(old: Fact, fact: Fact): boolean {
  const minutes = ({ print }: Fact): number => {
    const [, hour, minute] = /^\[\["(\d\d?):(\d\d)(?: ?[AP]M)?",null/i.exec(print) ?? []
    return Number(hour) * 60 + Number(minute)
  }
  return minutes(fact) - minutes(old) === 1
}

/** As a stopwatch does that is reset. */
function ranBack(old: Fact, fact: Fact): boolean {
  const digits = ({ print }: Fact): number => Number(print.replace(/\D/g, ''))
  return digits(fact) < digits(old)
}

/** The weightiest of some changes. */
export function weightiest(changes: Iterable<Change | undefined>): Change | undefined {
  const present = new Set(changes)
  return (['real', 'unsure', 'suspect', 'tick'] as const).find((change) => present.has(change))
}
