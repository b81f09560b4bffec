import { parseDesktopCall } from '../../../src/desktop/tool.ts'

/** A call as the action receives it. */
export function parsed(raw: unknown): Record<string, unknown> {
  const { action, args } = parseDesktopCall(raw)
  return { action: action.name, ...args, ...(args.steps && { steps: args.steps.map(parsed) }) }
}
