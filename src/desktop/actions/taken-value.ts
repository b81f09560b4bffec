// Whether an app has taken the value that its field shows.

import type { Element } from '../../view/element.ts'
import { holdsFocus, isEditedInPlace, nextStop } from '../../view/element.ts'
import { cellInPlaceOf } from '../find/cell.ts'
import { profileOf } from '../profiles/index.ts'
import { refusalOf } from '../profiles/wpf-refusal.ts'
import type { Snapshot } from '../verify/snapshot.ts'
import type { ReadBack } from '../verify/verifier.ts'
import { readBackOf } from '../verify/verifier.ts'

/** A read-back of a field that is left after it is set. An app that keeps the focus there has refused the value. */
export function takenValue(
  field: Element,
  holds: (now: Element) => boolean | undefined | Promise<boolean | undefined>,
  complaint: (now: Element) => string,
): ReadBack {
  const isKept = (now: Element): boolean => holdsFocus(now) && nextStop(now) !== undefined && !isEditedInPlace(now)
  // With nowhere for the focus to go, what it shows may not have reached the app yet.
  const isPending = (now: Element): boolean =>
    holdsFocus(now) && profileOf(now).bindsOnLeave === true && !isEditedInPlace(now)
  const objection = (now: Element): string => {
    const refusal = refusalOf(field, now)
    if (refusal?.isSure) return `, and ${refusal.reason}`
    return isKept(now) ? ', and the app keeps the focus there, as it does for a value that it refuses' : ''
  }
  let doubt: string | undefined
  const readBack = (field.column !== undefined && profileOf(field).editsInsideCells ? readBackOfCell : readBackOf)(
    field,
    async (now) => {
      const refusal = refusalOf(field, now)
      const held = isKept(now) || refusal?.isSure ? false : await holds(now)
      doubt = held && refusal ? `the app may have refused the value: ${refusal.reason}` : undefined
      return held && (isPending(now) || refusal) ? undefined : held
    },
    (now) => complaint(now) + objection(now),
  )
  return { ...readBack, caveat: () => doubt }
}

/** A row whose first cell is changed gets new indices, but such a cell's key follows its data. */
const readBackOfCell: typeof readBackOf = (cell, holds, complaint) => {
  const following = ({ scenes }: Snapshot): ReadBack => {
    const all = scenes.flatMap(({ elements }) => elements)
    const same = all.find(({ key }) => key === cell.key)
    // The row that adds an item has moved down, and is empty again.
    const hasAdded = same && same.row !== cell.row && !same.value
    return readBackOf((hasAdded ? cellInPlaceOf(all, cell) : same) ?? cell, holds, complaint)
  }
  return {
    holds: (after) => following(after).holds(after),
    complaint: (after) => following(after).complaint?.(after) ?? '',
  }
}

/** The same read-back, with a note on a value that it does not fail. With `isUnsure`, that value is not confirmed either. */
export function withNote(readBack: ReadBack, note: () => string | undefined, isUnsure = false): ReadBack {
  return {
    ...readBack,
    async holds(after) {
      const held = await readBack.holds(after)
      return held && isUnsure && note() ? undefined : held
    },
    caveat: () => [readBack.caveat?.(), note()].filter(Boolean).join('; ') || undefined,
  }
}
