import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { agentIn, testConfig, useSite } from '../browser/support/browser.ts'
import { cli, onSharedDesktop, scratch } from '../cli/command.ts'
import { testComputer } from '../support/computer.ts'
import { openFixture } from '../support/fixture.ts'
import { shareHelperBuilds } from '../support/folders.ts'
import { eventsOf, indexOf, useSession } from '../support/session.ts'

const session = useSession()
const site = useSite()

async function home(config = {}) {
  const folder = await scratch()
  await shareHelperBuilds(folder)
  const dataDir = join(folder, 'plugin-data', 'dsh-computer')
  const computer = testComputer({ runtime: session.runtime, dataDir, config })
  onTestFinished(() => computer.dispose())
  const converse = () => {
    const conversation = computer.conversation()
    const ok = async (call: object): Promise<string> => {
      const answer = await conversation.call(call)
      expect(answer.ok, answer.text).toBe(true)
      return answer.text
    }
    return { ok, web: agentIn(conversation) }
  }
  return { folder, dataDir, converse }
}

test('a routine that an agent saved runs from the command line after its app has restarted', async () => {
  const { folder, converse } = await home()
  const { ok } = converse()
  const monday = await openFixture(session.runtime, { title: 'Shop' })
  onTestFinished(() => monday.close())
  const view = await ok({ action: 'observe', window_id: monday.hwnd })
  const steps = [
    { action: 'set_value', element_index: indexOf(view, 'edit "Customer"'), value: '${客户}' },
    { action: 'set_value', element_index: indexOf(view, 'spinner "Quantity"'), value: '${Count}' },
    { action: 'click', element_index: indexOf(view, 'button "Save"'), expect: 'Saved' },
  ]
  await ok({ action: 'batch', pid: monday.pid, steps, rows: [{ 客户: 'Ada', Count: 2 }] })
  await ok({ action: 'routine', op: 'save', name: '新 订单' })
  await monday.close()

  const tuesday = await session.open({ title: 'Shop' })
  const table = join(folder, 'orders.csv')
  await writeFile(table, '客户,Count\r\n张三,3\r\nBo,many\r\nCy,5\r\n')
  const config = await onSharedDesktop()
  const run = (...flags: string[]) =>
    cli(['routine', 'run', '新 订单', '--file', table, ...flags, ...config], folder, { env: { DSH_HOME: folder } })

  const stopped = await run()
  expect(stopped.exitCode, stopped.stdout).toBe(1)
  expect(stopped.stdout).toMatch(
    /row 3, step 2.*`dsh-computer routine run "新 订单" --file \S+ --unfinished skip --config .*`.* --unfinished retry/,
  )
  const resumed = await run('--unfinished', 'skip')
  expect(resumed.exitCode, resumed.stdout).toBe(0)
  expect(resumed.stderr).toContain('3/3 rows')
  expect((await tuesday.state()).fields).toMatchObject({ customer: 'Cy', quantity: 5 })
  expect(await eventsOf(tuesday, 'save', 'click')).toHaveLength(2)
})

test('one routine goes from a web page to a desktop app, and holds no ref and no password', async () => {
  const { dataDir, converse } = await home(testConfig)
  let banner = ''
  const url = site.route((_, response) =>
    response.end(`${banner}<label>Order <input id=o></label><input type=password aria-label=Code>
      <button onclick="navigator.sendBeacon('/log', o.value); this.after('Taken')">Take</button>`),
  )
  const app = await session.open({ title: 'Shop' })
  const monday = converse()
  await monday.web.go(url)
  await monday.web.ok({ action: 'type', ref: monday.web.ref('textbox "Order"'), text: '1042' })
  await monday.web.ok({ action: 'click', ref: monday.web.ref('button "Take"'), expect: 'Taken' })
  await monday.ok({ action: 'set_value', window_id: app.hwnd, target: 'Customer', value: 'Order 1042' })
  await monday.ok({ action: 'click', target: 'Save' })
  await monday.ok({ action: 'routine', op: 'save', name: 'Take' })
  await monday.web.ok({ action: 'type', target: 'Code', text: 'hunter2' })
  const refused = await monday.web.conversation.call({ action: 'routine', op: 'save', name: 'Log in' })
  expect(refused.text).toMatch(/step 1 .*password/)
  expect(await readFile(join(dataDir, 'routines', 'Take.json'), 'utf8')).not.toMatch(/"ref"|window_id/)

  banner = '<input aria-label=Search><button>Take all</button>'
  const tuesday = converse()
  await tuesday.ok({ action: 'set_value', app: 'Shop', target: 'Customer', value: 'Nobody' })
  await tuesday.ok({ action: 'routine', op: 'run', name: 'Take' })

  await expect.poll(() => site.log).toEqual(['1042', '1042'])
  expect((await app.state()).fields.customer).toBe('Order 1042')
  expect(await eventsOf(app, 'save', 'click')).toHaveLength(2)
})
