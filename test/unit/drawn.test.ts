import { describe, expect, test } from 'vitest'
import { glimpsesOf, otherLines, separate, textOfLines } from '../../src/desktop/pixels/layout.ts'
import { changedBand, stripsOf, withBand } from '../../src/desktop/pixels/ocr/bands.ts'
import { toLines } from '../../src/desktop/pixels/ocr/lines.ts'
import { credible, surerOf, withoutFalseSpaces } from '../../src/desktop/pixels/ocr/scores.ts'
import type { Shapes, Word } from '../../src/helper/pixel-protocol.ts'
import type { Box } from '../../src/helper/protocol.ts'
import type { FieldInk } from '../../src/view/field-ink.ts'
import { caretBetween, endsInCaret, maskLength } from '../../src/view/field-ink.ts'
import { hasMuteParts } from '../../src/view/mute.ts'
import { unseenRows } from '../../src/view/opaque.ts'
import { likenessOf } from '../../src/view/read-back.ts'
import type { Sketch } from './support/trees.ts'
import { node, reading } from './support/trees.ts'

const box = (x: number, y: number, width: number, height: number): Box => ({ x, y, width, height })
const word = (text: string, x: number, y: number): Word => ({ text, bounds: box(x, y, 6 * text.length, 10) })

/** What is made of these words and shapes. Each well is a box too. */
function listed(
  words: Word[],
  wells: Box[],
  tree: Sketch[] = [],
  boxes: Box[] = [],
  marks: Partial<Shapes> = {},
): string[] {
  const { elements } = reading(tree)
  const shapes = { wells, boxes: [...wells, ...boxes], ...marks }
  return glimpsesOf(separate(toLines(words), shapes, elements), shapes, elements, []).map(
    ({ kind, source, name = '', value }) => `${kind ?? source} ${name}${value ? `=${value}` : ''}`,
  )
}

describe('a drawn form', () => {
  const well = box(100, 20, 200, 20)
  test.each([
    ['a label on the left', [word('City:', 10, 25)], [well], ['field City']],
    ['a label above', [word('City', 100, 5)], [well], ['field City']],
    ['a value', [word('City', 10, 25), word('Paris', 103, 25)], [well], ['field City=Paris']],
    ['a number at the right', [word('Sum', 10, 25), word('12', 285, 25)], [well], ['field Sum=12']],
    ['no label', [], [well], ['field ']],
    ['centred text is a button', [word('Ready?', 10, 25), word('Go', 194, 25)], [well], ['ocr Ready?', 'ocr Go']],
    ['a colour swatch is no field', [word('Ink', 10, 25)], [box(100, 20, 24, 24)], ['ocr Ink', 'box ']],
    [
      'a list is no field',
      [word('To', 10, 25), word('Anna', 103, 25), word('Boris', 103, 45)],
      [box(100, 20, 200, 90)],
      ['ocr To', 'ocr Anna', 'ocr Boris'],
    ],
    [
      'a label names only the first field',
      [word('Size', 10, 25)],
      [well, box(310, 20, 90, 20)],
      ['field Size', 'field '],
    ],
    [
      'two columns with labels above',
      [word('First', 100, 5), word('Last', 320, 5)],
      [well, box(320, 20, 200, 20)],
      ['field First', 'field Last'],
    ],
  ])('%s', (_name, words, wells, expected) => {
    expect(listed(words, wells)).toEqual(expected)
  })

  test.each([
    ['after a label', [word('City', 10, 27), word('Paris', 103, 27)], ['field City=Paris']],
    ['under a label, with room to write', [word('City', 100, 5)], ['field City']],
    ['without a label', [], []],
    ['under a heading', [word('Orders', 100, 27)], ['ocr Orders']],
    ["after a group's title", [word('Options', 54, 35)], ['ocr Options']],
    ['under a link', [word('See', 10, 27), word('a'.repeat(33), 100, 29)], ['ocr See', `ocr ${'a'.repeat(33)}`]],
  ])('a line %s', (_name, words, expected) => {
    expect(listed(words, [], [], [], { underlines: [box(100, 40, 200, 1)] })).toEqual(expected)
  })

  test('a check box goes with the text after it, and no other', () => {
    const ticks = [{ bounds: box(50, 1, 12, 12), isChecked: true }]
    const words = [word('Terms', 0, 2), word('Agreed', 66, 2), word('Later', 66, 30)]
    expect(listed(words, [], [], [], { ticks })).toEqual(['ocr Terms', 'tick Agreed', 'ocr Later'])
  })

  test('buttons that touch are two, and the lines of one are one', () => {
    const buttons = [box(0, 0, 28, 20), box(28, 0, 34, 20), box(0, 40, 60, 36)]
    const words = [word('Save', 2, 5), word('Clear', 30, 5), word("Don't", 15, 46), word('publish', 9, 59)]
    expect(listed(words, [], [], buttons)).toEqual(['ocr Save', 'ocr Clear', "ocr Don't publish"])
  })

  test('what OCR makes of a check box is dropped', () => {
    expect(listed([word('品', 3, 2), word('Member', 16, 2)], [], [], [box(0, 1, 12, 12)])).toContain('ocr Member')
  })
})

