// The snip, the clipboard and the helper's life, with no page.
import { afterAll, describe, expect, onTestFinished, test } from 'vitest'
import { HelperClient } from '../../src/helper/client.ts'
import type { Runtime } from '../../src/helper/runtime.ts'
import type { ConfigInput } from '../../src/index.ts'
import { ownComputer } from '../support/own-computer.ts'
import { testRuntime } from '../support/runtime.ts'
import { BLUE, describePng, GREEN, hasRealSnip, RED, useOtherProgram } from './support/other-program.ts'

const runtime = testRuntime()
const other = useOtherProgram()
const never = new AbortController().signal
afterAll(() => runtime.dispose())

/** A desk, with a record of its helpers and of all that passed between them. */
function openDesk(config?: ConfigInput) {
  const wire = { started: 0, running: 0, sent: '', received: '' }
  const start: Runtime['start'] = async (...args) => {
    const program = await runtime.start(...args)
    wire.started++
    wire.running++
    void program.exited.then(() => wire.running--)
    const write = program.stdin.write.bind(program.stdin)
    program.stdin.write = (line: string) => {
      wire.sent += line
      return write(line)
    }
    // Later, so that the client's own reader is there first.
    setImmediate(() => program.stdout.on('data', (chunk) => (wire.received += chunk)))
    return program
  }
  const computer = ownComputer({ ...runtime, start }, config)
  const offered = async () => (await computer.userControls.status({ wake: true })).clipboardImage
  const snipWasSeen = () => expect.poll(() => wire.received).toContain('"showing":true')
  return { computer, desk: computer.userControls, wire, offered, snipWasSeen }
}

describe("the clipboard's image", () => {
  test('is news until it is taken and when it is copied again, and can be taken for as long as it is there', async () => {
    const { desk, offered } = openDesk()
    expect(await offered()).toBe(false)
    expect(await desk.takeClipboardImage(never)).toBeUndefined()

    await other.copy(RED)
    expect(await offered()).toBe(true)
    expect(describePng(await desk.takeClipboardImage(never))).toEqual({ size: [64, 48], colour: RED })
    expect(await desk.status()).toEqual({ clipboardImage: false, takenImage: true, stopped: false })
    expect(describePng(await desk.takeClipboardImage(never))).toEqual({ size: [64, 48], colour: RED })

    await other.copy(RED)
    expect(await offered()).toBe(true)
    await other.copyText()
    expect(await desk.status()).toEqual({ clipboardImage: false, stopped: false })

    await other.copy([0, 0, 255, 128], { kind: 'png' })
    expect(describePng(await desk.takeClipboardImage(never)).colour, 'a PNG keeps its alpha').toEqual([0, 0, 255, 128])

    await other.copy(RED, { kind: 'private' })
    expect(await offered(), 'marked as not for monitors').toBe(false)
    expect(await desk.takeClipboardImage(never)).toBeUndefined()
  })

  test('is announced by the helper, which is asked nothing meanwhile', async () => {
    const { desk, wire, offered } = openDesk()
    await offered()
    const sent = wire.sent
    let notices = 0
    onTestFinished(desk.onChange(() => notices++))

    await other.copy(RED)
    await expect.poll(() => notices).toBeGreaterThan(0)
    expect(wire.sent).toBe(sent)
  })

  test('watching neither keeps a helper alive nor starts one, but waking does', async () => {
    const { desk, wire, offered } = openDesk({ idleMs: 1000 })
    onTestFinished(desk.onChange(() => void desk.status()))
    await offered()
    const runningAfterLook = async () => {
      await other.copyText()
      await desk.status()
      return wire.running
    }
    await expect.poll(runningAfterLook).toBe(0)

    await other.copy(GREEN)
    expect((await desk.status()).clipboardImage).toBe(false)
    expect(wire.started).toBe(1)
    expect(await offered()).toBe(true)
  })
})

describe.skipIf(hasRealSnip)('the snip (a stand-in, which on Windows would replace the real one)', () => {
  test("gives the user's choice, holds up no call, and is not offered even when written again", async () => {
    const { computer, desk, offered, snipWasSeen } = openDesk()
    await other.installSnip()
    await other.copy(RED)
    const snip = desk.snip(never)
    await snipWasSeen()
    expect((await computer.conversation().call({ action: 'windows' })).ok).toBe(true)
    await expect(desk.snip(never)).rejects.toThrow('a snip is open already')

    await other.endSnip(GREEN)
    const taken = await snip
    expect(describePng(taken.outcome === 'taken' ? taken.base64 : '')).toEqual({ size: [120, 80], colour: GREEN })
    expect(await offered()).toBe(false)

    await other.copy(GREEN, { size: [120, 80] })
    expect(await offered()).toBe(false)
    await other.copy(BLUE)
    expect(await offered()).toBe(true)
  })

  test("takes no other program's image, from before it, during it or just after it", async () => {
    const { desk, offered, snipWasSeen } = openDesk()
    await other.installSnip()
    await other.copy(RED)
    const snip = desk.snip(never)
    await snipWasSeen()
    await other.copy(GREEN)
    await other.endSnip('cancel')
    await other.copy(BLUE)

    expect(await snip).toEqual({ outcome: 'cancelled' })
    expect(await offered()).toBe(true)
  })

  test("is known by its program's name when the shell starts it through another", async () => {
    const { desk, snipWasSeen } = openDesk()
    await other.installSnip('brokered')
    const snip = desk.snip(never)
    await snipWasSeen()
    await other.endSnip('cancel')

    expect(await snip).toEqual({ outcome: 'cancelled' })
  })

  test('stops waiting when its caller leaves, and the image is then offered', async () => {
    const { desk, offered, snipWasSeen } = openDesk()
    await other.installSnip()
    const caller = new AbortController()
    const snip = desk.snip(caller.signal)
    await snipWasSeen()
    caller.abort()
    await expect(snip).rejects.toThrow(/abort|cancel/)

    await other.endSnip(GREEN)
    await expect.poll(offered).toBe(true)
  })

  test('is unavailable where nothing handles the scheme', async () => {
    expect(await openDesk().desk.snip(never)).toEqual({ outcome: 'unavailable' })
  })
})

test('a stop with no helper running is heard at once, and holds for the very next request', async () => {
  const helper = new HelperClient(runtime, { timeoutMs: 30_000, idleMs: 60_000 })
  onTestFinished(async () => {
    await helper.request('userStop', { stopped: false })
    await helper.dispose()
  })
  let heard = false
  helper.onUserStop(() => (heard = true))

  const imposed = helper.imposeUserStop()
  expect({ heard, worthAsking: helper.running }).toEqual({ heard: true, worthAsking: true })
  expect(await helper.request('conditions', { windows: [] })).toMatchObject({ stopped: true })
  await imposed
})

test('where no helper runs there is no snip and no offer, and a stop says why it cannot last', async () => {
  const start = () => Promise.reject(new Error('no Windows here'))
  const desk = ownComputer({ ...runtime, start }).userControls

  expect(await desk.status({ wake: true })).toEqual({ clipboardImage: false, stopped: false })
  expect(await desk.snip(never)).toEqual({ outcome: 'unavailable' })
  await expect(desk.stop()).rejects.toThrow('no Windows here')
})
