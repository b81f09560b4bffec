// A WPF slider takes any value through UI Automation, also one between the ticks that a person's mouse and keys stop at.

import type { Found } from '../read/scene.ts'
import { byPattern, chords } from '../routes/route.ts'
import type { Hands } from './hands.ts'

const MOVE_MS = 2500
/** The helper rounds a range's value to six places. */
const PRECISION = 1e-6

/**
 * For a slider that has the focus and was just set. An arrow key and its opposite come back to a value that a person can
 * reach. From any other they end on a tick, which the read-back then finds.
 */
export async function snapToTick(hands: Hands, place: Found, number: number): Promise<string[]> {
  const { element } = place
  const isAt = (value: number | undefined, other: number | undefined): boolean =>
    Math.abs((value ?? Number.NaN) - (other ?? Number.NaN)) < PRECISION
  const isEnd = (value: number): boolean => isAt(value, element.min) || isAt(value, element.max)
  const current = async (): Promise<number> => Number((await hands.reader.element(element))?.value)
  const press = async (key: string, from: number): Promise<number> => {
    await hands.press(place, chords(key))
    const moved = await hands.timer.poll(MOVE_MS, async () => {
      const value = await current()
      return isAt(value, from) ? undefined : { value }
    })
    return moved?.value ?? from
  }
  const set = (): Promise<string[]> => hands.send(byPattern(element, { op: 'setRange', number }), place)
  const earlier = Number(element.value)
  if (isEnd(number) || isAt(number, earlier) || !isAt(await current(), number)) return []

  // Towards the earlier value first, so that the app gets nothing beyond what was asked for.
  const keys = earlier < number ? ['Left', 'Right'] : ['Right', 'Left']
  let stops: number[] = []
  for (const [away = '', back = ''] of [keys, keys.toReversed()]) {
    if (stops.length > 0) await set()
    const turn = await press(away, number)
    const end = await press(back, turn)
    // Adding and subtracting a fraction may have left a rounding error.
    if (isAt(end, number)) return set()
    stops = [turn, end].sort((a, b) => a - b)
    // A step that an end has cut short proves nothing.
    if (!isEnd(turn)) break
  }
  return [`note: it stops only at its ticks, such as ${stops.join(' and ')}`]
}
