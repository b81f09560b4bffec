import { expect, test } from 'vitest'
import { dictionaries, sections, translator } from '../../src/words/index.ts'

test('both languages have the same blanks', () => {
  const blanks = (labels: object) =>
    Object.entries(labels).map(([name, text]) => [name, new Set(text.match(/\{\w+\}/g))])
  expect(blanks(dictionaries.zh)).toEqual(blanks(dictionaries.en))
})

test('no label is in two sections', () => {
  expect(sections.flatMap((section) => Object.keys(section))).toEqual(Object.keys(dictionaries.en))
})

test('braces and dollar signs in a value stay text', () => {
  expect(translator('zh')('rowsDone', { done: '{total} $&', total: 3 })).toBe('已完成 {total} $& 行，共 3 行')
})
