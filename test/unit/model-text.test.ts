import { countTokens } from 'gpt-tokenizer/encoding/o200k_base'
import { expect, test } from 'vitest'
import { nextSteps } from '../../src/core/errors.ts'
import { announcement, skill, toolDescription } from '../../src/desktop/prompts.ts'
import { toolParameters } from '../../src/desktop/tool.ts'

const TOKEN_BUDGET = 1300

test('the name, description and schema fit the budget that every turn pays', async ({ annotate }) => {
  const tokens = countTokens(
    JSON.stringify({ name: 'computer', description: toolDescription, parameters: toolParameters }),
  )

  await annotate(`${tokens} tokens`)
  expect(tokens).toBeLessThanOrEqual(TOKEN_BUDGET)
})

test('what the model reads changes only on purpose', async () => {
  const entries = (record: unknown): string =>
    Object.entries(record ?? {})
      .map(([name, value]) => `${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`)
      .join('\n')
  const { properties, ...schema } = toolParameters
  const sections = [
    toolDescription,
    entries(schema),
    entries(properties),
    announcement('computer'),
    entries(skill),
    entries(nextSteps),
  ]

  await expect(`${sections.join('\n\n----\n\n')}\n`).toMatchFileSnapshot('model-text.txt')
})
