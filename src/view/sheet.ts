// A spreadsheet has hundreds of cells in view, most of them empty. Each answers to its address, so it needs no index.

import type { Element } from './element.ts'
import { descendants, is } from './element.ts'
import { quote } from './quote.ts'
import type { ViewLine } from './view.ts'

const ADDRESS = /^[A-Z]{1,3}([1-9]\d*)$/
const HEADING = /^(?:[A-Z]{1,3}|\d+)$/
const CELL_CHARS = 60
const FEW_CELLS = 24

/** Gives each row of a sheet one line, with the cells that hold something. */
export function packSheet(view: readonly ViewLine[], sheet: Element): readonly ViewLine[] {
  const cells = descendants(sheet).filter(({ name = '', children }) => ADDRESS.test(name) && children.length === 0)
  const own = view.find(({ index }) => index === sheet.index)
  const isSheet = ['grid', 'table'].includes(sheet.role) && cells.every(({ parent }) => parent === sheet)
  if (!own || !isSheet || cells.length <= FEW_CELLS) return view

  const headings = sheet.children.filter(({ name = '', value }) => HEADING.test(name) && (!value || value === name))
  const packed = new Set([...cells, ...headings].filter((cell) => !is(cell, 'focused')).map(({ index }) => index))
  const rows = new Map<string | undefined, Element[]>()
  for (const cell of cells.filter(({ value }) => value)) {
    const row = ADDRESS.exec(cell.name ?? '')?.[1]
    rows.set(row, [...(rows.get(row) ?? []), cell])
  }
  const rowLines = [...rows.values()].map((row) => ({
    ...own,
    depth: own.depth + 1,
    text: row.map(({ name, value = '', valueLength }) => `${name}=${quote(value, CELL_CHARS, valueLength)}`).join(' '),
  }))
  const selected = cells.filter((cell) => is(cell, 'selected'))
  const selection = selected.length > 0 ? `, ${selected.length} selected: ${span(selected)}` : ''
  const heading = { ...own, text: `${own.text} (${span(cells)} in view${selection}; empty cells are left out)` }
  return view.flatMap((line) => (line === own ? [heading, ...rowLines] : packed.has(line.index) ? [] : [line]))
}

function span(cells: readonly Element[]): string {
  return [...new Set([cells[0]?.name, cells.at(-1)?.name])].join(':')
}
