// Mends what people really type in a config, before it is validated. What has no clear meaning is left to be refused.

import * as z from 'zod'

const YES = /^(true|yes|on|是)$/i
const NO = /^(false|no|off|否)$/i
/** YAML does not know the punctuation of a Chinese keyboard, so `[微信，网银]` arrives as one name. */
const IN_ITEM = /[，、；\r\n]/
const IN_TEXT = /[，、；,;\r\n]/
/** A folder's name may hold a separator, so a path is taken whole, up to its exe. */
const PATH = /(["']?(?:\b[a-z]:\\|\\\\)(?:[^\r\n:]*?\.exe["']?|[^\r\n:]*$))/i
const ENCLOSED = /^(?:\[([^[\]]*)\]|【([^【】]*)】|［([^［］]*)］|["'“”‘’]([^"'“”‘’]*)["'“”‘’])$/

/** The names in a text such as `notepad, excel`. */
function namesIn(text: string): string[] {
  // Dashes with no space after them make no list in YAML.
  const isDashed = /^\s*-/.test(text)
  return split(bare(isDashed ? text.replace(/(^|\s)-/g, '\n') : text), IN_TEXT)
    .map(bare)
    .filter(Boolean)
}

export function mended(schema: z.core.$ZodType, value: unknown): unknown {
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodOptional) return mended(schema.unwrap(), value)
  if (value === undefined) return value
  if (schema instanceof z.ZodArray) return itemsOf(value).map((item) => mended(schema.element, item))
  if (schema instanceof z.ZodObject)
    return mendedFields(value, (key) => (Object.hasOwn(schema.shape, key) ? schema.shape[key] : undefined))
  if (schema instanceof z.ZodRecord) return mendedFields(value, () => schema.valueType)
  if (schema instanceof z.ZodEnum) {
    // To an older YAML, `off` is false.
    const word = value === false ? 'off' : String(value).trim().toLowerCase()
    return schema.options.find((option) => option === word) ?? value
  }
  if (schema instanceof z.ZodString) return typeof value === 'number' ? String(value) : value
  if (typeof value !== 'string') return value
  if (schema instanceof z.ZodBoolean) return YES.test(value.trim()) || (NO.test(value.trim()) ? false : value)
  return schema instanceof z.ZodNumber && /^\s*\d+\s*$/.test(value) ? Number(value) : value
}

function mendedFields(value: unknown, schemaOf: (key: string) => z.core.$ZodType | undefined): unknown {
  // A key with nothing after it is null.
  if (value === null) return {}
  if (typeof value !== 'object' || Array.isArray(value)) return value
  const fields = Object.entries(value).map(([key, field]) => {
    const schema = schemaOf(key)
    return [key, schema ? mended(schema, field) : field]
  })
  return Object.fromEntries(fields)
}

function itemsOf(value: unknown): unknown[] {
  // A switch's own value may hold commas.
  const isSwitch = (text: string): boolean => text.startsWith('--')
  if (typeof value === 'string') return isSwitch(value) ? value.trim().split(/,?\s+(?=--)/) : namesIn(value)
  const mayBeSeveral = (item: unknown): item is string => typeof item === 'string' && !isSwitch(item) && !!item.trim()
  const items = [value].flat().filter((item) => item !== null)
  return items.flatMap((item) => (mayBeSeveral(item) ? splitItem(item) : [item]))
}

/** Brackets in a list's own item may be part of a title, so only quotes and Chinese separators are taken out. */
function splitItem(item: string): string[] {
  return split(item, IN_ITEM)
    .map((part) => part.trim().replace(/^[“”‘’](.+)[“”‘’]$/, '$1'))
    .filter(Boolean)
}

function split(text: string, separator: RegExp): string[] {
  if (!separator.test(text)) return [text]
  return text.split(PATH).flatMap((part, position) => (position % 2 === 1 ? [part] : part.split(separator)))
}

function bare(text: string): string {
  const inside = ENCLOSED.exec(text.trim())?.slice(1).join('')
  return (inside ?? text).trim()
}
