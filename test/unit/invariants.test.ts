// The rules of docs/architecture.md that neither the types nor the import check can hold.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { root } from '../../scripts/lib/shell.mjs'

const sources = readdirSync(join(root, 'src'), { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /^(desktop|browser|core|view)\/.*\.ts$/.test(file))
  .map((file) => ({ file, code: readFileSync(join(root, 'src', file), 'utf8').replace(/^\s*(\/\/|\/?\*).*/gm, '') }))

test.each([
  [
    'names a toolkit or window class',
    /'(Win32|WinForm|WPF|XAML)'|className\b/,
    ['desktop/profiles/', 'desktop/recorder.ts', 'desktop/read/record.ts'],
  ],
  ['names an effect', /'confirmed'/, ['core/judge.ts']],
  [
    'asks the helper past the gateway',
    /helper\.(request|peek)\(/,
    ['core/gateway.ts', 'core/lease.ts', 'core/wakefulness.ts', 'desktop/user-controls.ts', 'desktop/confirmation.ts'],
  ],
  ['sends to a control', /\('(control|pattern|input|paste|revealRow)',/, ['desktop/send/']],
  // Neither of the last two times a call: one waits for the user's snip, the other for a file's lock.
  [
    'reads the system clock',
    /performance\.now|Date\.now/,
    ['core/clock.ts', 'desktop/user-controls.ts', 'desktop/pixels/places.ts'],
  ],
])('what %s is only where it belongs', (_, pattern, places) => {
  const files = sources.filter(({ code }) => pattern.test(code)).map(({ file }) => file)
  expect(files.filter((file) => !places.some((place) => file.startsWith(place)))).toEqual([])
  expect(files).not.toEqual([])
})
