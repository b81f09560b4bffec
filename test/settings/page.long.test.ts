// The settings page in a real browser, on the real `dsh web`, with the helper's confirmation window and a person's input.
import { join } from 'node:path'
import type { Page } from 'playwright-core'
import { afterAll, describe, expect, onTestFinished, test } from 'vitest'
import { user } from '../control/support.ts'
import { reasonToSkip } from '../dsh/support/host-install.ts'
import { onlooker } from '../safety/support/confirmation.ts'
import { openFixture } from '../support/fixture.ts'
import { testRuntime } from '../support/runtime.ts'
import { useWeb } from '../web/support/page.ts'
import { storeRoutine, storeSettings } from './support.ts'

const PATIENT = { timeout: 120_000 }
const button = (scope: Pick<Page, 'getByRole'>, name: string | RegExp) =>
  scope.getByRole('button', { name, exact: true })

describe.skipIf(reasonToSkip || process.platform === 'win32')('the settings page', () => {
  const runtime = testRuntime()
  const web = useWeb({ allowApps: 'notepad' })
  afterAll(() => runtime.dispose())

  test('denies an app, changes the stop key, runs a routine, checks the PC and tells of a damaged file', async () => {
    const app = await openFixture(runtime)
    onTestFinished(() => app.close())
    const person = onlooker(runtime)
    const dataDir = join(web.dsh.folder, '.dsh', 'plugin-data', 'dsh-computer')
    const steps = [
      { action: 'set_value', target: 'Customer', value: `\${客户}` },
      { action: 'click', target: 'Save' },
    ]
    await storeRoutine(dataDir, '录入订单', { app: app.title, steps })
    const { page } = await web.open({ locale: 'zh-CN' })
    await button(page, '设置').click()
    await button(page, '电脑操作').click()

    const allowed = page.getByRole('region', { name: '允许的应用' })
    await allowed.getByText('来自配置文件').waitFor()
    const denied = page.getByRole('region', { name: '禁止的应用' })
    await button(denied, '添加').click()
    await page.keyboard.press('Escape')
    await page.keyboard.press('Enter')
    await button(denied, /(dotnet|fixture).*正在运行/i).click()
    await button(denied, /^移除/).waitFor()

    const run = async () => {
      await button(page, '例程').click()
      await button(page, '查看并运行').click()
      await page.getByRole('textbox', { name: '客户' }).fill('张三')
      await button(page, '运行').click()
      expect(await person.confirm()).toMatch(/录入订单.*张三.*点击 "Save"/s)
    }
    await run()
    await page.getByText('它在“禁止的应用”中').waitFor()
    expect((await app.state()).controls.customer.text).toBe('')

    await button(page, '权限').click()
    await button(denied, /^移除/).click()
    await page.getByText('请在桌面上弹出的小窗口中确认').waitFor()
    expect(await person.confirm()).toMatch(/解除对以下对象的禁止/)
    await button(denied, /^移除/).waitFor({ state: 'detached' })
    await run()
    await page.getByText('所有步骤已完成').waitFor()
    expect(await app.state()).toMatchObject({ status: 'Saved 1 order', controls: { customer: { text: '张三' } } })

    await button(page, '权限').click()
    await button(page, '停止: 更改').click()
    await page.keyboard.press('Control+Alt+K')
    expect(await person.confirm()).toContain('停止：Ctrl+Alt+K')
    await page.locator('kbd', { hasText: 'Ctrl+Alt+K' }).waitFor()
    const stopped = async () => (await person.helper.request('userState', {})).stopped
    onTestFinished(async () => void (await web.dsh.rpc('/dsh-computer/resume', {})))
    await expect.poll(() => user('key', 'ctrl+alt+k').then(stopped), PATIENT).toBe(true)
    await expect.poll(() => user('key', 'ctrl+alt+shift+r').then(stopped), PATIENT).toBe(false)
    await expect.poll(() => user('key', 'ctrl+alt+k').then(stopped), PATIENT).toBe(true)
    await button(page, '恢复').click()
    await expect.poll(stopped, PATIENT).toBe(false)

    await storeSettings(dataDir, '{')
    await button(page, '自检').click()
    await button(page, '开始检查').click()
    await page.getByText(/项未通过/).waitFor()
    const check = (name: string) => page.locator('.dshc-set-list li', { hasText: name }).innerText()
    expect(await check('配置和设置')).toMatch(/未通过\s+请按本页顶部的提示/)
    expect(await check('启动辅助程序')).toMatch(/\s通过/)
    expect(await page.locator('.dshc-set pre').textContent()).not.toContain(web.dsh.folder)
    await page.locator('.dshc-set').getByRole('alert').waitFor()

    await page.keyboard.press('Escape')
    await page.locator('.dshc-set-dock').getByText('已保存的设置已损坏').waitFor()
  }, 600_000)
})
