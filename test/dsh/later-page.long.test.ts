// The real bundle of the page's half, in Chromium, on a stand-in for later versions of DSH.

import type { Page } from 'playwright-core'
import { PNG } from 'pngjs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { CallQueue } from '../../src/core/conversation.ts'
import { systemLanguage } from '../../src/words/language.ts'
import { useLaterPage } from './later/browser.ts'
import { loadOnLaterDsh } from './later/host.ts'
import { providerSlot } from './later/services.ts'

const open = useLaterPage()
const base64 = PNG.sync.write(new PNG({ width: 40, height: 30 })).toString('base64')
const CLICK = { action: 'click', app: 'Orders', target: 'Save' }

const update = (page: Page, change: object) => page.evaluate((given) => window.standIn.update(given), change)

/** The helper's side of the user's own buttons. */
function userDesk() {
  const state = { sequence: 1, hasImage: true, stopped: false }
  const helper = {
    userState: () => state,
    clipboardImage: () => ({ sequence: state.sequence, base64 }),
    userStop: ({ stopped }) => Object.assign(state, { stopped }),
  }
  return { state, helper }
}

test("calls get the system's language, then the page's, and follow a change of it", async () => {
  const host = await loadOnLaterDsh()
  const answering = vi.spyOn(CallQueue.prototype, 'answer')
  onTestFinished(() => answering.mockRestore())
  const language = () => host.answer({ action: 'windows' }).then(() => answering.mock.lastCall?.[2]?.language)
  const [first, second] = systemLanguage() === 'en' ? ['zh', 'en'] : ['en', 'zh']
  expect(await language()).toBe(second)

  const page = await open(host.ctx, first)
  await expect.poll(language).toBe(first)
  await page.evaluate((tag) => window.standIn.setLanguage(tag), second)
  await expect.poll(language).toBe(second)

  await update(page, { locale: { active: first } })
  await page.evaluate(() => window.standIn.reconnect())
  await expect.poll(language).toBe(first)
})

test('a card follows a call from before its arguments to its answer and picture, and its Stop works', async () => {
  const { state, helper } = userDesk()
  const host = await loadOnLaterDsh({ helper })
  const { content, meta, isError } = await host.call(CLICK, { agent: host.agent })
  const page = await open(host.ctx, 'zh')
  const card = page.locator('.dshc-card')
  const head = { callId: 'call', name: 'computer', subCalls: [] }

  await update(page, { blocks: [{ ...head, phase: 'preparing' }] })
  await expect.poll(() => card.getAttribute('data-state')).toBe('running')
  expect(await card.innerText()).not.toContain('undefined')

  const argsRaw = JSON.stringify(CLICK)
  await update(page, { blocks: [{ ...head, phase: 'start', argsRaw }] })
  await card.getByRole('button', { name: '停止', exact: true }).click()
  await expect.poll(() => state.stopped).toBe(true)

  const picture = { type: 'image', attachment: { attachmentId: 'picture', width: 40, height: 30 } }
  const result = {
    kind: 'tool-result',
    callId: 'call',
    call: { name: 'computer', argsRaw },
    subCalls: [],
    isError,
    meta,
  }
  await update(page, {
    pictures: { picture: `data:image/png;base64,${base64}` },
    blocks: [{ ...result, content: [...content, picture] }],
  })
  await expect.poll(() => card.innerText()).toMatch(/Orders.*点击.*Save.*Saved 1 order/s)
  await expect.poll(() => card.locator('img').evaluate((image: HTMLImageElement) => image.naturalWidth)).toBe(40)
})

test('the button attaches the copied image, counts only images, and leaves no draft behind a busy input', async () => {
  const { state, helper } = userDesk()
  const host = await loadOnLaterDsh({ helper })
  const page = await open(host.ctx)
  const attach = async (kind: string, busy = false) => {
    const ids = Array.from({ length: 20 }, (_, at) => `${kind} ${at}`)
    const drafts = Object.fromEntries(ids.map((id) => [id, { id, kind }]))
    await update(page, { drafts, input: { attachmentIds: ids }, busy })
    await page.locator('.dshc-shot[aria-busy=false]:has(.dshc-shot-dot)').press('Shift+Enter')
  }
  const held = () =>
    page.evaluate(() => {
      const { drafts, input } = window.standIn.read()
      return { drafts: Object.keys(drafts).length, last: drafts[input.attachmentIds.at(-1)].file?.type }
    })

  await attach('image')
  await page.getByText('A message can hold 20 images.').waitFor()

  await attach('file')
  await expect.poll(held).toEqual({ drafts: 21, last: 'image/png' })

  state.sequence++
  await page.reload()
  await attach('file', true)
  await page.getByText('because the message is being sent').waitFor()
  expect(await held()).toEqual({ drafts: 20, last: undefined })
})

test('the person is told of each other provider until they have seen it', async () => {
  const computerUse = providerSlot()
  computerUse.register('cua-driver-mcp')
  const page = await open((await loadOnLaterDsh({ services: { computerUse } })).ctx, 'zh')
  const notice = page.locator('.dshc-providers')
  expect(await notice.innerText()).toContain('有两个插件可以操作这台电脑：dsh-computer 和 cua-driver-mcp。')
  await notice.getByRole('button', { name: '知道了' }).click()
  await notice.waitFor({ state: 'detached' })

  computerUse.providerName = 'cua-driver-native'
  await page.reload()
  expect(await notice.innerText()).toContain('cua-driver-native')
})
