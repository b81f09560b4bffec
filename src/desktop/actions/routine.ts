import { invalid } from '../../core/errors.ts'
import type { FieldName, Fields } from '../call/fields.ts'
import { actingFields, rowFields, windowFields } from '../call/fields.ts'
import { defineAction } from './action.ts'

const optional = ['name', 'steps', ...windowFields, ...actingFields, ...rowFields] as const

const FIELDS_OF_OP: ReadonlyMap<string, readonly FieldName[]> = new Map<string, readonly FieldName[]>([
  ['save', ['name', 'steps', 'limit', ...windowFields, ...actingFields]],
  ['run', ['name', ...windowFields, ...actingFields, ...rowFields]],
  ['list', ['app', 'offset']],
  ['show', ['name']],
  ['delete', ['name']],
])

export type RoutineArgs = Fields<'op' | (typeof optional)[number]>

export const routine = defineAction({
  name: 'routine',
  summary:
    'Saves `steps`, or what has just worked, as a [routine](routines.md); runs one, also over rows; lists, shows or deletes them.',
  // A run permits each of its steps.
  changes: ({ op }) => op === 'save' || op === 'delete',
  required: ['op'],
  optional,
  check(args) {
    const { op, name, steps, limit } = args
    const taken = FIELDS_OF_OP.get(op)
    if (!taken) throw invalid('op', `routine takes ${[...FIELDS_OF_OP.keys()].join(', ')}`)
    if (op !== 'list' && name === undefined) throw invalid('name', `it is required to ${op}`)
    // Some models fill in every field of the schema.
    const stray = optional.find((field) => !taken.includes(field) && !isBlank(args[field]))
    if (stray) throw invalid(stray, `${op} takes ${taken.join(', ')}`)
    if (op === 'save' && steps && limit !== undefined) throw invalid('steps and limit', 'give only one of these')
  },
  run: ({ performRoutine }, args) => performRoutine(args),
})

function isBlank(value: unknown): boolean {
  return !value || (Array.isArray(value) && value.length === 0)
}
