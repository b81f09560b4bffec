import {
  assertObjectJsonSchema,
  assertSupportedJsonSchema,
  type JsonSchemaNode,
  jsonSchemaToTs,
} from '@deepseek-ai/dsh-tools'
import { describe, expect, test } from 'vitest'
import { toolParameters } from '../../src/desktop/tool.ts'

const root = toolParameters as JsonSchemaNode

function nodesOf(node: JsonSchemaNode, path: string): { path: string; node: JsonSchemaNode }[] {
  return [
    { path, node },
    ...Object.entries(node.properties ?? {}).flatMap(([name, child]) => nodesOf(child, `${path}.${name}`)),
    ...(node.items ? nodesOf(node.items, `${path}[]`) : []),
  ]
}

const pathsWhere = (isWrong: (node: JsonSchemaNode) => boolean) =>
  nodesOf(root, 'call')
    .filter(({ node }) => isWrong(node))
    .map(({ path }) => path)

// One schema that a provider rejects fails every turn of the conversation, whether or not the tool is used.
describe('the published schema', () => {
  test("passes DSH's own checks", () => {
    expect(() => assertSupportedJsonSchema(root)).not.toThrow()
    expect(() => assertObjectJsonSchema(root)).not.toThrow()
  })

  test('is plain JSON', () => {
    expect(JSON.parse(JSON.stringify(root))).toStrictEqual(root)
  })

  test('has a type in code mode', () => {
    expect(jsonSchemaToTs(root)).toMatch(/action: .*"observe"/)
  })

  test('requires only the action', () => {
    expect(root.required).toEqual(['action'])
  })

  test('gives each field one type', () => {
    expect(pathsWhere((node) => typeof node.type !== 'string')).toEqual([])
    expect(pathsWhere((node) => node.type === 'array' && node.items === undefined)).toEqual([])
  })

  test('has no unions or references', () => {
    expect(pathsWhere((node) => ['oneOf', 'anyOf', 'allOf', 'not', '$ref'].some((key) => key in node))).toEqual([])
  })

  test('states additionalProperties on every object', () => {
    expect(pathsWhere((node) => node.type === 'object' && typeof node.additionalProperties !== 'boolean')).toEqual([])
  })

  test('leaves the steps of a batch open', () => {
    expect(root.properties?.steps?.items).toMatchObject({ type: 'object', additionalProperties: true })
  })
})
