import { expect, it } from 'vitest'
import { z } from 'zod'
import { browserActions } from '../../src/browser/actions/index.ts'
import { fields as browserFields } from '../../src/browser/call/fields.ts'
import { nextSteps } from '../../src/core/errors.ts'
import { actions } from '../../src/desktop/actions/index.ts'
import { fields } from '../../src/desktop/call/fields.ts'
import { configShape } from '../../src/index.ts'

const code = (text) => `\`${text}\``
const table = (heads, rows) =>
  [heads, heads.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n')

const GROUPS = { window: ['app', 'pid', 'window_id'], element: ['element_index', 'target'], point: ['x', 'y', 'space'] }

function parameters({ required = [], optional }) {
  const groups = Object.entries(GROUPS).filter(([, names]) => names.every((name) => optional.includes(name)))
  const single = optional.filter((name) => !groups.some(([, names]) => names.includes(name)))
  return [
    ...required.map((name) => `**${code(name)}**`),
    ...groups.map(([group]) => `*${group}*`),
    ...single.map(code),
  ].join(', ')
}

function values(schema) {
  const {
    type,
    enum: choices,
    minimum,
    maximum,
    maxLength,
    maxItems,
    properties,
  } = z.toJSONSchema(schema, { io: 'input' })
  if (choices) return choices.map(code).join(', ')
  if (maxLength) return `text, up to ${maxLength} characters`
  if (maxItems) return `list of up to ${maxItems}`
  if (properties) return code(`{${Object.keys(properties).join(', ')}}`)
  if (maximum === undefined || maximum > 2 ** 30) return type
  return minimum === undefined ? `${type} up to ${maximum}` : `${type}, ${minimum} to ${maximum}`
}

function defaultOf(schema) {
  const value = schema.parse(undefined)
  return value === undefined ? '' : code(JSON.stringify(value))
}

it('the reference page is what the schemas say', async () => {
  const page = [
    '# Reference',
    'Generated from the schemas by `test/unit/reference.test.ts`. [How calls work](calls.md) has the rules behind it.',
    '## Actions',
    `Required parameters are bold. ${Object.entries(GROUPS)
      .map(([group, names]) => `*${group}* is ${names.map(code).join(', ')}`)
      .join('; ')}.`,
    table(
      ['Action', 'Does', 'Parameters'],
      actions.map((action) => [code(action.name), action.summary, parameters(action)]),
    ),
    '## Parameters',
    table(
      ['Parameter', 'Takes', 'Note'],
      Object.entries(fields).map(([name, schema]) => [code(name), values(schema), schema.description ?? '']),
    ),
    '## The browser tool',
    'It is offered only when the `browser` config turns it on. [Its page](browser.md) has the rules behind it.',
    table(
      ['Action', 'Does', 'Parameters'],
      browserActions.map((action) => [code(action.name), action.summary, parameters(action)]),
    ),
    table(
      ['Parameter', 'Takes', 'Note'],
      Object.entries(browserFields).map(([name, schema]) => [code(name), values(schema), schema.description ?? '']),
    ),
    '## Errors',
    'An error reads `CODE: what happened. Next: how to get out of it`, with candidates below it. Most give a more exact step than the usual one.',
    table(
      ['Code', 'Usual next step'],
      Object.entries(nextSteps).map(([name, step]) => [code(name), step]),
    ),
    '## Config',
    'In DSH, config goes in your own `cordis.patch.yml`, as `- { id: dsh-computer, config: { maxNodes: 200 } }`. An unknown key or a bad value turns the tool off, and its answers say why.',
    table(
      ['Key', 'Default', 'Meaning'],
      Object.entries(configShape).map(([name, schema]) => [code(name), defaultOf(schema), schema.description ?? '']),
    ),
  ]
  await expect(`${page.join('\n\n')}\n`).toMatchFileSnapshot('../../docs/reference.md')
})
