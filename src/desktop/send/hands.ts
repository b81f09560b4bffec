import type { Timer } from '../../core/clock.ts'
import type { InputStep } from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'
import type { PlaceArgs } from '../call/fields.ts'
import type { BatchLog } from '../read/memory.ts'
import type { Reader } from '../read/reader.ts'
import type { Row } from '../read/rows.ts'
import type { Found, Place } from '../read/scene.ts'
import type { Intent, Route } from '../routes/route.ts'
import type { Typing } from '../routes/text.ts'

/** What the steps that take several requests are built from. The sender provides it. */
export interface Hands {
  readonly reader: Reader
  readonly timer: Timer
  readonly typing: Typing
  readonly batch: BatchLog | undefined
  /** Does an intent on the way, whose effect is not judged. */
  perform(place: Place, intent: Intent): Promise<void>
  send(route: Pick<Route, 'steps'>, place: Place): Promise<string[]>
  relocate(place: Place, args?: PlaceArgs): Promise<Place>
  click(place: Place): Promise<void>
  /** False where the system cannot say where that part of the row is. */
  clickPart(place: Found, part: 'check' | 'expander'): Promise<boolean>
  /** The first rows that have a cell that passes, in view or not. */
  findRows(list: Element, test: (cell: string) => boolean, limit: number): Promise<Row[]>
  /** Keys for the place's window alone. */
  press(place: Place, keys: readonly InputStep[]): Promise<void>
  /** Returns only when keys will go to the place's element. */
  focus(place: Place): Promise<Place>
  /** The place as it is once its element passes the test. */
  until(place: Place, limitMs: number, test: (element: Element) => boolean): Promise<Place | undefined>
}
