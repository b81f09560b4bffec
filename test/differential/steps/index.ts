import type { Step } from '../step.ts'
import { commandSteps } from './commands.ts'
import { gridSteps } from './grids.ts'
import { listSteps } from './lists.ts'
import { textSteps } from './text.ts'
import { valueSteps } from './values.ts'

export const steps: readonly Step[] = [...textSteps, ...valueSteps, ...listSteps, ...gridSteps, ...commandSteps]