describe('a list that draws its rows', () => {
  const rows = (name?: string, count = 3): Sketch[] =>
    Array.from({ length: count }, (_, row) =>
      node('listitem', name, { bounds: box(0, 16 * row, 300, 16), can: ['select'] }),
    )
  const list = (children = rows()): Sketch => node('list', undefined, { hwnd: 5, bounds: box(0, 0, 300, 48), children })
  const words = [word('a.txt', 30, 3), word('12 kB', 200, 3), word('b.txt', 30, 19), word('3 kB', 200, 19)]

  test('is known by rows that all have no name, or the name of their class', () => {
    const isMute = (children: Sketch[]): boolean => hasMuteParts(reading([list(children)]).elements)
    const withText = rows('Shop.Person').map((row) => ({ ...row, children: [node('text', 'Anna')] }))
    expect([rows(), rows('Shop.Person')].map(isMute)).toEqual([true, true])
    expect([rows('Anna'), [...rows(), ...rows('Anna')], withText].map(isMute)).toEqual([false, false, false])
  })

  test('has each row named by its first text, but not by an icon or a later column', () => {
    expect(
      listed(
        [word('ie', 2, 3), ...words, word('7 kB', 200, 35), word('c.txt', 30, 51)],
        [],
        [list(rows(undefined, 4))],
      ),
    ).toEqual(['caption a.txt=12 kB', 'caption b.txt=3 kB', 'caption =7 kB', 'ocr c.txt'])
  })

  test('is read a row to a line, and its other cells can be targets', () => {
    const { elements } = reading([list()])
    expect(textOfLines(toLines(words), elements)).toBe('a.txt\t12 kB\nb.txt\t3 kB')
    expect(otherLines(toLines(words), elements, []).map(({ name }) => name)).toContain('12 kB')
  })

  test('is read under its headings, without its icons and borders, and keeps a cell in its column', () => {
    const column = (name: string | undefined, x: number, width: number): Sketch =>
      node('column', name, { bounds: box(x, -16, width, 16) })
    const header = node('header', undefined, {
      children: [column(undefined, 0, 25), column('Name', 25, 160), column('Size', 185, 115)],
    })
    const { elements } = reading([header, list()])
    const seen = toLines([...words, word('L', 5, 35), word('7 kB', 200, 35), word('四', 302, 40)])
    expect(textOfLines(separate(seen, { boxes: [], wells: [] }, elements), elements)).toBe(
      'Name\tSize\na.txt\t12 kB\nb.txt\t3 kB\n\t7 kB',
    )
  })

  test('says when rows are out of view', () => {
    expect(unseenRows(reading([list()]).elements)).toEqual([])
    expect(unseenRows(reading([list(rows(undefined, 9))]).elements)).toEqual([expect.stringContaining('scroll it')])
  })

  test('has no caption for a row that an inner window half covers', () => {
    const [front, back] = [box(50, 16, 300, 16), box(0, 0, 300, 48)]
    const tree = [
      node('window', 'Front', { bounds: front }),
      node('window', 'Back', { bounds: back, children: [list()] }),
    ]
    expect(listed([word('a.txt', 30, 3), word('b.t', 30, 19)], [], tree)).toEqual(['caption a.txt'])
  })
})

test("one line of a named button's caption is no target", () => {
  const { elements } = reading([node('button', "Don't publish", { bounds: box(0, 0, 60, 36) })])
  expect(otherLines(toLines([word('publish', 9, 20)]), elements, [])).toEqual([])
})

