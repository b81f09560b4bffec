import fc from 'fast-check'
import { expect, test } from 'vitest'
import { decimalSignOf, parseNumber, readNumber, writeNumber } from '../../src/view/numbers.ts'
import { garbledLine, hasLostLetters, insertionOf, isFormattingOf, sameValue } from '../../src/view/values.ts'

test.each([
  ['12.50', '12.5'],
  ['12,50', '12.5'],
  ['1,234.5', '1234.5'],
  ['1.234,5', '1234.5'],
  ['1\u202f234,5', '1234.5'],
  ["1'234.50", '1234.5'],
  ['-3.00', '-3'],
  ['3/7/2026', '2026-03-07'],
  ['07.03.2026', '2026-03-07'],
  ['2026年3月7日', '2026-03-07'],
])('%s is an app’s way to show %s, except in a plain text field', (shown, wanted) => {
  expect([sameValue(shown, wanted, false), sameValue(shown, wanted, true)]).toEqual([true, false])
})

test.each([
  ['a\r\nb', 'a\nb'],
  ['a\rb\r', 'a\nb'],
  ['', ''],
])('%j holds %j literally', (shown, wanted) => {
  expect(sameValue(shown, wanted, true)).toBe(true)
})

test.each([
  ['12.5', '125'],
  ['12,5', '125'],
  ['', '0'],
  ['0', ''],
  [' ', '0'],
  ['100', '1000'],
  ['-3', '3'],
  ['ada', 'Ada'],
  ['a\n', 'a'],
  ['3/8/2026', '2026-03-07'],
  ['3/7/2025', '2026-03-07'],
  ['0.125', '125'],
  ['0,125', '125'],
  ['1234.567', '1234567'],
])('%j is not %j', (shown, wanted) => {
  expect(sameValue(shown, wanted, false)).toBe(false)
})

test.each([
  ['12.5', 12.5],
  ['12,5', 12.5],
  ['1.125', 1.125],
  ['1,234.5', 1234.5],
  ['1.234,5', 1234.5],
  ['1,234,567', 1234567],
  ['0,125', 0.125],
  ['－３', -3],
  ['1,250', 'ambiguous'],
  ['', undefined],
  ['1,2,3', undefined],
  ['12 kg', undefined],
])('the value %j is %s', (text, number) => {
  expect(parseNumber(text)).toBe(number)
})

test('a number that is typed with one decimal sign is never read as itself with the other', () => {
  const fractions = fc.integer({ min: -9_999_999, max: 9_999_999 }).filter((whole) => whole % 1000 !== 0)
  const property = fc.property(fractions, (thousandths) => {
    const number = thousandths / 1000
    expect(readNumber(writeNumber(number, ','), ',')).toBe(number)
    expect(readNumber(writeNumber(number, '.'), '.')).toBe(number)
    expect(readNumber(writeNumber(number, '.'), ',')).toBeUndefined()
  })
  fc.assert(property, { seed: 11 })
})

test('the decimal sign comes from a number that shows it', () => {
  const signs = [['3', '3,25'], ['1.250', '0.5'], ['1,250', '7'], []].map(decimalSignOf)
  expect(signs).toEqual([',', '.', undefined, undefined])
})

test.each([
  ['555-0199', '5550199', true],
  ['(30) 1234', '301234', true],
  ['$1,250.50', '1250.5', true],
  ['12.5', '125', false],
  ['125', '12.5', false],
  ['7', '007', false],
  ['-5', '5', false],
  ['555-01', '5550199', false],
  ['ADA', 'Ada', false],
])('%j for the text %j is mere formatting: %s', (shown, typed, same) => {
  expect(isFormattingOf(shown, typed)).toBe(same)
})

test.each([
  ['', 'Ada', 'whole'],
  ['Dear ,', 'Dear Ada,', 'whole'],
  ['Dear Bob,', 'Dear Ada,', 'whole'],
  ['', 'Adam Smith', 'completed'],
  ['', 'Aada', 'wrong'],
  ['', 'AAda', 'wrong'],
  ['Dear ', 'Dear Ad', 'wrong'],
])('typing Ada into %j, which then holds %j, is %s', (before, after, insertion) => {
  expect(insertionOf(before, 'Ada', after)).toBe(insertion)
})

test.each([
  ['Ada', 'Name\nAada', 'Aada'],
  ['Ada Lovelace', 'Name Aada Llovelace', 'Name Aada Llovelace'],
  ['hello there', 'Name\nhelo thre', 'helo thre'],
  ['Ada', 'Name Ada|', undefined],
  ['Ada', 'Name\nAda\nAdd data', undefined],
  ['Oslo 10', 'Name\n0slo lO', undefined],
  ['Ada Lovelace', 'Name\nAda\nLovelace', undefined],
  ['Ada Lovelace', 'Name\nda Lovelace', undefined],
  ['Ada Lovelace', 'Name\nAda Lovelaoe', undefined],
  ['Ada', 'Name\n***', undefined],
])('%j typed into a drawn window that then reads %j is garbled in %j', (text, after, line) => {
  expect(garbledLine(text, 'Name', after)).toBe(line)
})

test('a number that the app groups with spaces and gives a currency is the same number', () => {
  expect([isFormattingOf('1 250,50 €', '1250,5'), isFormattingOf('1 250,50 €', '125,05')]).toEqual([true, false])
})

test.each([
  ['one\n  two', false],
  ['> one\n1\n> two', false],
  ['two', false],
  ['', false],
  ['one\ntw', true],
  ['oe\ntwo', true],
])('two typed lines after which the field holds %j have lost letters: %s', (after, lost) => {
  expect(hasLostLetters('one\ntwo', after)).toBe(lost)
})

test.each([
  ['3/31/2025 12:00:00 AM', '2025-03-31', true],
  ['3/31/2025 12:00:00\u202fAM', '3/31/2025', true],
  ['31.03.2025 00:00:00', '2025-03-31', true],
  ['31 March 2025', '2025-03-31', true],
  ['Mar 31, 2025', '2025-03-31', true],
  ['3/31/2025 12:00:00 PM', '2025-03-31', false],
  ['3/30/2025 12:00:00 AM', '2025-03-31', false],
  ['3 April 2025', '2025-03-04', false],
  ['Lunch 0:00', 'Lunch', false],
])('whether a cell that shows %s holds the date %s is %s', (shown, wanted, holds) => {
  expect(sameValue(shown, wanted, false)).toBe(holds)
})
