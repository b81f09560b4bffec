import { describe, test } from 'vitest'
import { runtimeOptions } from '../support/runtime.ts'
import { startWpfApp } from '../wpf/app.ts'
import type { Trait } from './app.ts'
import { useComparison } from './comparison.ts'
import { draw } from './draw.ts'
import { titleOf } from './step.ts'
import { wpfSteps } from './steps/wpf.ts'

const ON_LEAVING: readonly Trait[] = ['bound', 'mouse']
const AT_EVERY_CHANGE: readonly Trait[] = ['filtering']
/** Only their bindings differ between the two. */
const FIELDS = ['Customer', 'Colour', 'Express', 'Team', 'Volume']

const comparison = useComparison(() => startWpfApp(runtimeOptions()))

describe.each([
  { traits: ON_LEAVING, steps: wpfSteps, seed: 1 },
  { traits: AT_EVERY_CHANGE, steps: wpfSteps.filter(({ control }) => FIELDS.includes(control)), seed: 2 },
])('WPF, $traits', ({ traits, steps, seed }) => {
  const app = { toolkit: 'WPF', traits } as const
  for (const step of steps) test(titleOf(step), () => comparison.run({ ...app, controls: [step.control] }, [step]))

  const { controls, sequence } = draw(wpfSteps, app, seed)
  test(`seed ${seed}: ${controls.join(', ')}`, () => comparison.run({ ...app, controls }, sequence))
})