test.each([
  ['Ada  Byron', 'Ada Byron', 'same'],
  ['张三', '张 三', 'same'],
  ['photoOl', 'photo01', 'alike'],
  ['12.50', '12.5', 'alike'],
  ['125', '12.5', 'other'],
  ['COWS', 'cows', 'other'],
  ['AdaByron', 'Ada Byron', 'other'],
  ['Aada', 'Ada', 'other'],
  ['ParisLyon', 'Lyon', 'other'],
  ['', 'Ada', 'other'],
])('a field that reads %j after %j was typed is %s', (seen, typed, likeness) => {
  expect(likenessOf(seen, typed)).toBe(likeness)
})

describe("a field's ink", () => {
  const span = (top: number, bottom: number): number[] => Array.from({ length: bottom - top + 1 }, (_, y) => top + y)
  const letter = Array(5).fill(span(5, 10))
  const [caret, l] = [span(1, 13), span(2, 10)]
  const ink = (...columns: number[][]): FieldInk => [...columns, ...Array(30 - columns.length).fill([])]

  test('shows a caret by a bar that comes, goes or moves, and not by other changes', () => {
    expect(caretBetween(ink(...letter), ink(...letter, caret))).toEqual({ height: 13 })
    expect(caretBetween(ink(caret, ...letter), ink([], ...letter, caret))).toEqual({ height: 13 })
    expect(caretBetween(ink(), ink(...letter))).toBeUndefined()
    expect(caretBetween(ink(), ink([6, 7], [6, 7]))).toBeUndefined()
    expect(caretBetween(ink(...letter), ink(...letter))).toBeUndefined()
  })

  test('tells a caret from an "l"', () => {
    expect([endsInCaret(ink(...letter, [], caret)), endsInCaret(ink(...letter, [], l))]).toEqual([true, false])
  })

  test("counts a password's dots, and nothing else", () => {
    expect([maskLength(ink(...letter, [], ...letter)), maskLength(ink(...letter, [], l))]).toEqual([2, undefined])
  })
})

describe("tesseract's scores", () => {
  const scored = (text: string, x: number, confidence: number, line = '1') => ({
    ...word(text, x, 0),
    confidence,
    line,
  })
  const texts = (words: readonly Word[]): string[] => words.map(({ text }) => text)

  test('a file name is kept whole, a name keeps its later words, and a lone icon goes', () => {
    const found = [scored('notes.', 0, 0), scored('txt', 42, 0), scored('Do', 0, 90, '2'), scored('nol', 20, 9, '2')]
    expect(texts(credible(withoutFalseSpaces([...found, scored('ie', 0, 50, '3')])))).toEqual([
      'notes.txt',
      'Do',
      'nol',
    ])
    expect(texts(withoutFalseSpaces([scored('Done.', 0, 40), scored('Next', 36, 40)]))).toEqual(['Done.', 'Next'])
  })

  test('a second reading replaces a doubtful line only if it is surer and as long', () => {
    const first = [scored('a.Ext', 0, 40)]
    const second = [scored('a.txt', 0, 80), scored('a.tzt', 0, 20), scored('a', 0, 95)]
    expect(second.flatMap((again) => texts(surerOf(first, [again])))).toEqual(['a.txt', 'a.Ext', 'a.Ext'])
  })
})

test('only the band that has changed is read again, with the lines that reach into it', () => {
  const frame = box(0, 100, 300, 160)
  const before = stripsOf(frame).map(() => 'same')
  const old = toLines([word('Top', 0, 102), word('Old', 0, 128), word('End', 0, 240)])

  const band = changedBand(frame, before, before.with(2, 'other'), old)

  expect(band).toEqual(box(0, 128, 300, 20))
  const fresh = toLines([word('cut', 0, 112), word('New', 0, 128)])
  expect(withBand(old, band, fresh).map(({ text }) => text)).toEqual(['Top', 'New', 'End'])
  expect(changedBand(frame, [], before, old)).toEqual(frame)
})

test('a speck is no letter, but a letter of the same width is', () => {
  const word = (text: string, y: number, height: number) => ({ text, bounds: { x: 0, y, width: 3, height } })
  const lines = separate(toLines([word('q', 0, 3), word('I', 50, 9)]), { boxes: [], wells: [] }, [])
  expect(lines.map(({ text }) => text)).toEqual(['I'])
})
