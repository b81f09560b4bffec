import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, test, vi } from 'vitest'
import { ownComputer, temporaryFolder, useAgent, useSite } from './support/browser.ts'
import { onLocalhost } from './support/site.ts'

const site = useSite()
/** Stands in for DSH's own page. */
const host = useSite()

describe('with the default lists', () => {
  const agent = useAgent(undefined, () => ({ hostPort: host.port }))

  test.for([
    'file:///nothing.txt',
    'chrome://version',
    'javascript:log(1)',
    'data:text/html,x',
    'view-source:http://localhost/',
  ])('%s is refused', async (url) => {
    expect(await agent.text({ action: 'navigate', url })).toMatch(/^APP_DENIED: .*addresses are off limits.*not_sent/)
  })

  test('a link, a redirect, a frame or a new tab does not lead to a file', async () => {
    const path = join(await temporaryFolder(), 'private.txt')
    await writeFile(path, 'Private words')
    const file = pathToFileURL(path).href

    expect((await agent.call({ action: 'navigate', url: site.redirect(file) })).code).toBe('NAVIGATION_FAILED')
    await agent.go(site.page(`<a href="${file}">File</a><iframe src="${file}"></iframe>`))
    expect(await agent.text({ action: 'click', selector: 'a' })).toMatch(/^APP_DENIED: "file" addresses.*not_sent/)
    await agent.call({ action: 'evaluate', script: `void window.open('${file}')` })
    await agent.ok({ action: 'tabs' })
    expect(agent.told.join()).not.toContain('Private words')
  })

  test("no request reaches DSH's port: not by address, link, redirect, frame, tab or script", async () => {
    const own = host.page('<button>Approve</button>')
    for (const url of [own, onLocalhost(own), own.replace('127.0.0.1', '2130706433'), site.redirect(own)])
      expect(await agent.text({ action: 'navigate', url })).toMatch(/^APP_DENIED: .*DSH's own page/)

    await agent.go(
      site.page(
        `<a href="${own}">Link</a><iframe src="${own}"></iframe><button onclick="window.open('${own}')">Tab</button>`,
      ),
    )
    expect(await agent.text({ action: 'click', selector: 'a' })).toMatch(/^APP_DENIED: .*DSH's own page.*not_sent/)
    expect((await agent.call({ action: 'evaluate', script: `fetch('${own}', { mode: 'no-cors' })` })).code).toBe(
      'SCRIPT_FAILED',
    )
    expect(await agent.text({ action: 'click', selector: 'button' })).toMatch(/^APP_DENIED: .*DSH's own page/)
    expect(host.requests).toEqual([])
  })

  test('a DSH on another local port is known by its title', async () => {
    const url = site.page('<title>DeepSeek Harness</title><button>Approve</button>')

    expect(await agent.text({ action: 'navigate', url })).toMatch(/^APP_DENIED: .*DSH's own page/)
    expect((await agent.call({ action: 'click', selector: 'button' })).code).toBe('APP_DENIED')
    expect(agent.told.join()).not.toContain('Approve')
  })

  test('the user is asked once for each site, and a refusal is remembered', async () => {
    const approve = vi.fn(async (question: string) => (question.includes('localhost') ? 'rejected' : 'allowed'))
    const other = onLocalhost(site.page('Private words'))
    await agent.ok({ action: 'navigate', url: site.page(`<a href="${site.redirect(other)}">On</a>`) }, { approve })

    expect(await agent.text({ action: 'click', selector: 'a' }, { approve })).toMatch(
      /^APP_DENIED: after click .*the user refused.*dispatch=sent/,
    )
    for (const action of ['snapshot', 'screenshot'])
      expect((await agent.call({ action }, { approve })).code).toBe('APP_DENIED')
    expect(approve.mock.calls.map(([question]) => question)).toEqual([
      expect.stringContaining(`Allow reading and operating the site "${site.origin}"? `),
      expect.stringContaining(`Allow reading and operating the site "${onLocalhost(site.origin)}"? `),
    ])
    expect(agent.told.join()).not.toContain('Private words')
  })

  test('where nobody can be asked, the site is not even requested', async () => {
    const answer = await agent.text({ action: 'navigate', url: site.page('') }, { approve: async () => 'unavailable' })

    expect(answer).toMatch(`add "127.0.0.1:${site.port}" to the allowApps config`)
    expect(site.requests).toEqual([])
  })

  test('read-only mode allows reading and nothing else', async () => {
    await agent.go(site.page(`<button onclick="log('click')">Buy</button>`))
    const codeOf = async (args: object) => (await agent.call(args, { readOnly: true })).code

    for (const args of [
      { action: 'click', selector: 'button' },
      { action: 'type', text: 'x' },
      { action: 'press', key: 'Enter' },
      { action: 'evaluate', script: 'log(1)' },
      { action: 'navigate', url: 'reload' },
      { action: 'dialog', accept: true },
      { action: 'tabs', op: 'close' },
    ])
      expect(await codeOf(args)).toBe('APP_DENIED')
    for (const action of ['snapshot', 'screenshot', 'tabs']) expect(await codeOf({ action })).toBeUndefined()
    expect(site.log).toEqual([])
  })

  test('pasting asks about the clipboard', async () => {
    await agent.go(site.page('<input>'))
    const approve = async (question: string) => (question.includes('clipboard') ? 'rejected' : 'allowed')

    expect(await agent.text({ action: 'press', selector: 'input', key: 'ctrl+v' }, { approve })).toMatch(
      /^APP_DENIED: .*clipboard.*not_sent/,
    )
  })

  test("the computer tool's stop halts a browser call, and refuses actions until a resume", async () => {
    await agent.go(site.page(`<button onclick="log('click')">Buy</button>`))
    const waiting = agent.text({ action: 'wait', text: 'never', timeout_ms: 600_000 })
    await agent.conversation.call({ action: 'stop', reason: 'wrong shop' })

    expect(await waiting).toMatch(/^STOPPED: /)
    expect(await agent.text({ action: 'click', selector: 'button' })).toMatch(/^STOPPED: .*wrong shop.*not_sent/)
    await agent.ok({ action: 'snapshot' })
    await agent.ok({ action: 'stop', resume: true })
    await agent.ok({ action: 'click', selector: 'button' })
    await expect.poll(() => site.log).toEqual(['click'])
    await agent.ok({ action: 'stop' })
    expect((await agent.conversation.call({ action: 'key', key: 'a' })).code).toBe('STOPPED')
  })

  test('cancelling ends a load that never would, and halts typing part-way', async () => {
    const cancel = new AbortController()
    const endless = site.route(() => cancel.abort())
    expect(await agent.text({ action: 'navigate', url: endless }, { signal: cancel.signal })).toMatch(
      /^STOPPED: .*possibly_sent/,
    )

    const halt = new AbortController()
    const trigger = site.route((_, response) => {
      halt.abort()
      response.end()
    })
    await agent.go(
      site.page(`<input oninput="const r = new XMLHttpRequest(); r.open('GET', '${trigger}', false); r.send()">`),
    )
    expect(await agent.text({ action: 'type', selector: 'input', text: 'abcdef' }, { signal: halt.signal })).toMatch(
      /^STOPPED: .*possibly_sent/,
    )
    expect(await agent.ok({ action: 'snapshot' })).toContain('value="a"')
  })
})

test('a denied site is not opened, read, searched, pictured or typed into, also as a frame', async () => {
  const { agent } = await ownComputer({ denyApps: ['localhost', 'bank.test'], requireApprovalFor: ['evaluate'] })
  const denied = onLocalhost(site.page(`Private words<input onkeydown="log('key')">`))
  for (const url of [denied, 'https://www.bank.test/'])
    expect(await agent.text({ action: 'navigate', url })).toMatch(/^APP_DENIED: .*denyApps.*not_sent/)

  expect(
    await agent.go(site.page(`<iframe src="${denied}" onload="this.focus(); document.title = 'Loaded'"></iframe>`)),
  ).toContain('frame (off limits)')
  await agent.ok({ action: 'wait', text: 'Loaded' })
  expect((await agent.call({ action: 'click', selector: 'input' })).code).toBe('TARGET_NOT_FOUND')
  expect((await agent.call({ action: 'click', selector: 'iframe' })).code).toBe('APP_DENIED')
  expect((await agent.call({ action: 'press', key: 'Tab a' })).code).toBe('APP_DENIED')
  expect((await agent.call({ action: 'screenshot' })).code).toBe('SCREENSHOT_UNAVAILABLE')
  expect(agent.told.join()).not.toContain('Private words')

  const approve = vi.fn(async (question: string) => (question.includes('running the script') ? 'rejected' : 'allowed'))
  expect((await agent.call({ action: 'evaluate', script: 'log(1)' }, { approve })).code).toBe('APP_DENIED')
  expect(approve.mock.lastCall?.[0]).toContain(
    `Allow running the script "log(1)" in the browser, now at "${site.origin}"? This holds for this one time.`,
  )
  expect(site.log).toEqual([])
})

test('browserSchemes can add files, and screenshotAfterAction adds a picture', async () => {
  const { agent, dataDir } = await ownComputer({ browserSchemes: ['file'], screenshotAfterAction: true })
  await writeFile(join(dataDir, 'note.html'), '<h1>Note</h1>')
  const { text, image } = await agent.call({ action: 'navigate', url: pathToFileURL(join(dataDir, 'note.html')).href })

  expect(text).toContain('heading "Note"')
  expect(image?.mediaType).toBe('image/png')
  expect((await agent.call({ action: 'navigate', url: site.page('') })).code).toBe('APP_DENIED')
})
