import { expect, test } from 'vitest'
import { hasLostPoint, isScrambled, showsAsPercent, showsWithUnit, unitSpellings } from '../../src/view/spellings.ts'

test.each([
  ['25 %', '25', '10 %', true],
  ['EUR 9,50', '9.5', '', true],
  ['2,500%', '25', '10%', false],
  ['15 kg', '15 lb', '12 kg', false],
  ['15B', '15', '12', false],
  ['7 kg', '007', '12 kg', false],
])('%s shows %s in a field that held "%s": %s', (actual, wanted, before, shows) => {
  expect(showsWithUnit(actual, wanted, before)).toBe(shows)
})

test('only a fraction may be shown as a hundred times itself', () => {
  expect([showsAsPercent('25%', '0.25'), showsAsPercent('100%', '1')]).toEqual([true, false])
})

test.each([
  ['0.7%', ['1.0%'], ['0.007', '0.7', '0,007']],
  ['25', ['', '2,500%'], ['0.25', '0,25']],
  ['15 lb', ['12 kg'], []],
  ['15', ['12'], []],
])('other spellings of %s among %j', (wanted, samples, spellings) => {
  expect(unitSpellings(wanted, samples)).toEqual(spellings)
})

test('what a key filter or a length limit leaves is not scrambled', () => {
  expect(['12.5.00', '512', '125', '12'].map((actual) => isScrambled(actual, '12.5'))).toEqual([
    true,
    true,
    false,
    false,
  ])
  expect(['125', '12'].map((actual) => hasLostPoint(actual, '12.5'))).toEqual([true, false])
})
