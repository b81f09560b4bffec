// What all the sheets of a workbook share.

import { posix } from 'node:path'
import { TableFault, tableLimits, tooLarge } from '../table.ts'
import type { Archive, XmlVisitor } from './archive.ts'
import type { NumberFormat } from './formats.ts'
import { numberFormat } from './formats.ts'

export interface Book {
  readonly sheets: readonly { readonly name: string; readonly part: string; readonly hidden: boolean }[]
  /** They may be most of the workbook, so they are read only for a sheet that is within the limits. */
  readStrings(): Promise<readonly string[]>
  formatOf(style: number): NumberFormat
  readonly from1904: boolean
  /** A program that cannot calculate has written it, and asks Excel to. */
  readonly isUncalculated: boolean
}

interface Relation {
  readonly id: string
  readonly kind: string
  readonly part: string
}

export function isTrue(flag: string | undefined): boolean {
  return flag === '1' || flag === 'true'
}

export async function readBook(archive: Archive): Promise<Book> {
  const main = (await relationsOf(archive, '')).find(({ kind }) => kind === 'officeDocument')?.part
  if (!main?.endsWith('.xml')) throw notAWorkbook()
  const relations = await relationsOf(archive, main)
  const partOf = (wanted: string): string | undefined => relations.find(({ kind }) => kind === wanted)?.part
  const sheets: Book['sheets'][number][] = []
  let [from1904, isUncalculated] = [false, false]
  await archive.visit(main, {
    open(tag, attributes) {
      const { name = '', id, state = 'visible', date1904, fullCalcOnLoad } = attributes()
      from1904 ||= tag === 'workbookPr' && isTrue(date1904)
      isUncalculated ||= tag === 'calcPr' && isTrue(fullCalcOnLoad)
      const part = tag === 'sheet' && relations.find((other) => other.id === id && other.kind === 'worksheet')?.part
      if (part) sheets.push({ name: unescaped(name), part, hidden: state !== 'visible' })
    },
  })
  if (sheets.length === 0) throw notAWorkbook()
  const readStrings = (): Promise<string[]> => sharedStrings(archive, partOf('sharedStrings'))
  return { sheets, readStrings, formatOf: await formats(archive, partOf('styles'), from1904), from1904, isUncalculated }
}

function notAWorkbook(): TableFault {
  return new TableFault('is not an XLSX workbook; save it as XLSX or CSV')
}

async function relationsOf(archive: Archive, part: string): Promise<Relation[]> {
  const folder = posix.dirname(part)
  const list = posix.join(folder, '_rels', `${posix.basename(part)}.rels`)
  const relations: Relation[] = []
  if (!archive.has(list)) return relations
  await archive.visit(list, {
    open(_tag, attributes) {
      const { Id: id, Type: type = '', Target: target = '' } = attributes()
      if (id) relations.push({ id, kind: posix.basename(type), part: posix.resolve('/', folder, target).slice(1) })
    },
  })
  return relations
}

/** Gathers the text of a string's runs, without the reading aids of Japanese. */
export class RichText implements XmlVisitor {
  private gathered = ''
  private isInText = false
  private isInAid = false

  open(name: string): void {
    if (name === 'rPh') this.isInAid = true
    this.isInText = name === 't' && !this.isInAid
  }

  text(text: string): void {
    if (this.isInText) this.gathered += text
  }

  close(name: string): void {
    if (name === 'rPh') this.isInAid = false
    this.isInText = false
  }

  take(): string {
    const text = unescaped(this.gathered)
    this.gathered = ''
    return text
  }
}

/** A character that XML cannot hold is written as `_x000D_`. */
export function unescaped(text: string): string {
  return text
    .replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\r\n?/g, '\n')
}

async function sharedStrings(archive: Archive, part: string | undefined): Promise<string[]> {
  const strings: string[] = []
  if (!part || !archive.has(part)) return strings
  const rich = new RichText()
  await archive.visit(part, {
    open: (name) => rich.open(name),
    text: (text) => rich.text(text),
    close(name) {
      rich.close(name)
      if (name === 'si' && strings.push(rich.take()) > tableLimits.cells) throw tooLarge('cells')
    },
  })
  return strings
}

async function formats(archive: Archive, part: string | undefined, from1904: boolean): Promise<Book['formatOf']> {
  const codes = new Map<number, string | undefined>()
  const ids: number[] = []
  let section = ''
  if (part && archive.has(part))
    await archive.visit(part, {
      open(name, attributes) {
        if (['numFmts', 'cellXfs', 'cellStyleXfs', 'dxfs'].includes(name)) section = name
        const { numFmtId = '0', formatCode } = attributes()
        if (section === 'numFmts' && name === 'numFmt') codes.set(Number(numFmtId), formatCode)
        if (section === 'cellXfs' && name === 'xf') ids.push(Number(numFmtId))
      },
    })
  const made = new Map<number, NumberFormat>()
  return (style) => {
    const id = ids[style] ?? 0
    const format = made.get(id) ?? numberFormat(id, codes.get(id), from1904)
    made.set(id, format)
    return format
  }
}
