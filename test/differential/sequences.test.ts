import { test } from 'vitest'
import { useComparison, variants } from './comparison.ts'
import { draw } from './draw.ts'
import { steps } from './steps/index.ts'

const SEEDS = [1, 2]

const comparison = useComparison()

const apps = (['Win32', 'WinForms'] as const).flatMap((toolkit) => variants.map((traits) => ({ toolkit, traits })))

for (const [position, app] of apps.entries()) {
  for (const seed of SEEDS.map((round) => 100 * round + position)) {
    const { controls, sequence } = draw(steps, app, seed)
    test(`${app.toolkit}, ${app.traits.join(', ') || 'plain'}, seed ${seed}: ${controls.join(', ')}`, () =>
      comparison.run({ ...app, controls }, sequence))
  }
}
