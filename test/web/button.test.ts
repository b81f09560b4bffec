// The screenshot button, in a real browser against the real `dsh web`.
import { request } from 'node:http'
import type { Page } from 'playwright-core'
import { describe, expect, test } from 'vitest'
import { reasonToSkip } from '../dsh/support/host-install.ts'
import { images } from '../dsh/support/scripted-model.ts'
import { BLUE, describePng, GREEN, hasRealSnip, RED, useOtherProgram } from './support/other-program.ts'
import { fileOf, SHARED_TAB, useWeb } from './support/page.ts'

const button = (page: Page) => page.locator('.dshc-shot')
const dot = (page: Page) => page.locator('.dshc-shot-dot')
const ring = (page: Page) => page.locator('.dshc-shot-progress')
const drafts = (page: Page) => page.getByRole('img', { name: /^screenshot\./ })
const idle = (page: Page) => page.locator('.dshc-shot[aria-busy=false]').waitFor()
const draft = async (page: Page, position = 0) => describePng(await fileOf(drafts(page).nth(position)))

/** A headless browser shows every page, so what a real one reports of a hidden page is imitated. */
const setHidden = (page: Page, hidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true })
    document.dispatchEvent(new Event('visibilitychange'))
  }, hidden)

/** Timers in the page then run only when the test says so. */
async function stopClock(page: Page): Promise<void> {
  await page.clock.install({ time: 0 })
  await page.clock.pauseAt(3_600_000)
}

