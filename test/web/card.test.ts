// The card of a call, in a real browser against the real `dsh web`. The tool has been renamed.
import type { Page } from 'playwright-core'
import { afterAll, afterEach, beforeEach, describe, expect, test } from 'vitest'
import { held, nobodyPlaysTheUser, user } from '../control/support.ts'
import { reasonToSkip } from '../dsh/support/host-install.ts'
import { type ToolCall, texts } from '../dsh/support/scripted-model.ts'
import { type Fixture, openFixture } from '../support/fixture.ts'
import { findColour } from '../support/pictures.ts'
import { testRuntime } from '../support/runtime.ts'
import { fileOf, useWeb } from './support/page.ts'

const desktop = (args: object): ToolCall => ({ tool: 'desktop', args })
const card = (page: Page, position: number) => page.locator('.dshc-card').nth(position)

describe.skipIf(reasonToSkip)(`the card${reasonToSkip ? ` (${reasonToSkip})` : ''}`, () => {
  const runtime = testRuntime()
  const web = useWeb({ toolName: 'desktop', browser: 'isolated', stopKey: 'ctrl+alt+f9' })
  let app: Fixture
  beforeEach(async () => {
    app = await openFixture(runtime)
  })
  afterEach(async () => {
    // The stop belongs to the desktop, which later tests share.
    await web.dsh.rpc('/dsh-computer/resume', {})
    await app.close()
  })
  afterAll(() => runtime.dispose())

  test('says what happened and where, also after a reload, with the answer a click away', async () => {
    const markup = '<img src=x onerror=alert(1)> **bold** [link](/x)'
    await app.send('setText', { text: markup })
    const { page, sendTask, taskDone } = await web.open({ viewport: { width: 520, height: 900 } })
    const task = await sendTask(
      desktop({ action: 'observe', window_id: app.hwnd, screenshot: true }),
      desktop({ action: 'click', target: 'Save' }),
      desktop({ action: 'click', target: '<b>Nothing</b>' }),
    )
    await taskDone()
    const [view, answer] = texts(web.dsh.model.lastRequest(task), 'tool')
    const title = JSON.parse(/"[^"]*"/.exec(view)[0])
    const sentences = [
      `Looked at ${title}.`,
      expect.stringContaining(`Clicked Save in ${title}. It now shows: Saved`),
      `Failed Could not click <b>Nothing</b> in ${title}. Nothing of that name was found.`,
    ]
    const headlines = () => page.locator('.dshc-card-headline').allTextContents()
    expect(await headlines()).toEqual(sentences)
    await page.reload()
    await expect.poll(headlines).toEqual(sentences)
    // A stand-in for a session of the released version: the same calls, without their facts.
    let stripped = 0
    const withoutFacts = (key: string, value: unknown) => (key === 'meta' && ++stripped ? undefined : value)
    await page.route('**/api/session.history', async (route) =>
      route.fulfill({ json: JSON.parse(await (await route.fetch()).text(), withoutFacts) }),
    )
    await page.reload()
    await expect.poll(headlines).toEqual(sentences)
    expect(stripped).toBeGreaterThanOrEqual(3)

    const [observed, clicked, failed] = [card(page, 0), card(page, 1), card(page, 2)]
    const isWhole = (row: Element) => row.scrollHeight <= row.clientHeight && row.scrollWidth <= row.clientWidth
    expect(await failed.locator('[aria-expanded]').evaluate(isWhole), 'in a narrow window').toBe(true)
    await failed.getByRole('button', { name: 'Show all' }).click()
    expect(await failed.locator('pre:visible').allTextContents()).toEqual([expect.stringMatching(/^TARGET_NOT_FOUND/)])
    await clicked.getByRole('button', { expanded: false }).click()
    expect(await clicked.locator('pre:visible').allTextContents()).toEqual([answer])

    const thumbnail = observed.getByRole('img', { name: 'Screenshot' })
    expect(findColour({ data: await fileOf(thumbnail) }, [255, 0, 255]), "the canvas's marker").toBeDefined()
    await thumbnail.click()
    const full = page.getByRole('dialog').getByRole('img', { name: 'Screenshot' })
    await expect.poll(() => full.evaluate((img: HTMLImageElement) => img.clientWidth / img.naturalWidth)).toBe(1)
    await page.keyboard.press('Escape')
    await full.waitFor({ state: 'detached' })
    expect(await page.locator('.dshc-picture:focus').count()).toBe(1)

    expect(await observed.locator('pre').count()).toBe(0)
    await observed.getByRole('button', { expanded: false }).click()
    await observed.locator('pre').getByText(markup).waitFor()
    expect(await page.locator('.dshc-card').locator('a, b, strong, img[src=x]').count()).toBe(0)
    expect(await page.locator('[data-order]').count(), 'nothing to stop or resume').toBe(0)
  })

  test('shows how many rows a run has done; a second click where Stop was does not resume', async () => {
    const { page, calls, sendTask, taskDone } = await web.open()
    const steps = [{ action: 'wait', delay_ms: '${Pause}' }]
    await sendTask(desktop({ action: 'batch', rows: [{ Pause: 0 }, { Pause: 600_000 }, { Pause: 0 }], steps }))
    await card(page, 0).getByText('1 of 3 rows').waitFor()
    await card(page, 0).getByText('To stop from any app, press Ctrl+Alt+F9.').waitFor()

    const stop = card(page, 0).getByRole('button', { name: 'Stop', exact: true })
    const stopBox = await stop.boundingBox()
    await stop.click()
    await taskDone()
    expect(await card(page, 0).innerText()).toMatch(/ended at row 2 \(600000\)\. You stopped it\. Rows done: 1 of 3/)
    expect(await card(page, 0).getByRole('progressbar').count()).toBe(0)

    await card(page, 0).getByText('until you click Resume or press Ctrl+Alt+Shift+R').waitFor()
    const resume = card(page, 0).getByRole('button', { name: 'Resume', exact: true })
    const resumeBox = await resume.boundingBox()
    expect(resumeBox.x, 'however the page scrolls').toBeGreaterThan(stopBox.x + stopBox.width)
    await resume.hover()
    await page.mouse.down({ clickCount: 2 })
    await page.mouse.up({ clickCount: 2 })
    await resume.press('Enter')
    await resume.waitFor({ state: 'detached' })
    expect(calls.filter((name) => name === 'resume')).toHaveLength(1)
  })

  test.skipIf(nobodyPlaysTheUser)('Stop stays when the user takes the mouse, and when the agent goes on', async () => {
    const { page, sendTask, taskDone } = await web.open()
    await sendTask(
      desktop({ action: 'click', window_id: app.hwnd, target: 'Canvas', hold_ms: 60_000 }),
      desktop({ action: 'wait', delay_ms: 600_000 }),
    )
    await expect.poll(() => held(app)).toEqual(['left'])
    // A move to near where the pointer has just been would pass for jitter.
    let far = false
    await expect
      .poll(async () => {
        far = !far
        await user('mousemove', far ? 300 : 5, 5)
        return held(app)
      })
      .toEqual([])
    await card(page, 0).getByText('You took the mouse').waitFor()
    await card(page, 1).waitFor()

    await card(page, 0).getByRole('button', { name: 'Stop', exact: true }).click()
    await taskDone()
    expect(await card(page, 1).innerText()).toContain('You stopped it.')
  })

  test('Stop halts the call and lets go; the model cannot resume, and the user can', async () => {
    const save = desktop({ action: 'click', window_id: app.hwnd, target: 'Save' })
    const press = desktop({ action: 'click', window_id: app.hwnd, target: 'Canvas', hold_ms: 60_000 })
    const saves = async () =>
      (await app.state()).events.filter((e) => e.control === 'save' && e.event === 'click').length
    const first = await web.open()
    const task = await first.sendTask(press, desktop({ action: 'stop', resume: true }), save)
    await expect.poll(() => held(app)).toEqual(['left'])

    await card(first.page, 0).getByRole('button', { name: 'Stop', exact: true }).click()
    await expect.poll(() => held(app)).toEqual([])
    await first.taskDone()
    const results = texts(web.dsh.model.lastRequest(task), 'tool')
    expect(results).toEqual(Array(3).fill(expect.stringMatching(/^Error: STOPPED: .*only they can lift this stop/)))
    expect(await saves()).toBe(0)

    const second = await web.open({ locale: 'zh-CN' })
    await second.sendTask(save, { tool: 'browser', args: { action: 'press', key: 'Enter' } })
    await second.taskDone()
    expect(await card(second.page, 1).innerText()).toMatch(/^浏览器\s+已停止 未能按下Enter。你停止了操作。/)
    expect(await saves(), 'in another conversation').toBe(0)
    const resume = first.page.getByRole('button', { name: 'Resume', exact: true })
    await expect.poll(() => resume.count()).toBe(3)
    await card(second.page, 1).getByRole('button', { name: '恢复', exact: true }).click()
    await expect.poll(() => resume.count()).toBe(0)

    const third = await web.open()
    await third.sendTask(save)
    await third.taskDone()
    expect(await saves()).toBe(1)
  })
})
