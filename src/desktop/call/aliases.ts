import { invalid } from '../../core/errors.ts'
import type { LooseCall } from '../../core/parse.ts'
import { chord, snakeCase } from '../../core/parse.ts'

const PIXELS_PER_NOTCH = 100
const BARE_WAIT_MS = 2000

/** Action names from Anthropic's, OpenAI's and UI-TARS's computer tools, and what each means here. */
const ACTION_ALIASES: ReadonlyMap<string, LooseCall> = new Map(
  Object.entries({
    left_click: { action: 'click' },
    right_click: { action: 'click', button: 'right' },
    right_single: { action: 'click', button: 'right' },
    middle_click: { action: 'click', button: 'middle' },
    double_click: { action: 'click', click_count: 2 },
    left_double: { action: 'click', click_count: 2 },
    triple_click: { action: 'click', click_count: 3 },
    mouse_move: { action: 'hover' },
    move: { action: 'hover' },
    left_click_drag: { action: 'drag' },
    keypress: { action: 'key' },
    hotkey: { action: 'key' },
    hold_key: { action: 'key' },
    zoom: { action: 'screenshot' },
    cursor_position: { action: 'status' },
  }),
)

const FIELD_ALIASES = {
  index: 'element_index',
  scroll_direction: 'direction',
  scroll_amount: 'notches',
  actions: 'steps',
} as const

/** Rewrites the conventions of other computer tools as ours. Keys are in snake case already. */
export function resolveAliases(given: LooseCall): LooseCall {
  const call = { ...given }
  const take = (key: string): unknown => {
    const value = call[key]
    delete call[key]
    return value
  }
  const set = (key: string, value: unknown, source: string): void => {
    if (value === undefined) return
    if (call[key] !== undefined && !agree(call[key], value)) {
      throw invalid(`${key} and ${source}`, 'they contradict each other')
    }
    call[key] = value
  }
  const move = (from: string, to: string): void => set(to, take(from), from)
  const spread = (from: string, x: string, y: string): void => {
    const point = take(from)
    if (point === undefined) return
    const pair = toPoint(point, from)
    set(x, pair.x, from)
    set(y, pair.y, from)
  }

  for (const [from, to] of Object.entries(FIELD_ALIASES)) move(from, to)
  if (call.action === undefined) call.action = take('type') ?? (call.steps === undefined ? undefined : 'batch')
  if (typeof call.action !== 'string') return call
  const written = snakeCase(call.action)
  const { action = written, ...implied } = ACTION_ALIASES.get(written) ?? {}
  call.action = action
  for (const [key, value] of Object.entries(implied)) set(key, value, `action ${written}`)

  if (action === 'drag' && (call.start_coordinate !== undefined || written === 'left_click_drag')) {
    spread('coordinate', 'to_x', 'to_y')
    spread('start_coordinate', 'x', 'y')
  }
  spread('coordinate', 'x', 'y')
  for (const key of ['key', 'modifiers']) if (call[key] !== undefined) call[key] = chord(call[key])
  // UI-TARS writes a chord as "ctrl c".
  if (written === 'hotkey' && typeof call.key === 'string' && !call.key.includes('+'))
    call.key = chord(call.key.trim().split(/\s+/))
  if (action === 'key') for (const from of ['keys', 'text']) set('key', chord(take(from) || undefined), from)
  if (['click', 'drag', 'scroll'].includes(String(action))) {
    for (const from of ['keys', 'key', 'text']) set('modifiers', chord(take(from) || undefined) || undefined, from)
  }
  if (typeof call.button === 'string' && call.button.toLowerCase() === 'wheel') call.button = 'middle'

  if (take('relative')) throw invalid('relative', 'use space "relative", where x and y run from 0 to 1, not to 999')

  if (call.duration !== undefined) {
    const seconds = toNumber(take('duration'), 'duration')
    if (seconds < 0 || seconds > 300)
      throw invalid('duration', 'it counts seconds, 300 at most; use delay_ms or hold_ms')
    set(action === 'wait' ? 'delay_ms' : 'hold_ms', Math.round(seconds * 1000), 'duration')
  }
  if (action === 'wait' && Object.keys(call).length === 1) call.delay_ms = BARE_WAIT_MS

  const [across, down] = [toNumber(take('scroll_x') ?? 0, 'scroll_x'), toNumber(take('scroll_y') ?? 0, 'scroll_y')]
  if (across !== 0 && down !== 0) throw invalid('scroll_x and scroll_y', 'scroll one way at a time')
  if (across !== 0 || down !== 0) {
    set('direction', across === 0 ? (down > 0 ? 'down' : 'up') : across > 0 ? 'right' : 'left', 'scroll_x or scroll_y')
    set('notches', Math.max(1, Math.round(Math.abs(across + down) / PIXELS_PER_NOTCH)), 'scroll_x or scroll_y')
  }

  if (Array.isArray(call.path)) call.path = call.path.map((point) => toPoint(point, 'path'))
  if (Array.isArray(call.region)) call.region = cornersToRegion(call.region, written)
  return call
}

function agree(first: unknown, second: unknown): boolean {
  if (typeof first === 'object' || typeof second === 'object') return false
  return String(first).toLowerCase() === String(second).toLowerCase()
}

function toNumber(value: unknown, field: string): number {
  const number = typeof value === 'number' || typeof value === 'string' ? Number(value) : Number.NaN
  if (!Number.isFinite(number)) throw invalid(field, 'it must be a plain number')
  return number
}

function toPoint(point: unknown, field: string): { x?: unknown; y?: unknown } {
  if (Array.isArray(point) && point.length === 2) return { x: point[0], y: point[1] }
  if (typeof point === 'object' && point !== null && !Array.isArray(point)) return point
  throw invalid(field, 'a point is [x, y]')
}

function cornersToRegion(corners: unknown[], action: string): LooseCall {
  if (action !== 'zoom' || corners.length !== 4) {
    throw invalid('region', 'a list could be two corners, or a corner and a size; give {x, y, width, height}')
  }
  const [x = 0, y = 0, right = 0, bottom = 0] = corners.map((corner) => toNumber(corner, 'region'))
  return { x, y, width: right - x, height: bottom - y }
}
