import { truncate, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { cellOf, columnOf, readTable, splitSheet, tableLimits } from '../../src/core/tables/index.ts'
import { scratchFolder } from '../runtime/probe.ts'
import { claimingSize, sheet, workbook } from './support/workbook.ts'

async function read(content: string | Uint8Array, wanted?: string[], sheetName?: string) {
  const path = join(await scratchFolder(), 'table')
  await writeFile(path, content)
  return readTable(path, sheetName, wanted)
}

/** The header, then each row behind its number. */
async function lines(content: string | Uint8Array, wanted?: string[], sheetName?: string) {
  const { columns, rows } = await read(content, wanted, sheetName)
  return [columns.join('|'), ...rows.map(({ number, cells }) => `${number}:${cells.join('|')}`)]
}

describe('CSV', () => {
  test.each([
    ['commas and CRLF', 'A,B\r\n1,2\r\n', ['A|B', '2:1|2']],
    ['mixed line ends', 'A,B\r\n1,2\n3,4\r5,6', ['A|B', '2:1|2', '3:3|4', '4:5|6']],
    ['semicolons and decimal commas', 'A;B, net\nx;1,5\ny;2,5', ['A|B, net', '2:x|1,5', '3:y|2,5']],
    ['tabs', 'A\tB\na,b;c\t2', ['A|B', '2:a,b;c|2']],
    ['a sep line, which Excel does not number', 'sep=;\nA,a;B\n1,1;2', ['A,a|B', '2:1,1|2']],
    ['a quoted line break', 'A,B\n"x\r\ny","""q"""\n5" pipe,2', ['A|B', '2:x\ny|"q"', '3:5" pipe|2']],
    ['empty rows', '\nA,B\n,\n1,2\n \n\n3,4\n\n', ['A|B', '4:1|2', '7:3|4']],
    ['a title with a comma', 'Orders, March\n\nA;B\n1;2\n3;4', ['A|B', '4:1|2', '5:3|4']],
    ['a title as Excel pads it', 'Orders,,\nA,B,C\n1,2,3', ['A|B|C', '3:1|2|3']],
    ['notes above', 'By:,Ada\nOn:,Monday\n\nA,B,C\n1,2,3', ['A|B|C', '5:1|2|3']],
    ['short rows and a closing separator', 'A,B,C\n1\n1,2,3,', ['A|B|C', '2:1||', '3:1|2|3']],
    ['an unnamed column', ',A,B\n0,1,2\n1,3,4', ['|A|B', '2:0|1|2', '3:1|3|4']],
    ['spaces after commas', 'A, B\n1, "x, y"', ['A|B', '2:1|x, y']],
    ['spaces after some commas', 'A, B, C\n1, 2,"x, y"', ['A|B|C', '2:1|2|x, y']],
    ['one column', 'A\nx\n"y, z"', ['A', '2:x', '3:y, z']],
    ['kept zeros', 'A,B\n007,="0012"', ['A|B', '2:007|0012']],
    ['only a header', 'A,B\n', ['A|B']],
    ['nothing', '', ['']],
  ])('%s', async (_, text, expected) => {
    expect(await lines(text)).toEqual(expected)
  })

  test.each([
    ['Orders\nPrice\n1\n2', ['Price', '3:1', '4:2']],
    ['Price\n1,5\n2,5', ['Price', '2:1,5', '3:2,5']],
    ['Price,,,\n1,a,b,c\n2,a,b,c', ['Price|||', '2:1|a|b|c', '3:2|a|b|c']],
  ])('the columns that are wanted settle the header of %j', async (text, expected) => {
    expect(await lines(text, [' price'])).toEqual(expected)
  })

  test('several of them settle a header of two rows', async () => {
    expect(await lines('Goods,Money\nItem,Price\nx,2', ['Item', 'Price'])).toEqual(['Item|Price', '3:x|2'])
  })

  test('a value is not taken for the header because it is spelt like a wanted column', async () => {
    expect((await read('Name,Kind\nAda,Customer\nBob,Supplier', ['Customer'])).columns).toEqual(['Name', 'Kind'])
  })

  test.each([
    ['A,B\n1,2\nSmith, J,3\n4,5', /3 cells in row 3 but 2 in its header/],
    ['A,B\n1,2\n"x,3\n"y",4', /quote in row 3/],
    ['<html><table>', /web page/],
    [Buffer.from('d0cf11e0a1b11ae1', 'hex'), /old XLS workbook, or has a password/],
  ])('%j is refused with its cause', async (content, cause) => {
    await expect(read(content)).rejects.toThrow(cause)
  })

  test('a closing row of totals is no record, but a firm called Total is', async () => {
    const lastOf = async (amount: number) => cellOf((await read(`A,B\nx,1.5\ny,2\nTotal,${amount}`)).rows[2], 0)
    await expect(lastOf(3.5)).rejects.toThrow(/cell A4 is in a last row that adds up/)
    expect(await lastOf(9)).toBe('Total')
  })
})

describe('encodings', () => {
  const encoded = (cell: string, encoding: string, addBOM = false) =>
    iconv.encode(`Customer,Quantity\r\n${cell},1\r\n`, encoding, { addBOM })

  test.each([
    ...['utf8', 'utf16le', 'utf16be'].flatMap((name) => [false, true].map((bom) => ['张三 é', name, bom] as const)),
    ...['张三', '男', '王喆', '北京市朝阳区（东）', '5个', '联通'].map((cell) => [cell, 'gbk', false] as const),
    ...['Müller', 'Größe', 'São João', 'Conceição', '5 €', 'l’été à Noël', 'Ångström'].map(
      (cell) => [cell, 'win1252', false] as const,
    ),
  ])('%s in %s, BOM %s', async (cell, encoding, bom) => {
    expect(await lines(encoded(cell, encoding, bom))).toEqual(['Customer|Quantity', `2:${cell}|1`])
  })

  test.each([
    ['我們今天下午在台北的辦公室開會，大家都可以來，會中有人要說明一年來的工作', 'big5'],
    ['これは、きのうおきゃくさまからいただいたちゅうもんのないようですので、かくにんしてください', 'shift_jis'],
    ['이것은 어제 고객으로부터 받은 주문의 내용이므로 오늘 안에 다시 한 번 확인하여 주시기 바랍니다', 'euc-kr'],
  ])('a sentence such as %s tells %s from GBK', async (cell, encoding) => {
    expect(await lines(encoded(cell, encoding))).toEqual(['Customer|Quantity', `2:${cell}|1`])
  })

  test.each([
    ['Иванов Пётр', 'win1251'],
    ['Wałęsa', 'win1250'],
    ['やまだ たろう', 'shift_jis'],
  ])('%s in %s is not guessed at', async (cell, encoding) => {
    await expect(read(encoded(cell, encoding))).rejects.toThrow(/save it as "CSV UTF-8"/)
  })

  test('nor is a file that mixes two', async () => {
    const mixed = Buffer.concat([Buffer.from('A\nMüller\n'), iconv.encode('José\n', 'win1252')])
    await expect(read(mixed)).rejects.toThrow(/save it as "CSV UTF-8"/)
  })
})

test('a column is found whatever its spaces and case, unless two are called so', () => {
  const table = { columns: ['Order  No', 'qty', 'Qty', 'Note', '', 'Note'] }
  expect([' order no', 'Qty'].map((name) => columnOf(table, name))).toEqual([0, 2])
  expect(() => columnOf(table, 'Note')).toThrow('columns D and F are each called "Note"')
  expect(() => columnOf(table, '')).toThrow('the columns are "Order  No", "qty"')
})

describe('XLSX', () => {
  const number = (value: number | string) => `<c s="1"><v>${value}</v></c>`
  const rowOf = async (cell: string, options = {}) =>
    (await read(workbook({ S: sheet(['A'], [cell]) }, options))).rows[0]

  test.each([
    [123, '00000', '00123', '123'],
    [4006381333931, 0, '4006381333931', undefined],
    ['0.30000000000000004', 0, '0.3', undefined],
    [1249.6, '#,##0', '1,250', '1250'],
    [0.075, 10, '7.50%', undefined],
    [45750, 'dd/mm/yyyy', '03/04/2025', '2025-04-03'],
    [45750, 14, '2025-04-03', undefined],
    [45750, 31, '2025年4月3日', '2025-04-03'],
    [45750.604166666664, 'm/d/yy h:mm AM/PM', '4/3/25 2:30 PM', '2025-04-03 14:30'],
    [0.375, 20, '9:00', '09:00'],
  ])('%s formatted as %s shows %s', async (value, format, shown, plain) => {
    const { cells, plain: plains } = await rowOf(number(value), { formats: [format] })
    expect([cells[0], plains?.[0]]).toEqual([shown, plain])
  })

  test.each([
    ['<c><f>1+2</f><v>3</v></c>', {}, '3'],
    ['<c t="str"><f>A1</f><v>a &amp; b</v></c>', {}, 'a & b'],
    ['<c t="b"><v>1</v></c>', {}, 'TRUE'],
    ['<c t="d" s="1"><v>2025-04-03T00:00:00Z</v></c>', { formats: [14] }, '2025-04-03'],
    [number(44288), { formats: [14], settings: '<workbookPr date1904="1"/>' }, '2025-04-03'],
    [
      '<c t="s"><v>0</v></c>',
      { strings: ['<r><t>山</t></r><r><t>田_x000D_\n2</t></r><rPh><t>ヤ</t></rPh>'] },
      '山田\n2',
    ],
  ])('%s', async (cell, options, shown) => {
    expect(cellOf(await rowOf(cell, options), 0)).toBe(shown)
  })

  test.each([
    ['<c t="e"><f>1/0</f><v>#DIV/0!</v></c>', {}, 'cell A2 holds the error "#DIV/0!"'],
    ['<c><f>1+2</f><v/></c>', {}, 'cell A2 has a formula that was never calculated'],
    ['<c><f>1+2</f><v>0</v></c>', { settings: '<calcPr fullCalcOnLoad="1"/>' }, 'never calculated'],
    [number(-1), { formats: [14] }, 'cell A2 is formatted as a date, but holds none'],
  ])('%s is named', async (cell, options, fault) => {
    const row = await rowOf(cell, options)
    expect(() => cellOf(row, 0)).toThrow(fault)
  })

  test('a sheet goes by its name, or is the first that shows anything', async () => {
    const book = workbook(
      { Old: sheet(['X'], ['0']), Empty: '', 订单: sheet(['A'], ['1']), Two: sheet(['B'], ['2']) },
      { hidden: 'Old' },
    )
    expect(await read(book)).toMatchObject({ sheet: '订单', columns: ['A'] })
    expect(await lines(book, [], 'two')).toEqual(['B', '2:2'])
    await expect(read(book, [], 'Three')).rejects.toThrow('its sheets are "Empty", "订单", "Two"')
    expect(['a#1/b.XLSX#Q#1', 'order#5.csv'].map(splitSheet)).toEqual([
      { file: 'a#1/b.XLSX', sheet: 'Q#1' },
      { file: 'order#5.csv' },
    ])
  })

  test('a title is passed over, a gap stays a gap, and a merged cell is in each of its rows', async () => {
    const rows = sheet(['Title'], [], ['A', 'B', 'C'], ['x', '1', '2'], ['<c r="C5"><v>3</v></c>'])
    const merges = '<mergeCells><mergeCell ref="A1:C1"/><mergeCell ref="A4:A5"/></mergeCells>'
    expect(await lines(workbook({ S: rows + merges }))).toEqual(['A|B|C', '4:x|1|2', '5:x||3'])
  })

  test('rows that a filter hides are neither entered nor dropped', async () => {
    const rows = sheet(['A'], ['1'], ['2']).replace('r="3"', 'r="3" hidden="1"')
    await expect(read(workbook({ S: rows }))).rejects.toThrow('hidden or filtered out (3)')
  })

  test('a file that was cut short is not read in part', async () => {
    const rows = sheet(['A'], ['1'])
    await expect(read(workbook({ S: rows }).subarray(0, -40))).rejects.toThrow('is damaged')
    await expect(read(workbook({ S: `${rows}<row` }))).rejects.toThrow('is damaged')
  })
})

test('a header that comes again is no record', async () => {
  const { rows } = await read('Name,City\nAda,Bath\nName,City\nName,York\n')
  expect(() => cellOf(rows[1], 0)).toThrow('cell A3 is in a row that repeats the header')
  expect(cellOf(rows[2], 0)).toBe('Name')
})

describe('limits', () => {
  test('the last row within the limit is read, and one more is refused', async () => {
    const text = `A\n${'1\n'.repeat(tableLimits.rows)}`
    expect((await read(text)).rows.at(-1)?.number).toBe(250_001)
    await expect(read(`${text}1`)).rejects.toThrow('more than 250000 rows')
  })

  test('a workbook with too many rows is refused before a cell is read, and rows without a value do not count', async () => {
    const many = (cell: string) => `<row>${cell}</row>`.repeat(tableLimits.rows + 100)
    await expect(read(workbook({ S: many('<c><v>damaged</v></c>') }))).rejects.toThrow('more than 250000 rows')
    expect(await lines(workbook({ S: sheet(['A'], ['1']) + many('<c><v></v></c>') }))).toHaveLength(2)
  })

  test('a file that is too large is not opened', async () => {
    const path = join(await scratchFolder(), 'large.csv')
    await writeFile(path, '')
    await truncate(path, tableLimits.fileBytes + 1)
    await expect(readTable(path)).rejects.toThrow('larger than 100 MB')
  })

  test('a workbook that unpacks too far is refused, whether or not it says so', async () => {
    const padded = () => workbook({ S: sheet(['A']) + ' '.repeat(3_000_000) })
    await expect(read(claimingSize(padded(), 4e9))).rejects.toThrow('unpacks to more than 800 MB')
    await expect(read(claimingSize(padded(), 1000))).rejects.toThrow('too many bytes')
    await expect(read(padded())).rejects.toThrow('is padded')
  })
})
