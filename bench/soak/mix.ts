import type { ErrorCode } from '../../src/core/errors.ts'

export interface SoakCall {
  readonly kind: 'read' | 'element action' | 'input' | 'picture' | 'error'
  /** How many of every 200 calls. */
  readonly share: number
  /** `turn` counts this call's own uses, so that each can change something. */
  readonly call: (turn: number) => Record<string, unknown>
  readonly fails?: ErrorCode
}

const MIX: readonly SoakCall[] = [
  { kind: 'read', share: 4, call: () => ({ action: 'observe' }) },
  { kind: 'read', share: 2, call: () => ({ action: 'read', target: 'Prices' }) },
  { kind: 'read', share: 1, call: () => ({ action: 'find', text: 'Part 30' }) },
  { kind: 'read', share: 1, call: () => ({ action: 'status' }) },
  { kind: 'read', share: 75, call: () => ({ action: 'windows' }) },
  { kind: 'read', share: 40, call: () => ({ action: 'apps' }) },
  { kind: 'read', share: 20, call: () => ({ action: 'clipboard' }) },
  { kind: 'element action', share: 1, call: () => ({ action: 'click', target: 'Save' }) },
  { kind: 'element action', share: 1, call: () => ({ action: 'toggle', target: 'Express' }) },
  { kind: 'element action', share: 1, call: (turn) => ({ action: 'set_value', target: 'Customer', value: `${turn}` }) },
  { kind: 'input', share: 1, call: () => ({ action: 'type', target: 'Customer', text: 'Ada' }) },
  { kind: 'input', share: 1, call: (turn) => ({ action: 'click', target: turn % 2 ? 'Nut' : 'Bolt', hold_ms: 1 }) },
  { kind: 'picture', share: 4, call: () => ({ action: 'screenshot', format: 'jpeg' }) },
  { kind: 'picture', share: 1, call: () => ({ action: 'screenshot', marks: true }) },
  { kind: 'error', share: 1, call: () => ({ action: 'click', target: 'Archive' }), fails: 'DISABLED' },
  { kind: 'error', share: 26, call: () => ({ action: 'observe', window_id: 1 }), fails: 'WINDOW_NOT_FOUND' },
  { kind: 'error', share: 20, call: (turn) => ({ action: `fly${turn}` }), fails: 'INVALID_ARGUMENT' },
]

/** 200 calls, with each one's uses spread evenly. */
export const ROUND: readonly SoakCall[] = MIX.flatMap((entry) =>
  Array.from({ length: entry.share }, (_, use) => ({ entry, at: (use + 0.5) / entry.share })),
)
  .sort((a, b) => a.at - b.at)
  .map(({ entry }) => entry)
