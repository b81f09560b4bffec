import fc from 'fast-check'
import { test } from 'vitest'
import type { Layout } from './app.ts'
import { useComparison, variants } from './comparison.ts'
import type { Step } from './step.ts'
import { suits } from './step.ts'
import { steps } from './steps/index.ts'

const SEEDS = [1, 2]
const CONTROLS = 5
const LENGTH = 12

const comparison = useComparison()

/** A few controls, and steps on them that may repeat. It is the same on every system. */
function draw(app: Omit<Layout, 'controls'>, seed: number): { controls: string[]; sequence: Step[] } {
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

const apps = (['Win32', 'WinForms'] as const).flatMap((toolkit) => variants.map((traits) => ({ toolkit, traits })))

for (const [position, app] of apps.entries()) {
  for (const seed of SEEDS.map((round) => 100 * round + position)) {
    const { controls, sequence } = draw(app, seed)
    test(`${app.toolkit}, ${app.traits.join(', ') || 'plain'}, seed ${seed}: ${controls.join(', ')}`, () =>
      comparison.run({ ...app, controls }, sequence))
  }
}
