// What can be said of a routine's steps without running them.

import type { BrowserCall } from '../../browser/actions/action.ts'
import { parseBrowserCall } from '../../browser/tool.ts'
import { invalid, ToolError } from '../../core/errors.ts'
import type { Step } from '../../core/trail.ts'
import type { Call } from '../../desktop/actions/action.ts'
import { parseDesktopCall } from '../../desktop/tool.ts'
import { placeholdersIn, refuseCommandsFromCells, stepOf } from '../template.ts'

/** These mean something only in the conversation that was told them. */
const FLEETING = ['element_index', 'to_element_index', 'window_id', 'to_window_id', 'pid', 'ref', 'to_ref', 'tab']

export type ParsedStep = { readonly optional: boolean } & (
  | { readonly tool: 'computer'; readonly call: Call }
  | { readonly tool: 'browser'; readonly call: BrowserCall }
)

export function parseStep(raw: unknown): ParsedStep {
  const step = stepOf(raw)
  const { optional = false, ...call } = step.call
  if (['batch', 'routine', 'stop'].includes(String(call.action)))
    throw invalid('action', `${call.action} cannot be a step`)
  if (!/^(true|false)$/i.test(String(optional))) throw invalid('optional', 'it must be true or false')
  refuseCommandsFromCells(step)
  const isOptional = /true/i.test(String(optional))
  return step.tool === 'browser'
    ? { tool: 'browser', call: parseBrowserCall(call), optional: isOptional }
    : { tool: 'computer', call: parseDesktopCall(call), optional: isOptional }
}

export function parseSteps(steps: readonly unknown[]): ParsedStep[] {
  return steps.map((raw, position) => {
    try {
      return parseStep(raw)
    } catch (error) {
      throw error instanceof ToolError ? invalid(`steps.${position}`, error.message) : error
    }
  })
}

/** Throws for a step of a file that could not run, or would run on whatever has that number today. */
export function checkStored(step: Step): void {
  const { args } = parseStep(step).call
  const fleeting = FLEETING.find((field) => field in args)
  if (fleeting) throw invalid(fleeting, 'it does not last; use target and app')
  if (['x', 'to_x', 'path'].some((field) => field in args)) throw invalid('x and y', 'a routine goes by target')
}

export function isBrowserStep({ tool }: Step): boolean {
  return String(tool).toLowerCase() === 'browser'
}

export function columnsOf({
  steps,
  expect,
  literal,
}: {
  steps: readonly Step[]
  expect?: string | undefined
  literal?: boolean | undefined
}): string[] {
  return literal ? [] : [...new Set(placeholdersIn([steps, expect]))]
}

export function appsOf({ app, steps }: { app?: string | undefined; steps: readonly Step[] }): string[] {
  return [...new Set([app, ...steps.map((step) => step.app)].filter((name) => typeof name === 'string'))]
}

/** Whether the first step that needs a window names none. */
export function lacksWindow(steps: readonly Step[]): boolean {
  const needsWindow = (step: Step): boolean =>
    !isBrowserStep(step) &&
    step.action !== 'clipboard' &&
    !(step.action === 'wait' && Object.keys(step).join() === 'action,delay_ms')
  const first = steps.find(needsWindow)
  return first !== undefined && first.app === undefined && first.action !== 'launch' && first.until !== 'window'
}
