import { expect, test } from 'vitest'
import { useAgent, useSite } from './support/browser.ts'

const site = useSite()
const agent = useAgent()
const tabIn = (answer: string) => Number(/^(?:now|\+) tab (\d+)/m.exec(answer)?.[1])

test('a link, back, forward and reload each answer with the page', async () => {
  const second = site.route((_, response) => void setTimeout(() => response.end('<title>Second</title>Two'), 900))
  await agent.go(site.page(`<title>First</title><a href="${second}">Next</a>`).replace('http://', ''))

  expect(await agent.ok({ action: 'click', selector: 'a' })).toMatch(
    /effect=changed\nnow tab \d+ "Second".*\n.*text "Two"$/,
  )
  expect(await agent.go('back')).toContain('link "Next"')
  expect(await agent.go('forward')).toContain('text "Two"')
  expect(await agent.text({ action: 'navigate', url: 'forward' })).toMatch(
    /^INVALID_ARGUMENT: .*no page to go forward to.*not_sent/,
  )
  site.forget()
  await agent.go('reload')
  expect(site.requests).toContain(new URL(second).pathname)
})

test('a page that does not load is no success, and the tab goes on working', async () => {
  const broken = site.route((request) => request.socket.destroy())

  expect(await agent.text({ action: 'navigate', url: broken })).toMatch(/^NAVIGATION_FAILED: .*net::ERR_/)
  expect(await agent.go(`${site.origin}/missing`)).toContain('note: the server answered with HTTP 404')
  await agent.go(site.page(`<a href="${broken}">Broken</a>`))
  expect(await agent.text({ action: 'click', selector: 'a' })).toMatch(
    /^NAVIGATION_FAILED: after click .*net::ERR_.*dispatch=sent/,
  )
  expect(await agent.go('back')).toContain('link "Broken"')
})

test.for(['back', 'reload'])('%s is not blamed for a load that it cuts short', async (move) => {
  const endless = site.route(() => {})
  let release = () => {}
  const gate = site.route((_, response) => {
    release = () => response.end()
  })
  await agent.go(site.page('First'))
  await agent.go(site.page(`Second<img src="${gate}" onerror="onerror = null; location = '${endless}'">`))
  await expect.poll(() => site.requests).toContain(new URL(gate).pathname)
  release()
  await expect.poll(() => site.requests).toContain(new URL(endless).pathname)

  expect(await agent.go(move)).toContain(move === 'back' ? 'text "First"' : 'text "Second"')
})

test('a move whose own load is given up is no success', async () => {
  let visits = 0
  await agent.go(site.route((_, response) => response.writeHead(visits++ === 0 ? 200 : 204).end('Once')))

  expect(await agent.text({ action: 'navigate', url: 'reload' })).toMatch(/^NAVIGATION_FAILED: .*net::ERR_ABORTED/)
})

test('a download is not saved unasked, and the answer says so', async () => {
  const file = site.page('data', { 'content-disposition': 'attachment; filename=report.csv' })
  await agent.go(site.page(`<a href="${file}">Report</a>`))

  expect(await agent.ok({ action: 'click', selector: 'a' })).toContain(
    'note: the download of "report.csv" is not saved yet',
  )
})

test('a new tab is followed, however slow, and tabs lists, switches and closes', async () => {
  const help = site.route(
    (_, response) => void setTimeout(() => response.end('<title>Help</title><button>Ask</button>'), 900),
  )
  const first = tabIn(await agent.go(site.page(`<title>Shop</title><a href="${help}" target="_blank">Help</a>`)))
  const link = agent.ref('link "Help"')
  const opened = await agent.ok({ action: 'click', ref: link })
  const second = tabIn(opened)

  expect(opened).toMatch(/effect=changed\n\+ tab \d+ "Help" .*\n.*button "Ask"$/)
  expect(await agent.ok({ action: 'tabs' })).toContain(
    `tab ${first} "Shop" "${site.origin}"\ntab ${second} "Help" "${site.origin}" current`,
  )
  expect(await agent.text({ action: 'click', ref: link })).toMatch(`is in tab ${first} (dispatch=not_sent)`)
  expect(await agent.ok({ action: 'tabs', op: 'switch', tab: first })).toContain(`[${link}] link "Help"`)
  expect(await agent.ok({ action: 'tabs', op: 'close', tab: second })).not.toContain('"Help"')
  expect(await agent.text({ action: 'tabs', op: 'switch', tab: second })).toMatch(/^WINDOW_NOT_FOUND: there is no tab/)
  await agent.ok({ action: 'tabs', op: 'close' })
  expect(await agent.text({ action: 'press', key: 'Enter' })).toMatch(/^WINDOW_NOT_FOUND: .*not_sent/)
})

