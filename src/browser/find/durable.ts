// Writes a call as a step of a routine: without the refs and tab numbers that end with the visit.

import type { Outcome } from '../../core/answer.ts'
import { ToolError, unless } from '../../core/errors.ts'
import type { Durable, Trail } from '../../core/trail.ts'
import { holdsText, namesPassword, PASSWORD_PROBLEM, stepName } from '../../core/trail.ts'
import type { FieldName, Fields } from '../call/fields.ts'
import type { Item } from '../scene/refs.ts'
import { labelOf } from '../scene/refs.ts'
import type { Locating } from './locate.ts'
import { locate, namesElement } from './locate.ts'

export interface Recording extends Locating {
  readonly trail: Trail
}

interface StepCall {
  readonly action: { readonly name: string }
  readonly args: Fields<FieldName>
  readonly optional?: boolean
}

const UNKEPT = ['snapshot', 'screenshot', 'stop', 'batch']
const NOT_THERE = [
  'TARGET_NOT_FOUND',
  'AMBIGUOUS_TARGET',
  'ELEMENT_UNAVAILABLE',
  'WINDOW_NOT_FOUND',
  'MODAL_BLOCKED',
  'BROWSER_LOST',
]
const REFS = [
  ['ref', 'target'],
  ['to_ref', 'to_target'],
] as const

/** Runs a call, and adds it to the trail. */
export async function recorded(
  context: Recording,
  call: StepCall,
  changes: boolean,
  run: () => Promise<Outcome>,
): Promise<Outcome> {
  const { action, args } = call
  const { trail, browsing } = context
  const switches = action.name === 'tabs' && args.tab !== undefined
  const savesPicture = action.name === 'screenshot' && args.file !== undefined
  if ((UNKEPT.includes(action.name) && !savesPicture) || (action.name === 'tabs' && !changes && !switches)) return run()
  // Keys can move the focus as they go, so any password field of the page may get them.
  const inReach = args.key === undefined ? [] : passwordFields(context)
  const what = stepName(action.name, args.target)
  const fields = (): Item[] =>
    [...inReach, args.ref && browsing.refs.get(args.ref), ...typedInto(context, call)].filter((item) => !!item)
  try {
    const outcome = await run()
    if (action.name === 'type' && typedInto(context, call).some(isPasswordField)) trail.notePassword(args)
    if (!trail.isMuted)
      trail.add({
        what,
        kind: changes || switches || savesPicture ? 'change' : 'look',
        ...write(context, call, fields()),
      })
    return outcome
  } catch (error) {
    if (action.name === 'type' && typedInto(context, call).some(isPasswordField)) trail.notePassword(args)
    if (!(error instanceof ToolError)) throw error
    if (call.optional && error.code === 'TARGET_NOT_FOUND')
      trail.add({ what, kind: 'change', ...write(context, call, fields()) })
    else if (changes && error.code === 'EXPECTATION_FAILED')
      trail.add({ what, kind: 'failed', problem: 'it was sent, but failed' })
    throw error
  }
}

/** A step that has not been run. What it names is looked for on the present page. */
export async function durableStep(context: Recording, call: StepCall): Promise<Durable> {
  const { action, args } = call
  const { browsing } = context
  const use = action.name === 'type' ? 'field' : undefined
  for (const ref of refsOf(call)) if (!browsing.durable.has(ref)) await unless(NOT_THERE, locate(context, { ref }, use))
  if (!holdsText(action.name, args)) return write(context, call, [])
  const passwords = passwordFields(context)
  if (args.ref !== undefined)
    return write(
      context,
      call,
      [browsing.refs.get(args.ref)].filter((item) => !!item),
    )
  if (!namesElement(args) || passwords.length === 0) return write(context, call, passwords)
  const found = await unless(NOT_THERE, locate(context, args, use))
  return write(context, call, found ? [found.item] : [])
}

function write({ browsing, trail }: Recording, call: StepCall, fields: readonly Item[]): Durable {
  const { action, args } = call
  const isSecretive =
    fields.some(isPasswordField) || namesPassword(args.target) || /passw(or)?d/i.test(args.selector ?? '')
  if (holdsText(action.name, args) && (isSecretive || trail.isPassword(args))) return { problem: PASSWORD_PROBLEM }
  if (args.tab !== undefined) return { problem: 'the number of a tab does not last; use navigate' }
  if (/^(\w+:\/\/)?[^/?#@]*:[^/?#@]+@/.test(args.url ?? ''))
    return { problem: 'its address holds a password, which is never stored' }
  const step: Record<string, unknown> = { tool: 'browser', action: action.name, ...args }
  for (const [field, named] of REFS) {
    const ref = step[field]
    if (typeof ref !== 'number') continue
    const [target, known] = [browsing.durable.get(ref), browsing.refs.get(ref)]
    if (target === undefined)
      return {
        problem: `no name or path is known to mean just ${known ? labelOf(known) : `ref ${ref}`}; give it a target or selector`,
      }
    delete step[field]
    step[named] = target
  }
  return { step: call.optional ? { ...step, optional: true } : step }
}

function refsOf({ args }: StepCall): number[] {
  return Object.entries(args).flatMap(([field, ref]) =>
    REFS.some(([name]) => name === field) && typeof ref === 'number' ? ref : [],
  )
}

function typedInto({ browsing }: Recording, { args }: StepCall): Item[] {
  const text = args.text?.replace(/\r\n?/g, '\n')
  return [...browsing.entries].flatMap(([ref, typed]) => (typed === text && browsing.refs.get(ref)) || [])
}

function passwordFields({ browsing }: Recording): Item[] {
  return (browsing.tab && browsing.baselines.get(browsing.tab)?.items.filter(isPasswordField)) ?? []
}

function isPasswordField({ node }: Item): boolean {
  return node.states.includes('password') || (node.role === 'textbox' && namesPassword(node.name))
}
