import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ProgressBar } from '../../src/hosts/cli/progress.ts'
import { cli, scratch } from '../cli/command.ts'

test.each<[string[], number, RegExp]>([
  [['list'], 0, /^1 routine .*\n"订单": 1 step in "Orders", for rows with Customer/],
  [['show', '订单', '--json'], 0, /^\{"ok":true.*订单\.json.*set_value/],
  [['run', '订里'], 2, /the nearest: "订单".*`dsh-computer routine list`/],
  [['run', '订单', '--file', ''], 2, /--file is empty/],
  [['run', '订单', '--file', 'a.csv', '--unfinished', 'maybe'], 2, /unfinished: .*retry/],
])('routine %j exits with %i', async (args, code, output) => {
  const home = await scratch()
  const folder = join(home, 'plugin-data', 'dsh-computer', 'routines')
  await mkdir(folder, { recursive: true })
  const steps = [{ action: 'set_value', target: 'Customer', value: '${Customer}' }]
  await writeFile(join(folder, '订单.json'), JSON.stringify({ version: 1, app: 'Orders', steps }))

  const { stdout, stderr, exitCode } = await cli(['routine', ...args], home, { env: { DSH_HOME: home } })

  expect(stdout + stderr).toMatch(output)
  expect(exitCode).toBe(code)
})

test.each([
  [true, 1001, 1],
  [false, 11, 11],
])('progress on a terminal (%s) is drawn %i times on %i lines', (isTTY, times, lines) => {
  let output = ''
  const bar = new ProgressBar({ isTTY, write: (text) => (output += text) })
  for (let done = 0; done <= 1000; done++) bar.show({ done, total: 1000 })
  bar.end()

  expect([output.match(/ rows/g)?.length, output.match(/\n/g)?.length]).toEqual([times, lines])
  expect(output).toMatch(/\[#{30}\] 1000\/1000 rows\n$/)
})
