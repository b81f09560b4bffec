import { createInterface } from 'node:readline'
import { expect, onTestFinished, test } from 'vitest'
import { Connection } from '../../src/helper/connection.ts'
import { interceptedConversation } from '../support/intercept.ts'
import { ownComputer } from '../support/own-computer.ts'
import { findColour } from '../support/pictures.ts'
import { eventsOf, useSession } from '../support/session.ts'
import { useRiggedHelper } from './support/rigged-helper.ts'

const session = useSession()
const rigged = useRiggedHelper()

const RED = [255, 0, 0]

async function overFlakyProvider(failures: number) {
  const app = await session.open()
  const conversation = ownComputer(rigged(failures)).conversation()
  return { app, call: (args: object) => conversation.call({ window_id: app.hwnd, ...args }) }
}

test('only the named window is walked, and a frozen one beside it stops nothing', async () => {
  const [app, bystander] = await Promise.all([session.open(), session.open({ page: 'form', x: 800 })])
  await bystander.send('freeze')
  const walked = new Set()
  const conversation = interceptedConversation(session.runtime, ({ method, args }) => {
    if (method === 'tree') walked.add(args.window)
    return undefined
  })

  expect((await conversation.call({ action: 'windows' })).text).toContain(bystander.title)
  expect((await conversation.call({ action: 'observe', app: app.title })).text).toContain('button "Save"')
  // Not Save, whose tooltip is a window too.
  expect((await conversation.call({ action: 'click', target: 'Express' })).text).toContain('"Express on"')
  expect([...walked]).toEqual([app.hwnd])
  await bystander.send('thaw')
})

test('a provider that fails once is asked again, and the tree is whole', async () => {
  const { call } = await overFlakyProvider(1)
  const { text } = await call({ action: 'observe', ocr: false })

  expect(text).toMatch(/button "Pay".*button "Send"/s)
  expect(text).not.toMatch(/"(Billing|Shipping)".*failed to list/)
})

test('a provider that keeps failing costs one branch, which is marked, and read again next time', async () => {
  const { call } = await overFlakyProvider(3)
  const { text } = await call({ action: 'observe', ocr: false })

  expect(text).toMatch(/group "Billing".*failed to list/)
  expect(text).toContain('button "Send"')
  expect(text).not.toContain('button "Pay"')
  expect((await call({ action: 'observe', ocr: false })).text).toContain('button "Pay"')
})

test('an element that fails a property hides none of its siblings, and the gap is told', async () => {
  const { call } = await overFlakyProvider(0)
  const { text } = await call({ action: 'observe', ocr: false })

  expect(text).toMatch(/"Extras".*failed to list.*\n.*"Insure"\n.*"Gift wrap".*failed.*\n.*"Track"/)
})

test('a window whose provider gives it an empty rectangle is still pictured and clicked', async () => {
  const { app, call } = await overFlakyProvider(0)
  const { text, image } = await call({ action: 'observe', screenshot: true, ocr: false })
  expect(text).toContain('button "Send"')
  expect(text).not.toContain('offscreen')

  expect((await call({ action: 'click', ...findColour(image, RED) })).text).toMatch(/^ok click/)
  const [click] = await eventsOf(app, 'canvas', 'mouseDown')
  const { red } = (await app.state()).controls.canvas.markers
  expect(Math.hypot(click.x - red.x, click.y - red.y)).toBeLessThan(2)
})

test('a button that ends its app has not failed, however the lost connection is reported', async () => {
  const app = await session.open()
  const helper = new Connection(await rigged().start('helper'))
  onTestFinished(() => helper.close())
  const failWith = (hresult: number) =>
    helper.exchange('failInPattern', { window: app.hwnd, hresult: hresult | 0 }, 60_000)

  for (const lost of [0x80040201, 0x80010007, 0x80010012, 0x80010108, 0x800706ba, 0x800706be, 0x800706bf])
    await expect(failWith(lost), lost.toString(16)).resolves.toEqual({})
  await expect(failWith(0x80040200)).rejects.toMatchObject({ code: 'DISABLED' })
})

test('the watchdog replaces the process after three workers that are stuck for good', async () => {
  const helper = await rigged().start('helper')
  const replies = createInterface({ input: helper.stdout })[Symbol.asyncIterator]()
  const answers = []
  for (const id of [1, 2, 3]) {
    helper.stdin.write(`${JSON.stringify({ id, method: 'hang', args: {}, timeoutMs: 2500 })}\n`)
    answers.push(JSON.parse((await replies.next()).value))
  }

  expect(answers).toMatchObject([false, false, true].map((exiting) => ({ code: 'TIMEOUT', exiting })))
  expect((await helper.exited).exitCode).toBe(0)
})