describe.skipIf(reasonToSkip)(`the screenshot button${reasonToSkip ? ` (${reasonToSkip})` : ''}`, () => {
  const other = useOtherProgram()
  const web = useWeb()

  test('shows a copied image, and attaches it after 0.9 s of pointer or key, or at once by Shift+Enter', async () => {
    const { page, calls } = await web.open()
    await button(page).waitFor()
    expect(await dot(page).count()).toBe(0)
    await button(page).press('Shift+Enter')
    await page.getByText('There is no image on the clipboard.').waitFor()
    await stopClock(page)

    await other.copy(RED)
    await dot(page).waitFor()
    expect(await button(page).getAttribute('aria-label')).toContain('hold to attach the copied image')
    await button(page).hover()
    await page.mouse.down()
    await page.clock.runFor(899)
    expect(
      await ring(page)
        .locator('circle')
        .evaluate((c) => c.getAnimations()[0]?.effect?.getTiming().duration),
    ).toBe(900)
    expect(await button(page).getAttribute('aria-busy')).toBe('false')
    await page.clock.runFor(1)
    expect(await draft(page)).toEqual({ size: [64, 48], colour: RED })
    await idle(page)
    await page.mouse.up()
    await dot(page).waitFor({ state: 'detached' })

    await other.copy(GREEN)
    await dot(page).waitFor()
    await page.mouse.down()
    await page.mouse.move(5, 5)
    await ring(page).waitFor({ state: 'detached' })
    await page.clock.runFor(900)
    await page.mouse.up()
    expect(await dot(page).count(), 'sliding off abandons the hold').toBe(1)

    await button(page).focus()
    await button(page).hover()
    await page.mouse.down()
    await ring(page).waitFor()
    expect(await page.locator('textarea:focus').count(), 'the pointer leaves the caret in the message').toBe(1)
    await page.keyboard.press('Escape')
    await ring(page).waitFor({ state: 'detached' })
    await page.clock.runFor(900)
    await page.mouse.up()
    expect(await dot(page).count(), 'and so does Escape').toBe(1)

    await button(page).focus()
    await page.keyboard.down('Space')
    await ring(page).waitFor()
    await page.clock.runFor(900)
    expect((await draft(page, 1)).colour).toEqual(GREEN)
    await dot(page).waitFor({ state: 'detached' })
    await page.keyboard.up('Space')

    await other.copy(BLUE)
    await dot(page).waitFor()
    await page.keyboard.press('Shift+Enter')
    expect((await draft(page, 2)).colour).toEqual(BLUE)
    await dot(page).waitFor({ state: 'detached' })
    await idle(page)
    await page.keyboard.down('Space')
    await ring(page).waitFor()
    await page.clock.runFor(900)
    expect((await draft(page, 3)).colour, 'the same image again').toEqual(BLUE)
    expect(await page.locator('.dshc-shot:focus').count(), 'a key that is still down must not reach the message').toBe(
      1,
    )
    expect(calls.filter((name) => name === 'snip' || name === 'clipboardImage')).toEqual(
      Array(5).fill('clipboardImage'),
    )
  })

  test("an image past DSH's limits is made to fit, and reaches the model", async () => {
    const { page, sendTask, taskDone } = await web.open()
    for (const [position, options] of [
      { size: [2560, 1440] },
      { kind: 'noise' as const, size: [1400, 1100] },
    ].entries()) {
      await other.copy(BLUE, options)
      await dot(page).waitFor()
      await button(page).press('Shift+Enter')
      await drafts(page).nth(position).waitFor()
      await dot(page).waitFor({ state: 'detached' })
    }
    const task = await sendTask()
    await taskDone()

    const [wide, noisy] = images(web.dsh.model.lastRequest(task))
    expect(describePng(wide)).toEqual({ size: [2000, 1125], colour: BLUE })
    expect(noisy.subarray(0, 2).toString('hex'), 'a JPEG').toBe('ffd8')
  })

  test('a hidden page asks nothing, and catches up when it is shown', async () => {
    const { page, calls, waiting } = await web.open()
    await button(page).waitFor()
    await expect.poll(waiting).toBe(1)
    await stopClock(page)
    await setHidden(page, true)
    await expect.poll(waiting).toBe(0)
    const asked = calls.length

    await other.copy(RED)
    await page.clock.runFor(120_000)
    expect(await web.dsh.rpc('/dsh-computer/status', {})).toMatchObject({ value: { clipboardImage: true } })
    expect([calls.length, await dot(page).count()]).toEqual([asked, 0])

    const asking = page.waitForRequest((sent) => sent.postData()?.includes('"wake":true') ?? false)
    await setHidden(page, false)
    expect((await asking).url(), 'which starts a helper that has idled out').toMatch(/\/status$/)
    await dot(page).waitFor()
  })

  test('it follows the model, and the language', async () => {
    const { page } = await web.open({ locale: 'zh-CN' })
    const choose = async (model: string) => {
      await page.getByRole('button', { name: /^选择模型/ }).click()
      await page.getByRole('menuitem').first().click()
      const answered = page.waitForResponse('**/dsh-computer/model')
      await page.getByRole('menuitemradio', { name: model }).click()
      return (await (await answered).json()).result.value
    }
    expect(await button(page).getAttribute('aria-label')).toBe('截图')

    expect(await choose('text-only')).toEqual({})
    await button(page).waitFor({ state: 'detached' })
    await choose('vision')
    await button(page).waitFor()
  })

  describe.skipIf(hasRealSnip)('with a stand-in for the snip, or none (Windows has its own)', () => {
    test('a click attaches the snip and leaves the button unlit; a cancelled one attaches nothing', async () => {
      await other.installSnip()
      const { page } = await web.open()
      await button(page).click()
      await other.endSnip(GREEN)
      expect(await draft(page)).toEqual({ size: [120, 80], colour: GREEN })
      await idle(page)
      expect(await web.dsh.rpc('/dsh-computer/status', {})).toMatchObject({ value: { clipboardImage: false } })
      expect(await dot(page).count()).toBe(0)

      await button(page).press('Enter')
      // A snip that comes and goes unseen counts as none. A second one is refused, with the state of the first.
      await expect.poll(other.snipIsOpen).toBe(true)
      const refusal = async () => (await web.dsh.rpc('/dsh-computer/snip', {})).error?.message
      await expect.poll(refusal).toContain('a snip is open already')
      await other.endSnip('cancel')
      await other.copy(RED)
      await idle(page)
      await dot(page).waitFor()
      expect(await drafts(page).count()).toBe(1)

      await button(page).click()
      await expect.poll(other.snipIsOpen).toBe(true)
      await page.keyboard.press('Escape')
      await idle(page)
      await other.endSnip('cancel')
    })

    test("without it, the browser's capture is used and then ended", async () => {
      const { page } = await web.open()
      const shared = await page.context().newPage()
      await shared.setContent(`<title>${SHARED_TAB}</title><body style="background: rgb(0 0 255)">`)
      await page.bringToFront()
      await page.evaluate(() => {
        const capture = navigator.mediaDevices.getDisplayMedia.bind(navigator.mediaDevices)
        navigator.mediaDevices.getDisplayMedia = async (options) => (window.stream = await capture(options))
      })
      // With the answer at hand already, the click is still recent however busy the machine is.
      await web.dsh.rpc('/dsh-computer/status', { wake: true })
      await button(page).click()

      const [red, green, blue] = (await draft(page)).colour
      expect([red < 40, green < 40, blue > 215]).toEqual([true, true, true])
      expect(await page.evaluate(() => window.stream.active)).toBe(false)
    })

    test("a snip that never shows leads to the browser's capture, where cancelling attaches nothing", async () => {
      await other.installSnip('broken')
      const { page, calls } = await web.open()
      await page.evaluate(() => {
        navigator.mediaDevices.getDisplayMedia = async () => {
          document.title = 'Asked'
          throw new DOMException('Permission denied', 'NotAllowedError')
        }
      })
      // The page does the looking, since each look from outside counts as a fresh click by the user.
      const told = page.waitForFunction(() => document.querySelector('[role=alert]')?.textContent)
      await button(page).click()
      expect(await (await told).jsonValue()).toContain('Click again')

      await button(page).click()
      await expect.poll(() => page.title()).toBe('Asked')
      await idle(page)
      expect([await drafts(page).count(), calls.filter((name) => name === 'snip').length]).toEqual([0, 1])
    })
  })

  test("the RPC refuses another site's request, and names what is wrong with a bad one", async () => {
    const statusWith = (headers: Record<string, string>) =>
      new Promise((resolve, reject) => {
        const options = { method: 'POST', headers: { 'content-type': 'application/json', ...headers } }
        request(`${web.dsh.url}/dsh-computer/clipboardImage`, options, (response) =>
          resolve(response.resume().statusCode),
        )
          .on('error', reject)
          .end(JSON.stringify({ type: 'client-request', rpcId: 'test', method: 'clipboardImage', payload: {} }))
      })
    expect(await statusWith({ origin: web.dsh.url })).toBe(200)
    expect(await statusWith({ origin: 'http://example.invalid' })).toBe(403)
    expect(await statusWith({ host: 'example.invalid' })).toBe(403)

    const refusal = async (name: string, payload: unknown) =>
      (await web.dsh.rpc(`/dsh-computer/${name}`, payload)).error?.message
    expect(await refusal('screenshot', {})).toBe('there is no endpoint "screenshot"')
    expect(await refusal('constructor', {})).toBe('there is no endpoint "constructor"')
    expect(await refusal('status', { wake: 'yes' })).toMatch(/expected boolean.*wake/s)
  })
})
