/** How long a window or page may stay unchanged before the action is said to have had no effect. */
export const PATIENCE_MS = 600
/** How long the text of `expect` is awaited. */
export const EXPECT_MS = 5000

/** All that is known of what an action did. */
export interface Evidence {
  /** False when things were already as asked. */
  readonly sent: boolean
  /** `differs` is a value that the app may rightly have altered; `wrong` is one that it must not have. */
  readonly readBack?: 'holds' | 'differs' | 'wrong' | undefined
  /** What became of the text of `expect`. */
  readonly expected?: 'appeared' | 'missing' | 'was there' | undefined
  /** Something differs between the readings before and after. */
  readonly changed?: boolean | undefined
  /** A change would have shown in those readings. */
  readonly observable?: boolean | undefined
  /** The app stopped answering, so there is no reading after. */
  readonly busy?: boolean | undefined
}

export interface Verdict {
  readonly dispatch: 'sent' | 'not_sent'
  readonly effect: 'confirmed' | 'changed' | 'none' | 'unknown'
  /** Set when the action has failed, to the evidence that says so. */
  readonly failed?: 'readBack' | 'expected'
}

/** The only place, for both tools, that names an effect. */
export function judge(evidence: Evidence): Verdict {
  const { sent, readBack, expected, changed, observable, busy } = evidence
  const dispatch = sent ? 'sent' : 'not_sent'
  const seen = busy ? 'unknown' : changed ? 'changed' : observable ? 'none' : 'unknown'
  if (readBack === 'wrong') return { dispatch, effect: seen, failed: 'readBack' }
  if (expected === 'missing') return { dispatch, effect: seen, failed: 'expected' }
  return { dispatch, effect: !sent || readBack === 'holds' || expected === 'appeared' ? 'confirmed' : seen }
}

/** Text that was there before the action proves nothing, but it must still be there afterwards. */
export function fateOfExpected(before: boolean, after: boolean): NonNullable<Evidence['expected']> {
  return !after ? 'missing' : before ? 'was there' : 'appeared'
}
