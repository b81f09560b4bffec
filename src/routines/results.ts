// What the `read` steps of a run have gathered, for the answer or for a table on disk.

import type { Outcome } from '../core/answer.ts'
import { fitting } from '../core/answer.ts'
import { oneLine } from '../view/quote.ts'
import type { Step } from './template.ts'
import { hasPlaceholder } from './template.ts'

const MAX_RESULT_CHARS = 6000

export interface Gathered {
  readonly columns: readonly string[]
  readonly rows: readonly { readonly number: number; readonly cells: readonly string[] }[]
}

export function gathers({ call }: Step): boolean {
  return call.action === 'read' && call.file === undefined
}

/** Each is named after what it reads, and differs from the table's own columns. */
export function resultColumns(steps: readonly Step[], columns: readonly string[]): string[] {
  const taken = new Set(columns.map((column) => column.toLowerCase()))
  return steps.filter(gathers).map(({ call: { target } }) => {
    const last = typeof target === 'string' ? target.split('>').at(-1)?.trim() : undefined
    const stem = (last && !hasPlaceholder(last) && last.replace(/^#|^[a-z]+:/, '')) || 'Result'
    let name = stem
    for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${stem} ${count}`
    taken.add(name.toLowerCase())
    return name
  })
}

/** What a `read` answered, without its heading and the marks that start its lines. A remark on a cut stays. */
export function resultOf({ lines: [heading = '', ...rest] }: Outcome): string {
  const body = rest.filter((line) => !/^(note: |\(beside it: )/.test(line))
  if (body.length > 0) return body.map((line) => line.replace(/^(\||#\t|\d+\t)/, '')).join('\n')
  const [, held] = /^cell ".*?" holds (.*)$/.exec(heading) ?? []
  return held?.replace(/^"(?:[^"\\]|\\.)*"$/, (text) => JSON.parse(text)) ?? ''
}

/** Each row starts with its number, so that none can pass for a line of ours. */
export function resultLines({ columns, rows }: Gathered): { lines: string[]; shown: number } {
  const line = (first: string, cells: readonly string[]): string => [first, ...cells.map(oneLine)].join('\t')
  const all = [
    line('row', columns),
    ...rows.slice(0, MAX_RESULT_CHARS).map(({ number, cells }) => line(String(number), cells)),
  ]
  const lines = fitting(all, MAX_RESULT_CHARS)
  return { lines, shown: lines.length - 1 }
}
