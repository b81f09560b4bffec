import type { Outline } from './outline.ts'
import type { PageNode, PageTable, TableSummary } from './protocol.ts'
import type { Semantics } from './semantics.ts'

/** Reads text and tables whole. It runs in the page, so it may use nothing outside itself. */
export function createContent(semantics: Semantics, { idOf, elementOf, describe, select }: Outline) {
  const { isField, isPassword, parentOf, childrenOf, partOf, titleOf, contentOf } = semantics
  const MAX_SPAN = 1000
  /** Stand for white space that is to be kept, until the rest has been collapsed. */
  const [SPACE, TAB, BREAK] = ['\ufdd0', '\ufdd1', '\ufdd2']
  const kept = (text: string): string => text.replaceAll(' ', SPACE).replaceAll('\t', TAB).replace(/\r?\n/g, BREAK)
  const isShown = (element: Element): boolean => getComputedStyle(element).display !== 'none'

  function fieldText(field: HTMLInputElement): string {
    if (/^(checkbox|radio)$/.test(field.type)) return String(field.checked)
    return /^(button|submit|reset)$/.test(field.type) ? field.value : kept(contentOf(field))
  }

  function rawText(element: Element): string {
    const { display, visibility, whiteSpace, contentVisibility } = getComputedStyle(element)
    if (display === 'none' || contentVisibility === 'hidden' || isPassword(element)) return ''
    const visible = visibility === 'visible'
    if (element.localName === 'br') return BREAK
    if (isField(element)) return visible ? ` ${fieldText(element)} ` : ''
    if (element instanceof HTMLImageElement) return visible ? ` ${element.alt} ` : ''
    const isRow = partOf(element) === 'row'
    if ((isRow || element instanceof HTMLTableElement) && !element.querySelector('table')) {
      const grid = gridOf(isRow ? [element] : rowsOf(element), 0)
      const lines = grid.map((cells) => cells.map((cell) => cell.replace(/\s+/g, ' ')).join(TAB))
      const caption = element.querySelector(':scope>caption')
      return `\n${caption ? rawText(caption) : ''}${lines.join('\n')}\n`
    }
    const own = (text: string): string => {
      if (/^(pre|pre-wrap|break-spaces)$/.test(whiteSpace)) return kept(text)
      return (whiteSpace === 'pre-line' ? text.replaceAll('\n', BREAK) : text).replace(/\s+/g, ' ')
    }
    const text = childrenOf(element)
      .map((child) =>
        child instanceof Element ? rawText(child) : child instanceof Text && visible ? own(child.data) : '',
      )
      .join('')
    return /^(inline|contents|ruby.*)$/.test(display)
      ? text
      : display.startsWith('inline')
        ? ` ${text} `
        : `\n${text}\n`
  }

  function textIn(element: Element): string {
    return rawText(element)
      .replace(/ +/g, ' ')
      .replace(/ ?\n[\n ]*/g, '\n')
      .trim()
      .replace(/ ?\ufdd2[ \n]?/g, '\n')
      .replaceAll(SPACE, ' ')
      .replaceAll(TAB, '\t')
      .replace(/^\n+|\n+$/g, '')
  }

  /** The shown parts of these kinds below the element, without those inside them or in another table. */
  function partsIn(element: Element, kinds: RegExp, found: Element[] = []): Element[] {
    for (const child of childrenOf(element)) {
      if (!(child instanceof Element) || !isShown(child)) continue
      const part = partOf(child) ?? ''
      if (kinds.test(part)) found.push(child)
      // A grid may be built of plain tables, one for its header and one for its body.
      else if (part !== 'table' || child.role === null) partsIn(child, kinds, found)
    }
    return found
  }

  const cellsOf = (row: Element): Element[] => partsIn(row, /^(cell|column)$/)
  const rowsOf = (table: Element): Element[] =>
    partsIn(table, /^row$/).filter((row) => getComputedStyle(row).visibility !== 'collapse')

  function spanOf(cell: Element, way: 'row' | 'col'): number {
    const given =
      cell instanceof HTMLTableCellElement ? cell[`${way}Span`] : Number(cell.getAttribute(`aria-${way}span`) ?? 1)
    // A row span of 0 reaches to the end of its section.
    return given === 0 && way === 'row'
      ? Number.POSITIVE_INFINITY
      : Math.max(1, Math.min(given || 1, way === 'col' ? MAX_SPAN : given || 1))
  }

  /** A cell that spans rows is in each of them. One that spans columns is in the first, or as a heading in all. */
  function gridOf(rows: readonly Element[], headerRows: number): string[][] {
    let hanging: { text: string; left: number }[] = []
    return rows.map((row, position) => {
      if (row.localName === 'tr' && row.parentElement !== rows[position - 1]?.parentElement) hanging = []
      const line: (string | undefined)[] = []
      hanging.forEach((above, column) => {
        if (above.left-- > 0) line[column] = above.text
      })
      let column = 0
      for (const cell of cellsOf(row)) {
        while (line[column] !== undefined) column++
        column = Math.max(column, Math.min(Number(cell.getAttribute('aria-colindex')) || 0, MAX_SPAN) - 1)
        const [whole, width, height] = [textIn(cell), spanOf(cell, 'col'), spanOf(cell, 'row')]
        for (let part = 0; part < width; part++, column++) {
          const text = part === 0 || position < headerRows ? whole : ''
          line[column] = text
          if (height > 1) hanging[column] = { text, left: height - 1 }
        }
      }
      return Array.from(line, (text) => text ?? '')
    })
  }

  function table(id: number, maxRows: number): PageTable | null {
    const element = elementOf(id)
    if (!element) return null
    const isFooter = (row: Element): boolean => row.parentElement?.localName === 'tfoot'
    const all = rowsOf(element)
    const rows = [...all.filter((row) => !isFooter(row)), ...all.filter(isFooter)]
    const isHeader = (row: Element): boolean => {
      const cells = cellsOf(row)
      return (
        cells.some((cell) => partOf(cell) === 'column') &&
        cells.every((cell) => partOf(cell) === 'column' || textIn(cell) === '')
      )
    }
    const firstOfBody = rows.findIndex((row) => !isHeader(row))
    const headerRows = firstOfBody < 0 ? rows.length : firstOfBody
    const grid = gridOf(rows.slice(0, headerRows + maxRows), headerRows)
    const width = grid.reduce((widest, line) => Math.max(widest, line.length), 0)
    const padded = (line: string[]): string[] => Array.from({ length: width }, (_, column) => line[column] ?? '')
    const heads = grid.slice(0, headerRows)
    const headers =
      headerRows === 0
        ? []
        : padded([]).map((_, column) => [...new Set(heads.flatMap((line) => line[column] || []))].join(' '))
    const stated = Number(element.getAttribute('aria-rowcount'))
    return {
      headers,
      rows: grid
        .slice(headerRows)
        .filter((line) => line.length > 0)
        .map(padded),
      total: stated < 0 ? null : Math.max(stated, rows.length) - headerRows,
      isWhole: stated >= 0 && stated <= rows.length && rows.length <= headerRows + maxRows,
    }
  }

  /** The tables of data in an element or the document. One that holds another only lays the page out. */
  function tables(id: number): TableSummary[] {
    const root = elementOf(id) ?? document.documentElement
    const isIn = (outer: Element, inner: Element | undefined): boolean =>
      !!inner && (inner === outer || isIn(outer, parentOf(inner)))
    const all = select('table,[role=table],[role=grid],[role=treegrid]').filter(
      (one) =>
        isIn(root, one) &&
        one.checkVisibility({ visibilityProperty: true }) &&
        !/^(none|presentation)$/.test(one.role ?? ''),
    )
    const isData = (one: Element): boolean =>
      one.role !== null ||
      one.matches(':has(>thead,>tbody>tr>th)') ||
      !all.some((other) => other !== one && isIn(one, other))
    const data = all.filter(isData)
    return data
      .filter((one) => !data.some((outer) => outer !== one && isIn(outer, one)))
      .map((one) => ({ id: idOf(one), name: titleOf(one), rowCount: rowsOf(one).length, chars: lengthOf(one) }))
  }

  // biome-ignore lint/performance/useDomNodeTextContent: scripts and what is hidden must not count
  const lengthOf = (element: Element): number => ((element as HTMLElement).innerText ?? '').length

  /** The table that an element is or is the caption of, or that comes after a heading with little between. 0 if there is none. */
  function tableOf(id: number, wantsTable: boolean): number {
    const element = elementOf(id)
    const own = element?.closest('caption')?.parentElement ?? element
    if (!own) return 0
    if (partOf(own) === 'table') return idOf(own)
    if (semantics.roleOf(own) !== 'heading') return 0
    const ids = new Set(tables(0).map((one) => one.id))
    const marks = select('h1,h2,h3,h4,h5,h6,[role=heading],table,[role=table],[role=grid],[role=treegrid]')
    const next = marks.slice(marks.indexOf(own) + 1).find((mark) => mark.checkVisibility())
    if (!next || !ids.has(idOf(next))) return 0
    const between = new Range()
    between.setStartAfter(own)
    between.setEndBefore(next)
    return wantsTable || semantics.tidy(between.toString()).length < lengthOf(next) ? idOf(next) : 0
  }

  /** What a term of a list, or the heading of a row with one more cell, is the label of. */
  function labelledBy(id: number): PageNode | null {
    const label = elementOf(id)?.closest('dt,th')
    const value = label?.nextElementSibling
    const isPair =
      value?.localName === 'dd' || (value?.localName === 'td' && value.parentElement?.childElementCount === 2)
    return value && isPair ? describe(value) : null
  }

  /** Of an element, of a heading with what follows it, or with 0 of the document. */
  function text(id: number): string {
    const element = id === 0 ? (document.body ?? document.documentElement) : elementOf(id)
    if (!element) return ''
    const level = (other: Element): number => Number(/^h([1-6])$/.exec(other.localName)?.[1] ?? 7)
    const parts = [element]
    for (let next = element.nextElementSibling; next && level(element) < level(next); next = next.nextElementSibling)
      parts.push(next)
    return parts.map(textIn).filter(Boolean).join('\n')
  }

  return {
    table,
    tables,
    tableOf,
    labelledBy,
    text,
    textLength: (): number => lengthOf(document.body ?? document.documentElement),
  }
}
