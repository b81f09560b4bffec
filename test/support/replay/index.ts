import { onTestFinished } from 'vitest'
import type { RecordedNode, Recording } from '../../../src/helper/recording.ts'
import { type ReplayOptions, startReplay } from './helper.ts'

export { pattern } from './app.ts'

/** A recorded tree under the whole tool, for one test. */
export function replay(tree: Recording, options?: ReplayOptions): ReturnType<typeof startReplay> {
  const started = startReplay(tree, options)
  onTestFinished(started.dispose)
  return started
}

/** A node of a tree that a test writes. Without a rectangle it is laid out, and without patterns it has its type's usual ones. */
export function uia(
  ControlType: RecordedNode['ControlType'],
  Name = '',
  rest: RecordedNode | RecordedNode[] = {},
  Children = Array.isArray(rest) ? rest : undefined,
): RecordedNode {
  return { ControlType, Name, Children, ...(!Array.isArray(rest) && rest) }
}
