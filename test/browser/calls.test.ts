import { assertObjectJsonSchema, assertSupportedJsonSchema } from '@deepseek-ai/dsh-tools'
import fc from 'fast-check'
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base'
import { expect, test } from 'vitest'
import { browserActions } from '../../src/browser/actions/index.ts'
import { browserDescription, browserSteps } from '../../src/browser/prompts.ts'
import { browserParameters, parseBrowserCall } from '../../src/browser/tool.ts'
import { ToolError } from '../../src/core/errors.ts'
import { configSchema } from '../../src/index.ts'

const parsed = (raw: unknown) => {
  const { action, args } = parseBrowserCall(raw)
  return { action: action.name, ...args }
}

test("the published schema is flat, passes DSH's checks and fits its budget", async ({ annotate }) => {
  expect(() => assertSupportedJsonSchema(browserParameters)).not.toThrow()
  expect(() => assertObjectJsonSchema(browserParameters)).not.toThrow()
  expect(browserParameters).toMatchObject({ required: ['action'], additionalProperties: false })
  for (const { type } of Object.values(browserParameters.properties))
    expect(['string', 'integer', 'boolean', 'array']).toContain(type)

  const tokens = countTokens(
    JSON.stringify({ name: 'browser', description: browserDescription, parameters: browserParameters }),
  )
  await annotate(`${tokens} tokens`)
  expect(tokens).toBeLessThanOrEqual(680)
})

test('what the model reads changes only on purpose', async () => {
  const entries = [...Object.entries(browserParameters.properties), ...Object.entries(browserSteps)]
  const lines = entries.map(([name, value]) => `${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`)

  await expect(`${browserDescription}\n\n${lines.join('\n')}\n`).toMatchFileSnapshot('model-text.txt')
})

test.for([
  [
    { action: 'CLICK', ref: '[12]', selector: null, text: '', clear: false, tab: 0, click_count: 0 },
    { action: 'click', ref: 12 },
  ],
  [
    { action: 'browser_click', ref: 'e12' },
    { action: 'click', ref: 12 },
  ],
  ['{"action":"double_click","elementIndex":"12"}', { action: 'click', ref: 12, click_count: 2 }],
  [
    { action: 'fill', ref: 0, selector: '#a', value: 42, submit: 'TRUE' },
    { action: 'type', selector: '#a', text: '42', clear: true, submit: true },
  ],
  [
    { action: 'type', ref: 1, text: '', secret: 'shop' },
    { action: 'type', ref: 1, secret: 'shop' },
  ],
  [
    { action: 'keypress', keys: ['CTRL', 'A'] },
    { action: 'press', key: 'CTRL+A' },
  ],
  [
    { action: 'evaluate', function: '() => 1' },
    { action: 'evaluate', script: '() => 1' },
  ],
  [
    { action: 'tabs', op: 'select', index: '2' },
    { action: 'tabs', op: 'switch', tab: 2 },
  ],
  [
    { action: 'handle_dialog', accept: 'false' },
    { action: 'dialog', accept: false },
  ],
  [{ action: 'back' }, { action: 'navigate', url: 'back' }],
])('%j is understood', ([raw, clean]) => {
  expect(parsed(raw)).toEqual(clean)
})

test.for([
  [null, /JSON object/],
  [{ action: 'clik' }, /the nearest is click/],
  [{ action: 'batch', steps: [{ action: 'snapshot' }, { action: 'click' }] }, /^steps\.1: .*no step has run/],
  [{ action: 'batch', steps: [{ action: 'stop' }] }, /cannot be a step/],
  [{ action: 'drag', ref: 1 }, /to_ref, to_target, to_selector or dx and dy/],
  [{ action: 'download', ref: 1 }, /file: it is required/],
  [{ action: 'read', file: 'a.csv', limit: 5 }, /no offset or limit/],
  [{ action: 'click' }, /ref or target or selector: one of these is required/],
  [{ action: 'click', ref: 1, selector: 'a' }, /give only one/],
  [{ action: 'click', ref: 1, index: 2 }, /ref and index/],
  [{ action: 'click', ref: 'Save' }, /^ref: /],
  [{ action: 'click', x: 1, y: 2 }, /x: click takes ref, target, selector/],
  [{ action: 'type', ref: 1 }, /text or secret/],
  [{ action: 'type', ref: 1, text: '' }, /add clear/],
  [{ action: 'type', text: 'x'.repeat(100_001) }, /the limit is 100000 characters/],
  [{ action: 'press', key: 'Entre' }, /"Entre" is not a key/],
  [{ action: 'press', key: 'VolumeUp' }, /cannot be sent to a page/],
  [{ action: 'navigate', url: '/orders' }, /not a full address/],
  [{ action: 'navigate', url: 'two words' }, /not a full address/],
  [{ action: 'evaluate', script: 'if (' }, /not JavaScript/],
  [{ action: 'wait' }, /one of these is required/],
  [{ action: 'wait', text: 'x', timeout_ms: 600_001 }, /the limit is 600000/],
  [{ action: 'dialog' }, /accept: it is required/],
  [{ action: 'tabs', op: 'switch' }, /tab: it is required/],
] as const)('bad call %# is refused with its cause', ([raw, cause]) => {
  expect(() => parseBrowserCall(raw)).toThrow(cause)
})

test('whatever a call holds, it is taken or refused as invalid', () => {
  const fields = fc.dictionary(fc.constantFrom(...Object.keys(browserParameters.properties)), fc.jsonValue(), {
    maxKeys: 3,
  })
  fc.assert(
    fc.property(fc.constantFrom(...browserActions), fields, ({ name }, args) => {
      try {
        expect(parseBrowserCall({ ...args, action: name }).action.name).toBe(name)
      } catch (error) {
        expect(error).toBeInstanceOf(ToolError)
      }
    }),
    { seed: 1, numRuns: 1000 },
  )
})

test.for([
  { browser: true },
  { browser: 'isolated', browserToolName: 'computer' },
  { browserProfile: 'relative' },
  { browserAddress: '9222' },
  { browserSchemes: ['https:'] },
  { secrets: { shop: { env: 'X' } } },
  { secrets: { shop: { env: 'X', sites: ['example.com'] } } },
  { secrets: { shop: { env: 'X', sites: ['https://example.com/login'] } } },
])('the config %j is refused', (config) => {
  expect(configSchema.safeParse(config).success).toBe(false)
})
