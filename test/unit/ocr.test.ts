import { expect, test, vi } from 'vitest'
import { Ocr, ocrConfig } from '../../src/desktop/pixels/ocr/index.ts'
import { chooseLanguages, howToAddOcr } from '../../src/desktop/pixels/ocr/languages.ts'
import { toLines } from '../../src/desktop/pixels/ocr/lines.ts'
import { credible } from '../../src/desktop/pixels/ocr/scores.ts'
import { parseTsv } from '../../src/desktop/pixels/ocr/tesseract.ts'
import { HelperError } from '../../src/helper/helper-error.ts'
import type { Ask } from '../../src/helper/methods.ts'
import type { Frame, Word } from '../../src/helper/pixel-protocol.ts'
import { isFeatureless, looksSame } from '../../src/view/signature.ts'

const word = (text: string, x: number, y = 0, width = 20): Word => ({ text, bounds: { x, y, width, height: 12 } })
const row = (gap: number, ...texts: string[]): Word[] => texts.map((text, index) => word(text, index * (20 + gap)))
const frame = { frame: 7, bounds: { x: 0, y: 0, width: 800, height: 600 } } as Frame

test.each([
  ['near words join', row(5, 'Save', 'as'), ['Save as']],
  ['a wide gap splits', row(14, 'File', 'Edit'), ['File', 'Edit']],
  ['Chinese has no spaces', row(5, '开', '始', '。'), ['开始。']],
  ['nor has Japanese', row(5, 'ゲ', 'ー', 'ム', 'を', '開'), ['ゲームを開']],
  ['Korean keeps them', row(5, '게임', '시작'), ['게임 시작']],
  ['touching scripts join', row(1, '保存', '(S)'), ['保存(S)']],
  ['spaced scripts do not', row(5, '打开', 'PDF'), ['打开 PDF']],
  ['Hebrew starts at the right', row(5, 'קובץ', 'שמור'), ['שמור קובץ']],
  ['a border is no word', row(2, '|', 'OK', '|', 'Cancel'), ['OK', 'Cancel']],
  ['nor is a check box', row(5, '[_]', 'Express'), ['Express']],
  ['a lone symbol is no line', row(30, '*', '7'), ['7']],
  ['uneven rows keep their order', [word('c', 0, 20), word('b', 90, 0), word('a', 0, 3)], ['a', 'b', 'c']],
])('%s', (_name, words, expected) => {
  expect(toLines(words).map(({ text }) => text)).toEqual(expected)
})

test.each([
  [undefined, ['eng', 'chi_sim']],
  ['en-GB', ['eng']],
  ['zh-CN', ['chi_sim', 'eng']],
  ['zh-TW', ['chi_tra', 'eng']],
  ['de', ['deu', 'eng']],
  ['ja', ['jpn', 'eng']],
  ['ko', []],
])('tesseract reads %s with %j', (wanted, expected) => {
  expect(chooseLanguages(['chi_sim', 'chi_tra', 'deu', 'eng', 'jpn_vert', 'jpn', 'osd'], wanted)).toEqual(expected)
})

test("tesseract's boxes map to the screen, and doubtful words go unless they are in a Chinese line", () => {
  const cells = (line: number, confidence: number, text: string) =>
    [5, 1, 1, 1, line, 1, 20, 40, 60, 24, confidence, text].join('\t')
  const tsv = [cells(1, 90, '打开'), cells(1, 0, '文件'), cells(1, 5, 'xq'), cells(2, 5, '图')].join('\r\n')
  const bounds = { x: -90, y: 70, width: 30, height: 12 }

  expect(
    credible(
      parseTsv(tsv, { base64: '', width: 200, height: 100, bounds: { x: -100, y: 50, width: 100, height: 50 } }),
    ),
  ).toEqual([
    { text: '打开', bounds },
    { text: '文件', bounds },
  ])
})

test('Windows is asked first, for an enlarged reading in the configured language', async () => {
  const ask = vi.fn().mockResolvedValue({ language: 'zh-Hans-CN', lines: [row(2, '设', '置')] })

  const reading = await new Ocr({ ocrLanguage: 'zh-Hans' }).read(ask as Ask, frame)

  expect(ask.mock.calls).toEqual([['recognize', { frame: 7, scale: 2, language: 'zh-Hans' }]])
  expect(reading).toMatchObject({ engine: 'windows', language: 'zh-Hans-CN', lines: [{ text: '设置' }] })
})

test('only a missing engine leads on to tesseract', async () => {
  const stale = new HelperError('STALE_STATE', 'gone')

  await expect(new Ocr({}).read(() => Promise.reject(stale), frame)).rejects.toBe(stale)
})

test('the advice fits the system, and a language must be a tag', () => {
  expect(howToAddOcr('win32', 'ja')).toMatch(/add ja.*Settings/)
  expect(howToAddOcr('linux', 'ja')).toContain('apt install')
  expect(ocrConfig.ocrLanguage.safeParse('chi_sim').success).toBe(false)
})

test('signatures match through noise, but never when empty or damaged', () => {
  const signature = (...cells: number[]) => Buffer.from([2, 1, 90, 90, 90, 200, ...cells]).toString('base64')

  expect(looksSame(signature(40, 140), signature(44, 135))).toBe(true)
  expect(looksSame(signature(40, 140), signature(40, 120))).toBe(false)
  expect(looksSame(signature(40), signature(40))).toBe(false)
  expect(looksSame('', '')).toBe(false)
  expect(isFeatureless('')).toBe(true)
})
