import { writeFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { testConfig } from '../browser/support/browser.ts'
import { startSite } from '../browser/support/site.ts'
import { cli, onSharedDesktop, scratch } from '../cli/command.ts'
import { processesMentioning } from '../dsh/support/processes.ts'
import { testComputer } from '../support/computer.ts'
import { shareHelperBuilds } from '../support/folders.ts'
import { useSession } from '../support/session.ts'
import { STEPS } from './order-form.ts'
import { savedCustomers } from './saves.ts'

const session = useSession()
const KILLS = 5

test('rows go into a real form and a web page, with their line breaks, and come back with what the app said', async () => {
  const [app, folder, site] = [await session.open(), await scratch(), await startSite()]
  const computer = testComputer({
    runtime: session.runtime,
    dataDir: folder,
    config: { ...testConfig, timeoutMs: 60_000 },
  })
  onTestFinished(async () => void (await Promise.all([computer.dispose(), site.close()])))
  const thanks = site.page('<h1>Order taken</h1>')
  const page = site.page(
    `<form action="${thanks}"><label>Day <input name="day" type="date"></label><select aria-label="Size"><option>Small<option>Large</select><button>Send</button></form>`,
  )
  await writeFile(
    join(folder, 'orders.csv'),
    'Customer;Notes;Day\r\n张三;"one\ntwo\tthree";31.03.2025\r\nA > B*;;2025/4/1\r\n',
  )
  const steps = [
    { tool: 'browser', action: 'navigate', url: page },
    { tool: 'browser', action: 'type', target: 'Day', text: '${Day}' },
    { tool: 'browser', action: 'click', target: 'Send', expect: 'Order taken' },
    { action: 'type', target: 'Notes', text: '${Notes}' },
    ...STEPS,
    { action: 'read', target: 'Customer' },
  ]

  const call = { action: 'batch', app: app.title, file: 'orders.csv', steps }
  const { text } = await computer.conversation().call(call, { workspace: folder })

  expect(text).toMatch(/^ok batch 2 of 2 rows done\n.*\n2\t.*\t张三\n3\t.*\tA > B\*$/)
  expect(await savedCustomers(app)).toEqual(['张三', 'A > B*'])
  const choose = [steps[0], { tool: 'browser', action: 'type', target: 'Size', text: '${Size}' }]
  const wild = await computer
    .conversation()
    .call({ action: 'batch', rows: [{ Size: 'Large' }, { Size: 'La*' }], steps: choose })
  expect(wild.text).toMatch(/^TARGET_NOT_FOUND: row 2, .*no option "La\*"/)
  const { controls, keys } = await app.state()
  expect(controls.notes?.text).toBe('one\r\ntwo\tthree')
  expect(keys.filter(({ virtualKey }) => virtualKey === 13)).toEqual([])
  expect(JSON.stringify(site.requests).match(/day=[\d-]+/g)).toEqual(
    expect.arrayContaining(['day=2025-03-31', 'day=2025-04-01']),
  )
})

test("a cell is no wildcard among a list's items", async () => {
  const app = await session.open({ page: 'form' })
  const computer = testComputer({ runtime: session.runtime, dataDir: await scratch() })
  onTestFinished(() => computer.dispose())
  const steps = [{ action: 'set_value', target: 'Country', value: '${Country}' }]
  const call = { action: 'batch', app: app.title, rows: [{ Country: 'France' }, { Country: 'Jap*' }], steps }

  expect((await computer.conversation().call(call)).text).toMatch(/^TARGET_NOT_FOUND: row 2, .*no item "Jap\*"/)
  expect((await app.state()).controls.country?.selected).toBe('France')
})

test('a process that is killed at random moments leaves each row in the app once, or reported as uncertain', async () => {
  const [app, folder, home] = [await session.open(), await scratch(), await scratch()]
  await shareHelperBuilds(home)
  const names = Array.from({ length: 24 }, (_, position) => `Row ${position + 2}`)
  const file = join(folder, 'orders.csv')
  await writeFile(file, ['Customer', ...names].join('\n'))
  const flags = await onSharedDesktop()
  const call = { action: 'batch', app: app.title, file, steps: STEPS }
  const start = (input: object) =>
    cli(['run', '--json', ...flags], folder, { input: JSON.stringify(input), env: { DSH_HOME: home } })

  for (const moment of fc.sample(fc.noBias(fc.nat(400)), { seed: 13, numRuns: KILLS })) {
    const saves = (await savedCustomers(app)).length
    const child = start({ ...call, unfinished: 'skip' })
    const isUnderWay = async () => child.exitCode !== null || (await savedCustomers(app)).length > saves
    await expect.poll(isUnderWay, { timeout: 120_000, interval: 20 }).toBe(true)
    // This is the random moment, and nothing waits on it.
    await delay(moment)
    child.kill('SIGKILL')
    await child
    await expect.poll(() => processesMentioning(basename(home)), { timeout: 60_000 }).toEqual([])
  }
  const { ok, text } = JSON.parse(String((await start({ ...call, unfinished: 'skip' })).stdout))

  expect(ok, text).toBe(true)
  const [, listed = ''] = /^skipped: rows? ([\d, -]+)/m.exec(text) ?? []
  const ranges = listed.split(', ').map((range) => range.split('-').map(Number))
  const uncertain = names.filter((_, at) => ranges.some(([first, last = first]) => first <= at + 2 && at + 2 <= last))
  const saved = await savedCustomers(app)
  expect(saved, 'each once, and in order').toEqual(names.filter((name) => saved.includes(name)))
  expect(names.filter((name) => !saved.includes(name) && !uncertain.includes(name))).toEqual([])
  expect(uncertain.length).toBeGreaterThan(0)
  expect(uncertain.length).toBeLessThanOrEqual(KILLS)
}, 300_000)
