import fc from 'fast-check'
import type { Layout } from './app.ts'
import type { Step } from './step.ts'
import { suits } from './step.ts'

const CONTROLS = 5
const LENGTH = 12

/** A few controls, and steps on them that may repeat. It is the same on every system. */
export function draw(
  steps: readonly Step[],
  app: Omit<Layout, 'controls'>,
  seed: number,
): { controls: string[]; sequence: Step[] } {
  const usable = steps.filter((step) => suits(step, app) && !step.alone && !step.needsWindows)
  const names = [...new Set(usable.map(({ control }) => control))]
  const draws = fc.shuffledSubarray(names, { minLength: CONTROLS, maxLength: CONTROLS }).chain((controls) => {
    const step = fc.constantFrom(...usable.filter(({ control }) => controls.includes(control)))
    return fc.array(step, { minLength: LENGTH, maxLength: LENGTH }).map((sequence) => ({ controls, sequence }))
  })
  const [drawn] = fc.sample(fc.noBias(draws), { seed, numRuns: 1 })
  if (!drawn) throw new Error('nothing was drawn')
  return drawn
}
