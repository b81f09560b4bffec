import { expect, it } from 'vitest'
import { configSchema } from '../../src/index.ts'

it.each([
  ['ctrl+nothing', 'is not a key'],
  ['ctrl+a ctrl+b', 'one chord'],
  ['ctrl+alt', 'exactly one key'],
  ['ctrl+a+b', 'exactly one key'],
  ['shift+q', 'ordinary typing'],
  ['ctrl+/', 'keyboard layout'],
  ['ctrl+alt+Delete', 'Windows reserves it'],
  ['win+l', 'Windows reserves it'],
  ['ctrl+r', 'another key than stopKey'],
])('stopKey %s is a config error', (stopKey, problem) => {
  expect(configSchema.safeParse({ stopKey }).error?.issues).toMatchObject([
    { message: expect.stringContaining(problem) },
  ])
})

it.each(['Pause', 'F9', 'Ctrl+Shift+Backspace', 'win+Escape'])('stopKey %s is accepted', (stopKey) => {
  expect(configSchema.parse({ stopKey }).stopKey).toBe(stopKey)
})
