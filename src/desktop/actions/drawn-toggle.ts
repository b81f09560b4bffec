// `toggle` and `set_value` for a check box that is only drawn.

import { callStep, ToolError } from '../../core/errors.ts'
import { label } from '../../view/lines.ts'
import type { Plan } from '../actor.ts'
import type { Found } from '../read/scene.ts'
import type { Uses } from './action.ts'
import { clickPlan } from './click.ts'

/** Without `wanted`, to the other state. */
export async function drawnTogglePlan({ drawn }: Uses<'drawn'>, found: Found, wanted?: boolean): Promise<Plan> {
  const { scene, element } = found
  const was = await drawn.isChecked(scene, element)
  if (was === undefined) {
    throw new ToolError('PATTERN_UNAVAILABLE', `the check mark of ${label(element)} cannot be seen`, {
      next: `bring its window to the front and repeat, or ${callStep({ action: 'click', element_index: element.index })}`,
    })
  }
  return {
    intent: was === wanted ? undefined : clickPlan(found, {}).intent,
    blind: true,
    readBack: {
      async holds({ scenes }) {
        const now = scenes.find(({ window }) => window.id === scene.window.id)
        const state = now && (await drawn.isChecked(now, element))
        return state === undefined ? undefined : state === (wanted ?? !was)
      },
      complaint: () => `it is still ${was ? 'checked' : 'not checked'}`,
    },
  }
}
