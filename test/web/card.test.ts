// The card of a call, in a real browser against the real `dsh web`. The tool has been renamed.
import type { Page } from 'playwright-core'
import { afterAll, afterEach, beforeEach, describe, expect, test } from 'vitest'
import { held } from '../control/support.ts'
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
  const web = useWeb({ toolName: 'desktop', browser: 'isolated' })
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

  test('shows the receipt, the change and the picture, and text from the screen as text', async () => {
    const markup = '<img src=x onerror=alert(1)> **bold** [link](/x)'
    await app.send('setText', { text: markup })
    const { page, sendTask, taskDone } = await web.open()
    const task = await sendTask(
      desktop({ action: 'observe', window_id: app.hwnd, screenshot: true }),
      desktop({ action: 'click', target: 'Save' }),
      desktop({ action: 'click', target: '<b>Nothing</b>' }),
    )
    await taskDone()

    const [observed, clicked, failed] = [card(page, 0), card(page, 1), card(page, 2)]
    const [receipt, ...changes] = texts(web.dsh.model.lastRequest(task), 'tool')[1].split('\n')
    expect(receipt).toMatch(/^ok click \[\d+\] button "Save".*effect=changed/)
    expect(await clicked.locator('[aria-expanded]').innerText()).toBe(`desktop\n${receipt}`)
    expect(await clicked.locator('pre').textContent()).toBe(changes.slice(0, 6).join('\n'))
    expect(await failed.innerText()).toMatch(/Failed\s+TARGET_NOT_FOUND: .*<b>Nothing<\/b>/)
    const picture = observed.getByRole('img', { name: 'Screenshot' })
    expect(findColour({ data: await fileOf(picture) }, [255, 0, 255]), "the canvas's marker").toBeDefined()
    await expect.poll(async () => (await picture.boundingBox())?.height).toBeCloseTo(160, 0)
    await picture.click()
    await expect.poll(async () => (await picture.boundingBox())?.height).toBeGreaterThan(300)

    expect(await observed.innerText()).not.toContain(markup)
    await observed.getByRole('button', { expanded: false }).click()
    await observed.getByText(markup).waitFor()
    expect(await page.locator('.dshc-card').locator('a, b, strong, img[src=x]').count()).toBe(0)
    expect(await page.locator('[data-order]').count(), 'nothing to stop or resume').toBe(0)
  })

  test('shows how many rows a run has done', async () => {
    const { page, sendTask, taskDone } = await web.open()
    const steps = [{ action: 'wait', delay_ms: '${Pause}' }]
    await sendTask(desktop({ action: 'batch', rows: [{ Pause: 0 }, { Pause: 600_000 }, { Pause: 0 }], steps }))
    await card(page, 0).getByText('1 of 3 rows').waitFor()

    await card(page, 0).getByRole('button', { name: 'Stop', exact: true }).click()
    await taskDone()
    expect(await card(page, 0).innerText()).toMatch(/STOPPED: row 2, .*1 of 3 rows done/)
    expect(await card(page, 0).getByRole('progressbar').count()).toBe(0)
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
    expect(await card(second.page, 1).innerText()).toMatch(/^浏览器\s+已停止\s+STOPPED: the user pressed/)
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
