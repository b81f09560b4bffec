// Reads replies as models write them. Each reader gives null for "not there", and undefined for no usable answer.

import type { Box, Point } from '../../../helper/protocol.ts'
import { startOf } from '../../../view/quote.ts'

type Fields = ReadonlyMap<string, unknown>

const MAX_ANSWER = 32_000
const MAX_NAME = 80
/** Every answer is made of objects that hold no other, so the whole ones in a list that was cut off still count. */
const FLAT_OBJECT = /\{(?:[^{}"]|"(?:[^"\\\n]|\\.)*")*\}/g
const LOOSE_TOKEN = /"(?:[^"\\]|\\.)*"|'([^']*)'|([A-Za-z_]\w*)|,(?=\s*[}\]])/g
const WORDS = new Map([
  ['true', 'true'],
  ['false', 'false'],
  ['null', 'null'],
  ['none', 'null'],
])

/** The label in capitals. Whether the grid has such a cell is for the caller to say. */
export function readCell(reply: string): string | null | undefined {
  const fields = objectsIn(reply).findLast((each) => each.has('cell'))
  const cell = fields ? fields.get('cell') : bare(reply)
  if (isNothing(cell)) return null
  return typeof cell === 'string' ? /^[A-Z]\d$/.exec(cell.trim().toUpperCase())?.[0] : undefined
}

/** From 0 to 1 across the picture. */
export function readPoint(reply: string): Point | null | undefined {
  const fields = objectsIn(reply).findLast((each) => each.has('x') && each.has('y'))
  if (fields === undefined) return undefined
  const values = [fields.get('x'), fields.get('y')]
  if (values.every(isNothing)) return null
  const [x, y] = shares(values)
  return x === undefined || y === undefined ? undefined : { x, y }
}

/** A click hangs on this, so a reply that says both is a no. */
export function readHit(reply: string): boolean | undefined {
  const given = objectsIn(reply).filter((each) => each.has('hit'))
  const words = given.length > 0 ? given.map((each) => String(each.get('hit'))) : [bare(reply)]
  if (words.every((word) => /^(true|yes)$/i.test(word))) return true
  return words.some((word) => /^(false|no)$/i.test(word)) ? false : undefined
}

/** Boxes run from 0 to 1 across the picture. An entry that makes no sense is left out. */
export function readObjects(reply: string): { name: string; box: Box }[] | undefined {
  const entries = objectsIn(reply)
  const objects = entries.flatMap((fields) => {
    const given = fields.get('name') ?? fields.get('label')
    const name = typeof given === 'string' ? startOf(given.replace(/\s+/g, ' ').trim(), MAX_NAME) : ''
    const [x, y, right, bottom] = shares(['left', 'top', 'right', 'bottom'].map((side) => fields.get(side)))
    if (!name || x === undefined || y === undefined || right === undefined || bottom === undefined) return []
    return right > x && bottom > y ? [{ name, box: { x, y, width: right - x, height: bottom - y } }] : []
  })
  const saidNone = bare(reply) === '[]' || entries.some((each) => JSON.stringify(each.get('objects')) === '[]')
  return objects.length > 0 || saidNone ? objects : undefined
}

/** Reasoning holds guesses. Some servers drop its opening tag, and a reply that was cut off lacks the closing one. */
function withoutReasoning(reply: string): string {
  const answer = reply.split(/<\/think(?:ing)?>/i).at(-1) ?? ''
  return /<think(?:ing)?>/i.test(answer) || answer.length > MAX_ANSWER ? '' : answer
}

function bare(reply: string): string {
  return withoutReasoning(reply)
    .replace(/```\w*|[`*"'.!]/g, '')
    .trim()
}

function objectsIn(reply: string): Fields[] {
  return (withoutReasoning(reply).match(FLAT_OBJECT) ?? []).flatMap((text) => {
    try {
      const fields = Object.entries(JSON.parse(asJson(text)))
      return [new Map(fields.map(([key, value]) => [key.toLowerCase(), value]))]
    } catch {
      return []
    }
  })
}

/** Mends single quotes, bare words, Python's constants and trailing commas. */
function asJson(text: string): string {
  return text.replace(LOOSE_TOKEN, (token, singleQuoted?: string, word?: string) => {
    if (word !== undefined) return WORDS.get(word.toLowerCase()) ?? `"${word}"`
    if (singleQuoted !== undefined) return JSON.stringify(singleQuoted)
    return token === ',' ? '' : token
  })
}

function isNothing(value: unknown): boolean {
  return value === null || (typeof value === 'string' && /^(null|none)$/i.test(value))
}

/** Empty if any is out of range: such a model is using some other scale, so clamping would invent a place. */
function shares(values: readonly unknown[]): number[] {
  const numbers = values.map((value) => (typeof value === 'string' && value.trim() ? Number(value) : value))
  if (!numbers.every((value): value is number => typeof value === 'number' && value >= 0 && value <= 1000)) return []
  const areShares = numbers.every((value) => value <= 1) && !numbers.every(Number.isInteger)
  return areShares ? numbers : numbers.map((value) => value / 1000)
}
