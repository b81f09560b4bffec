import * as z from 'zod'
import type { ArgsOf } from '../../core/action.ts'
import {
  atMostOne,
  bothOrNeither,
  exactlyOne,
  limits,
  milliseconds,
  sharedFields,
  shortText,
} from '../../core/action.ts'
import type { Point } from '../../helper/protocol.ts'

const coordinate = z.number().min(-100_000).max(100_000)
const id = z.int32()

/** Every parameter of every action. Each description is paid for on every turn, so it says only what the name does not. */
export const fields = {
  app: shortText.describe('Name, exe or window title; or screen, taskbar, tray, desktop'),
  pid: id,
  window_id: id,
  element_index: z.int().min(0),
  target: shortText.describe(
    '"Save", "button:Save", "#automationId", "1042 > Delete" (in that row or group), cell "C7"',
  ),
  x: coordinate,
  y: coordinate,
  dx: coordinate.describe('Relative pointer move, for hover and drag'),
  dy: coordinate,
  space: z
    .enum(['image', 'screen', 'relative'])
    .describe('Default: pixels of the last picture. relative: 0-1 in the window'),
  region: z.strictObject({ x: coordinate, y: coordinate, width: coordinate.positive(), height: coordinate.positive() }),
  text: sharedFields.text,
  value: z.string().max(limits.textChars).describe('Text, number, ISO date, true/false or item name'),
  key: sharedFields.key,
  secret: sharedFields.secret,
  file: shortText.describe(
    'read: writes all to a new CSV, XLSX or txt; screenshot: PNG. set_value: answers an Open or Save dialog',
  ),
  expect: sharedFields.expect,
  background: z.boolean().describe('Fail rather than take pointer or foreground'),
  screenshot: z.boolean(),
  ocr: z.boolean(),
  marks: z.boolean().describe('Draw indices on the picture'),
  scene: z.boolean().describe('List objects by vision model'),
  threshold: z.number().min(0).max(1),
  full: z.boolean(),
  query: sharedFields.query,
  bounds: z.boolean(),
  offset: sharedFields.offset,
  limit: z.int().min(1).max(100_000_000),
  format: z.enum(['png', 'jpeg']),
  button: z.enum(['left', 'right', 'middle', 'back', 'forward']),
  click_count: sharedFields.click_count,
  modifiers: shortText,
  hold_ms: milliseconds(limits.holdMs),
  repeat: z.int().min(1).max(100),
  to_element_index: z.int().min(0),
  to_target: shortText,
  to_x: coordinate,
  to_y: coordinate,
  to_window_id: id,
  path: z
    .array(z.strictObject({ x: coordinate, y: coordinate }))
    .min(1)
    .max(limits.pathPoints),
  direction: z.enum(['up', 'down', 'left', 'right']),
  pages: z.number().positive().max(100),
  notches: z.int().min(1).max(300),
  op: z.enum(['activate', 'minimize', 'maximize', 'restore', 'move', 'close', 'save', 'run', 'list', 'show', 'delete']),
  until: z.enum(['text', 'element', 'gone', 'window', 'change', 'idle']),
  timeout_ms: sharedFields.timeout_ms,
  delay_ms: sharedFields.delay_ms,
  steps: sharedFields.steps,
  rows: sharedFields.rows,
  unfinished: sharedFields.unfinished,
  again: sharedFields.again,
  to_file: sharedFields.to_file,
  name: shortText,
  resume: sharedFields.resume,
  reason: sharedFields.reason,
}

export type FieldName = keyof typeof fields
export type Fields<Name extends FieldName> = ArgsOf<typeof fields, Name>

export const windowFields = ['app', 'pid', 'window_id'] as const
export const elementFields = [...windowFields, 'element_index', 'target'] as const
export const placeFields = [...elementFields, 'x', 'y', 'space'] as const
export const rowFields = ['rows', 'file', 'offset', 'limit', 'unfinished', 'again', 'to_file'] as const
export const actingFields = ['expect', 'background'] as const

export type WindowArgs = Fields<(typeof windowFields)[number]>
export type PlaceArgs = Fields<(typeof placeFields)[number]>
export type ActingArgs = Fields<(typeof actingFields)[number]>

export function optionalPlace(args: PlaceArgs): void {
  bothOrNeither(args, 'x', 'y')
  atMostOne(args, 'element_index', 'target', 'x')
}

export function requiredPlace(args: PlaceArgs): void {
  bothOrNeither(args, 'x', 'y')
  exactlyOne(args, 'element_index', 'target', 'x')
}

export function requiredElement(args: PlaceArgs): void {
  exactlyOne(args, 'element_index', 'target')
}

/** Undefined for no move at all, since some models fill in every field. */
export function offsetOf({ dx = 0, dy = 0 }: Fields<'dx' | 'dy'>): Point | undefined {
  return dx === 0 && dy === 0 ? undefined : { x: Math.round(dx), y: Math.round(dy) }
}
