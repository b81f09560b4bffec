// The comparison must be able to fail. Each rival here leaves the control showing the right thing.

import { expect, test } from 'vitest'
import type { PatternOperation } from '../../src/helper/protocol.ts'
import type { Layout } from './app.ts'
import type { Rival } from './comparison.ts'
import { useComparison } from './comparison.ts'
import type { Step } from './step.ts'
import { steps } from './steps/index.ts'

const comparison = useComparison()

/** A pattern call made straight on the helper. */
function byPattern(name: string, operation: PatternOperation): Rival {
  return async (_step, window) => {
    const { nodes } = await comparison.helper.request('tree', { window, maxNodes: 300, budgetMs: 60_000 })
    const ability = operation.op === 'select' ? 'select' : 'value'
    const key = nodes.find((node) => node.name === name && node.can.includes(ability))?.key ?? ''
    await comparison.helper.request('pattern', { window, key, ...operation })
    return operation.op
  }
}

/** What the app was left with, by the rival and by the person. */
async function differenceIn(layout: Omit<Layout, 'controls'>, call: Step['call'], rival: Rival) {
  const step = steps.find((candidate) => Object.entries(call).every(([key, value]) => candidate.call[key] === value))
  if (!step) throw new Error('no such step')
  const error = await comparison.run({ ...layout, controls: [step.control] }, [step], rival).catch((thrown) => thrown)
  expect(error).toMatchObject({ name: 'AssertionError' })
  return { rival: error.actual, person: error.expected }
}

test.each(['Win32', 'WinForms'] as const)('%s: a text set by pattern never reaches the bound data', async (toolkit) => {
  const call = { action: 'set_value', target: 'Name', value: 'Bo 李' }
  const rival = byPattern('Name', { op: 'setValue', text: call.value })

  expect(await differenceIn({ toolkit, traits: ['bound'] }, call, rival)).toMatchObject({
    rival: { shown: { Name: call.value }, data: { Name: 'Ada King' } },
    person: { shown: { Name: call.value }, data: { Name: call.value } },
  })
})

test('a row selected by pattern has the right data, but misses the mouse events', async () => {
  const call = { action: 'select', target: 'Minutes' }
  const layout = { toolkit: 'WinForms', traits: ['mouse'] } as const
  const { rival, person } = await differenceIn(layout, call, byPattern('Minutes', { op: 'select' }))

  expect(rival.data.Files).toBe('Minutes')
  expect(person.events).toContain('Files.MouseDown Left')
  expect(rival.events).not.toContain('Files.MouseDown Left')
})
