import { is, isInView } from '../../view/element.ts'
import { profileOf } from '../profiles/index.ts'
import type { Scene } from './scene.ts'
import { elementAt } from './scene.ts'

/** A refusal that is only drawn cannot be seen once its field has scrolled away. It is not said to have gone. */
export function keepMarksOutOfView(scene: Scene, earlier: Scene | undefined): void {
  for (const old of earlier?.elements.filter((field) => is(field, 'invalid') && profileOf(field).drawsRefusals) ?? []) {
    const now = elementAt(scene, old.index)
    if (now && now.value === old.value && !is(now, 'invalid') && !isInView(now))
      Object.assign(now, { states: [...now.states, 'invalid'], problem: old.problem, markDoubt: old.markDoubt })
  }
}
