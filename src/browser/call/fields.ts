import * as z from 'zod'
import type { ArgsOf } from '../../core/action.ts'
import { limits, sharedFields, shortText } from '../../core/action.ts'

const text = z.string().min(1).max(limits.textChars)
const distance = z.int().min(-100_000).max(100_000)

/** Every parameter of every action. */
export const fields = {
  url: z.string().min(1).max(8000).describe('Or back, forward, reload'),
  new_tab: z.boolean(),
  ref: z.int().min(1),
  target: shortText.describe('"Save", "button:Save", "1042 > Delete"'),
  selector: z.string().min(1).max(limits.nameChars).describe('CSS'),
  to_ref: z.int().min(1),
  to_target: shortText,
  to_selector: shortText,
  dx: distance,
  dy: distance,
  file: z.string().min(1).max(8000),
  click_count: sharedFields.click_count,
  text: sharedFields.text,
  secret: sharedFields.secret,
  clear: z.boolean(),
  submit: z.boolean().describe('Then press Enter'),
  key: sharedFields.key.describe('"Enter", "ctrl+a"; spaces separate chords'),
  expect: sharedFields.expect,
  script: text.describe('JavaScript; a function gets the element'),
  query: sharedFields.query,
  offset: sharedFields.offset,
  limit: z.int().min(1).max(100_000_000),
  until: z.enum(['text', 'element', 'gone']),
  timeout_ms: sharedFields.timeout_ms,
  delay_ms: sharedFields.delay_ms,
  op: z.enum(['list', 'switch', 'close']),
  tab: z.int().min(1),
  accept: z.boolean(),
  steps: sharedFields.steps,
  rows: sharedFields.rows,
  unfinished: sharedFields.unfinished,
  again: sharedFields.again,
  to_file: sharedFields.to_file,
  resume: sharedFields.resume,
  reason: sharedFields.reason,
}

export type FieldName = keyof typeof fields
export type Fields<Name extends FieldName> = ArgsOf<typeof fields, Name>

export const rowFields = ['rows', 'file', 'offset', 'limit', 'unfinished', 'again', 'to_file'] as const
export const elementFields = ['ref', 'target', 'selector'] as const
export type ElementArgs = Fields<(typeof elementFields)[number]>