test('new_tab keeps the earlier page, and a popup that closes itself hands back to its opener', async () => {
  const popup = site.page(`<button onclick="opener.out.textContent = 'Signed in'; window.close()">Allow</button>`)
  const first = tabIn(await agent.go(site.page('<title>Earlier</title>')))
  const url = site.page(`<button onclick="window.open('${popup}')">Sign in</button><p id="out"></p>`)
  const opener = tabIn(await agent.ok({ action: 'navigate', url, new_tab: true }))
  const opened = tabIn(await agent.ok({ action: 'click', selector: 'button' }))

  expect(await agent.ok({ action: 'click', selector: 'button', expect: 'Signed in' })).toMatch(
    `- tab ${opened}\nnow tab ${opener} `,
  )
  expect(await agent.ok({ action: 'tabs' })).toContain(`tab ${first} "Earlier"`)
})

test.for([
  ["confirm('Sure?')", { accept: true }, 'true'],
  ["confirm('Sure?')", { accept: false }, 'false'],
  ["prompt('Sure?', 'usual')", { accept: true, text: 'Ada' }, 'Ada'],
  ["prompt('Sure?', 'usual')", { accept: true }, 'usual'],
] as const)('%s waits for its answer %j', async ([asking, answer, result]) => {
  await agent.go(site.page(`<button onclick="log(out.textContent = ${asking})">Delete</button><p id="out"></p>`))

  expect(await agent.ok({ action: 'click', selector: 'button' })).toMatch(/effect=changed\n\+ dialog \w+ "Sure\?"/)
  expect(await agent.text({ action: 'snapshot' })).toMatch(/^MODAL_BLOCKED: .*"action":"dialog".*\ndialog \w+ "Sure\?"/)
  expect(await agent.text({ action: 'click', selector: 'button' })).toMatch(/^MODAL_BLOCKED: .*not_sent/)
  expect(await agent.ok({ action: 'dialog', ...answer })).toContain(`text "${result}"`)
  await expect.poll(() => site.log).toEqual([result])
  expect(await agent.text({ action: 'dialog', accept: true })).toMatch(/^TARGET_NOT_FOUND: .*shows no dialog/)
})

test('a dialog while loading, and the question on leaving, are answered too', async () => {
  const elsewhere = site.page('Elsewhere')
  const url = site.page(`<script>alert('Welcome'); onbeforeunload = (event) => event.preventDefault()</script><input>`)
  expect(await agent.go(url)).toContain('+ dialog alert "Welcome"')
  expect(await agent.ok({ action: 'dialog', accept: true })).toContain('textbox')
  await agent.ok({ action: 'click', selector: 'input' })

  expect(await agent.go(elsewhere)).toContain('+ dialog beforeunload')
  expect(await agent.ok({ action: 'dialog', accept: false })).not.toContain('Elsewhere')
  await agent.go(elsewhere)
  expect(await agent.ok({ action: 'dialog', accept: true })).toContain('text "Elsewhere"')
})

test('a dialog ends a wait early', async () => {
  await agent.go(site.page(`<script>setTimeout(() => alert('Session over'), 1500)</script>`))

  expect(await agent.text({ action: 'wait', text: 'never', timeout_ms: 600_000 })).toMatch(
    /^MODAL_BLOCKED: .*\n.*"Session over"/,
  )
})
