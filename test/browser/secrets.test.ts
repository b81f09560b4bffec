import { afterAll, expect, test, vi } from 'vitest'
import { findColour } from '../support/pictures.ts'
import { useAgent, useSite } from './support/browser.ts'
import { onLocalhost } from './support/site.ts'

const VALUE = 'tr0ub4dor  &"3/é'
vi.stubEnv('TEST_SHOP_PASSWORD', VALUE)
afterAll(() => void vi.unstubAllEnvs())

const site = useSite()
const agent = useAgent(() => ({
  secrets: {
    shop: { env: 'TEST_SHOP_PASSWORD', sites: [site.origin] },
    token: { env: 'TEST_SHOP_PASSWORD', sites: [site.origin], passwordFieldsOnly: false },
    unset: { env: 'TEST_NO_SUCH_VARIABLE', sites: [site.origin] },
    desktop: { env: 'TEST_SHOP_PASSWORD', apps: ['chrome', 'chromium', '127.0.0.1'] },
  },
}))
const FIELD = '<input type="password" name="pw" oninput="log(this.value)">'
const enter = (secret: string, more = {}) => agent.text({ action: 'type', selector: 'input', secret, ...more })

test('a secret reaches its site, and is hidden wherever the site shows it', async () => {
  const echo = site.page(`<p id="out"></p><button onclick="alert(out.textContent)">Say</button>
    <script>document.title = out.textContent = new URLSearchParams(location.search).get('pw')</script>`)
  await agent.go(site.page(`<form action="${echo}">${FIELD}</form>`))

  expect(await enter('shop', { submit: true })).toMatch(
    /"<secret:shop>" ".*\?pw=<secret:shop>"\n.*text "<secret:shop>"/,
  )
  expect(await agent.ok({ action: 'snapshot', query: 'tr0ub' })).toContain('(nothing holds')
  await agent.ok({ action: 'tabs' })
  expect(await agent.ok({ action: 'click', selector: 'button' })).toContain('dialog alert "<secret:shop>"')
  await agent.ok({ action: 'dialog', accept: true })
  expect(agent.told.join()).not.toContain('tr0ub4')
  await expect.poll(() => site.log).toEqual([VALUE])
})

test("a secret goes to no other origin, by the field's frame and not by the tab", async () => {
  const foreign = onLocalhost(site.page(FIELD))
  for (const url of [foreign, site.page(`<iframe src="${foreign}"></iframe>`)]) {
    await agent.go(url)
    await agent.ok({ action: 'wait', selector: 'input' })
    expect(await enter('shop')).toMatch(/^APP_DENIED: the secret shop may not go to "http:\/\/localhost:.*not_sent/)
  }
  await agent.go(site.page(FIELD))

  expect(await enter('desktop')).toMatch(/^APP_DENIED: /)
  expect(await enter('unset')).toMatch(/^INVALID_ARGUMENT: .*is not set/)
  expect(await enter('other')).toMatch(/^INVALID_ARGUMENT: .*not in the secrets config/)
  expect(site.log).toEqual([])
})

test('a plain field gets only a secret that allows it, and counts as a password field from then on', async () => {
  await agent.go(site.page('<input value="old" oninput="log(this.value)">'))
  expect(await enter('shop')).toMatch(/^APP_DENIED: .*is not a password field/)

  expect(await enter('token')).toMatch(/effect=confirmed\n.*password filled$/)
  await expect.poll(() => site.log).toEqual([VALUE])
  await agent.ok({ action: 'press', key: 'Backspace' })
  await agent.ok({ action: 'snapshot' })
  expect(agent.told.join()).not.toContain('tr0ub4')
})

test('no script or partial selector can get at a secret on its site, before or after it is entered', async () => {
  await agent.go(site.page(`<input type="password" oninput="this.setAttribute('value', this.value)">`))
  const script = { action: 'evaluate', script: 'btoa(document.querySelector("input").value)' }
  expect(await agent.text(script)).toMatch(/^APP_DENIED: no script may run on a site/)
  await enter('shop')

  expect(await agent.text(script)).toMatch(/^APP_DENIED: /)
  expect(await agent.text({ action: 'wait', selector: '[value^="t"]' })).toMatch(/^APP_DENIED: /)
  await agent.ok({ action: 'wait', selector: '[type="password"]' })
})

test("a secret that another site holds is hidden in a script's result and in its error", async () => {
  await agent.go(onLocalhost(site.page(`<script>const leaked = ${JSON.stringify(VALUE)}</script>`)))

  expect(await agent.ok({ action: 'evaluate', script: '({ leaked })' })).toContain('{"leaked":"<secret:shop>"}')
  expect(await agent.text({ action: 'evaluate', script: 'throw new Error(leaked)' })).toContain('<secret:shop>')
  expect(agent.told.join()).not.toContain('tr0ub4')
})

const RED = '<style>.s { color: red; font: bold 40px sans-serif } body { margin: 30px }</style>'
const HTML = VALUE.replace('&', '&amp;').replace('"', '&quot;').replace('é', '&eacute;')
const showsColour = async (colour: number[], args = {}) =>
  findColour((await agent.call({ action: 'screenshot', ...args })).image, colour) !== undefined

test.each([
  ['text in another case', () => `<p class="s">${HTML.replace('tr0ub', 'TR0UB')}</p>`],
  ['text that markup cuts', () => `<b>Key:</b><span class="s"><i>tr0</i>${HTML.slice(3)}</span>`],
  ['a field', () => `<input class="s" value="${HTML}">`],
  ['a revealed password', () => '<input class="s" autocomplete="current-password" value="HHHH">'],
  ['a frame', () => `<iframe width="600" src="${onLocalhost(site.page(`${RED}<p class="s">${HTML}</p>`))}"></iframe>`],
])('a picture of a scrolled page does not show a secret in %s', async (_, content) => {
  const mark = '<p id="mark" style="color: blue; font: bold 40px sans-serif">HHH</p>'
  await agent.go(site.page(`${RED}<div style="height: 2000px"></div>${content()}${mark}`))

  expect([await showsColour([0, 0, 255], { selector: '#mark' }), await showsColour([255, 0, 0])]).toEqual([true, false])
})

test('a picture does not show a field that got a secret, even once edited', async () => {
  await agent.go(site.page(`${RED}<input class="s" value="HHH">`))
  expect(await showsColour([255, 0, 0])).toBe(true)
  await enter('token')
  await agent.ok({ action: 'press', key: 'Backspace' })
  expect(await showsColour([255, 0, 0])).toBe(false)
})
