// Consent in a real browser against the real `dsh web`, in Chinese. xdotool plays the person at the helper's window.
import { afterAll, describe, expect, onTestFinished, test } from 'vitest'
import { nobodyPlaysTheUser } from '../control/support.ts'
import { reasonToSkip } from '../dsh/support/host-install.ts'
import { onlooker } from '../safety/support/confirmation.ts'
import { openFixture } from '../support/fixture.ts'
import { testRuntime } from '../support/runtime.ts'
import { eventsOf } from '../support/session.ts'
import { useWeb } from './support/page.ts'

describe.skipIf(reasonToSkip || nobodyPlaysTheUser)('consent', () => {
  const runtime = testRuntime()
  const web = useWeb({ allowApps: [] })
  afterAll(() => runtime.dispose())

  test('a Reject is undone, the app is allowed for good from the open question, and that is taken back', async () => {
    const app = await openFixture(runtime)
    onTestFinished(() => app.close())
    const person = onlooker(runtime)
    const { page, sendTask, taskDone } = await web.open({ locale: 'zh-CN' })
    const save = { tool: 'computer', args: { action: 'click', window_id: app.hwnd, target: 'Save' } }
    const prompt = page.locator('[data-approval-key]')
    const press = (name: string) => page.locator('.dshc-card').last().getByRole('button', { name, exact: true }).click()

    const task = await sendTask(save)
    // The scripted model goes on with a session's first task.
    const tryAgain = () => {
      web.dsh.script[task] = [...web.dsh.script[task], save]
      return sendTask()
    }
    expect(await prompt.textContent()).toContain(`读取并操作 "Fixture.exe" (dotnet.exe)？当前窗口："${app.title}"`)
    await prompt.getByRole('button', { name: '拒绝' }).click()
    await taskDone()
    await press('撤销拒绝')
    expect(await person.confirm()).toContain('是否撤销对 "Fixture.exe" (dotnet.exe) 的拒绝？')
    await page.getByText('请让智能体再试一次').waitFor()
    expect(await eventsOf(app, 'save', 'click')).toEqual([])

    await tryAgain()
    await prompt.waitFor()
    await press('设为始终允许')
    expect(await person.confirm()).toMatch(/是否始终允许.*\s+Z:.*\\Fixture\.exe\s/)
    await prompt.waitFor({ state: 'detached' })
    await page.getByText('Done.', { exact: true }).nth(1).waitFor()
    expect(await eventsOf(app, 'save', 'click'), await page.locator('.dshc-card').last().innerText()).toHaveLength(1)

    await page.getByRole('button', { name: '设置', exact: true }).click()
    await page.getByRole('button', { name: '电脑操作', exact: true }).click()
    await page.getByRole('region', { name: '允许的应用' }).getByText('"Fixture.exe"').waitFor()
    await page.keyboard.press('Escape')
    await press('收回')
    await page.getByText('已收回').waitFor()
    await tryAgain()
    await prompt.getByRole('button', { name: '拒绝' }).click()
    await page.getByText('Done.', { exact: true }).nth(2).waitFor()
    expect(await eventsOf(app, 'save', 'click'), await page.locator('.dshc-card').last().innerText()).toHaveLength(1)
  })
})
