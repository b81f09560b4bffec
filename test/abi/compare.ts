import { readFileSync } from 'node:fs'
import { declaredName, marshalledAs } from './header-types.ts'
import type { DeclaredConstant, DeclaredInterface, DeclaredMethod, DeclaredStruct } from './inspect.ts'

/** The rows of a table in facts/, without its comments and its heading. */
function readFacts(name: string): string[][] {
  const lines = readFileSync(new URL(`facts/${name}.tsv`, import.meta.url), 'utf8').split(/\r?\n/)
  return lines
    .filter((line) => line !== '' && !line.startsWith('#'))
    .slice(1)
    .map((line) => line.split('\t'))
}

const interfaceFacts = readFacts('interfaces')
const structFacts = readFacts('structs')
const constantFacts = new Map(readFacts('constants').map(([name, value]) => [name, Number(value) | 0]))

const IUNKNOWN_SLOTS = 3

export function interfaceMismatches({ name, iid, basis, methods }: DeclaredInterface): string[] {
  const rows = interfaceFacts.filter((row) => declaredName(row[0]) === name)
  if (rows.length === 0) return [`${name} is not listed in facts/interfaces.tsv`]
  if (iid !== rows[0][1]) return [`${name} has the id ${iid}, not ${rows[0][1]}`]
  if (basis !== 'InterfaceIsIUnknown') return [`${name} is ${basis}, which shifts every slot`]
  return methods.flatMap((method, index) => {
    const slot = IUNKNOWN_SLOTS + index
    const row = rows.find((candidate) => Number(candidate[2]) === slot)
    const mismatches = row ? methodMismatches(method, row) : [`${method.name} is past the end of the vtable`]
    return mismatches.map((mismatch) => `${name} slot ${slot}: ${mismatch}`)
  })
}

function methodMismatches(method: DeclaredMethod, [, , , name, returns, parameterList]: string[]): string[] {
  if (method.name.replace(/^set_/, 'put_') !== name) return [`${method.name} stands where ${name} belongs`]
  if (method.returns !== returns && !marshalledAs(returns).includes(method.returns)) {
    return [`${name} returns ${method.returns}, not ${returns}`]
  }
  const expected = parameterList ? parameterList.split(', ') : []
  if (method.parameters.length !== expected.length) {
    return [`${name} takes (${method.parameters.join(', ')}), not (${expected.join(', ')})`]
  }
  return method.parameters.flatMap((kind, index) =>
    marshalledAs(expected[index]).includes(kind) ? [] : [`${name} passes ${kind} for ${expected[index]}`],
  )
}

export function structMismatches({ name, size, fields }: DeclaredStruct): string[] {
  const rows = structFacts.filter((row) => row[0] === name)
  if (rows.length === 0) return [`${name} is not listed in facts/structs.tsv`]
  const fieldMismatches = fields.flatMap((field) => {
    const row = rows.find((candidate) => candidate[2] === field.name)
    if (!row) return [`${name} has no field ${field.name}`]
    if (field.ansi) return [`${name}.${field.name} is marshalled as ANSI`]
    const [declared, documented] = [`${field.size} bytes at ${field.offset}`, `${row[4]} bytes at ${row[3]}`]
    return declared === documented ? [] : [`${name}.${field.name} is ${declared}, not ${documented}`]
  })
  return [...(size === Number(rows[0][1]) ? [] : [`${name} is ${size} bytes, not ${rows[0][1]}`]), ...fieldMismatches]
}

/** How the headers spell the members of each of the helper's groups of constants. */
export const HEADER_NAMES: Record<string, (name: string) => string> = {
  UiaProperty: (name) => `UIA_${name}PropertyId`,
  UiaPattern: (name) => `UIA_${name}PatternId`,
  UiaControlType: (name) => `UIA_${name}ControlTypeId`,
  UiaTextAttribute: (name) => `UIA_${name}AttributeId`,
  UiaError: (name) => `UIA_E_${name.toUpperCase()}`,
}

export function constantMismatches({ owner, name, value }: DeclaredConstant): string[] {
  const headerName = HEADER_NAMES[owner]?.(name)
  if (headerName === undefined) return []
  const documented = constantFacts.get(headerName)
  if (documented === undefined) return [`${headerName} is not listed in facts/constants.tsv`]
  return value === documented ? [] : [`${owner}.${name} is ${value}, not ${documented}`]
}
