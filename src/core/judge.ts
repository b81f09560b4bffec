/** How long an app must be idle and unchanged before an action is said to have had no effect. */
export const NONE_MS = 2000
/** How long a change is awaited where its absence would prove nothing. */
export const PATIENCE_MS = 600
/** A change that takes longer to begin may be the effect of an earlier action that showed none. */
export const AT_ONCE_MS = 500
/** How long such an effect is reckoned with. */
export const LATE_MS = 10_000
/** How long the text of `expect` is awaited. */
export const EXPECT_MS = 5000

/** All that is known of what an action did. */
export interface Evidence {
  /** False when things were already as asked. */
  readonly sent: boolean
  /** `differs` is a value that the app may rightly have altered; `wrong` is one that it must not have. */
  readonly readBack?: 'holds' | 'differs' | 'wrong' | undefined
  /** What became of the text of `expect`. `echoed` is only in the field into which the tool entered it. */
  readonly expected?: 'appeared' | 'missing' | 'was there' | 'echoed' | undefined
  /** Later steps of a batch rely on `expect`. */
  readonly relied?: boolean | undefined
  /** What came may be the late effect of an earlier action. */
  readonly late?: boolean | undefined
  /** The page's validation kept its form from being submitted. */
  readonly refused?: boolean | undefined
  /** Something differs between the readings before and after, apart from what changes by itself. */
  readonly changed?: boolean | undefined
  /** For one of many rows: whether the form shows that what was entered went in. */
  readonly taken?: boolean | undefined
  /** A change would have shown in those readings. */
  readonly observable?: boolean | undefined
  /** The app stopped answering, so there is no reading after. */
  readonly busy?: boolean | undefined
}

export interface Verdict {
  readonly dispatch: 'sent' | 'not_sent'
  readonly effect: 'confirmed' | 'changed' | 'none' | 'unknown'
  /** Set when the action has failed, to the evidence that says so. */
  readonly failed?: 'readBack' | 'expected' | 'stale' | 'refused'
}

/** The effects that show that an action did something. */
export const PROVEN_EFFECTS: readonly Verdict['effect'][] = ['confirmed', 'changed']

/** The only place, for both tools, that names an effect. */
export function judge(evidence: Evidence): Verdict {
  const { sent, readBack, expected, relied, late, refused, changed, taken, observable, busy } = evidence
  const dispatch = sent ? 'sent' : 'not_sent'
  const seen = busy || late ? 'unknown' : changed ? 'changed' : observable ? 'none' : 'unknown'
  const holds = !sent || readBack === 'holds'
  if (readBack === 'wrong') return { dispatch, effect: seen, failed: 'readBack' }
  if (refused) return { dispatch, effect: seen, failed: 'refused' }
  if (expected === 'missing' || (expected === 'echoed' && !holds)) return { dispatch, effect: seen, failed: 'expected' }
  if (expected === 'was there' && relied && !holds && !(taken ?? changed))
    return { dispatch, effect: seen, failed: 'stale' }
  return { dispatch, effect: holds || (expected === 'appeared' && !late) ? 'confirmed' : seen }
}
