import { expect, test } from 'vitest'
import { useAgent, useSite, withoutRefs } from './support/browser.ts'

const site = useSite()
const agent = useAgent()
const click = (selector: string, more = {}) => agent.text({ action: 'click', selector, ...more })
const waitFor = (args: object) => agent.text({ action: 'wait', timeout_ms: 0, ...args })
const BLOCKED =
  /^EXPECTATION_FAILED: .*validation kept the form from being submitted[\s\S]*invalid: textbox "Mail": ".+"/

test('a submit that validation blocks is an error that names the field, and a valid one is not', async () => {
  await agent.go(
    site.page(`<form onsubmit="log('sent'); return false" onchange="this.checkValidity()">
      <input aria-label="Mail" type="email" required><input type="checkbox" id="news"><button>Send</button></form>`),
  )
  const type = (text: string) => agent.text({ action: 'type', selector: '[type=email]', text, submit: true })

  expect(await click('#news')).toMatch(/^ok /)
  expect(await click('button')).toMatch(BLOCKED)
  expect(await type('ada')).toMatch(BLOCKED)
  expect(await type('@example.org')).toMatch(/^ok /)
  await expect.poll(() => site.log).toEqual(['sent'])
})

test.for([
  ['reportValidity', '<form><input aria-label="Mail" required><button type="button" onclick="form.reportValidity()">'],
  [
    'aria-invalid',
    `<p id="why"></p><form onsubmit="mail.ariaInvalid = true; why.textContent = 'Too short'; return false">
    <input id="mail" aria-label="Mail" aria-describedby="why"><button>`,
  ],
])("a page's own validation by %s blocks a submit too", async ([, form]) => {
  await agent.go(site.page(`${form}Send</button></form>`))

  expect(await click('button')).toMatch(BLOCKED)
})

test('a table keeps its empty cells', async () => {
  const rows = ['<td>a<td><td>c', '<td>&nbsp;<td>b<td>c', '<td>a<td>b<td>', '<td colspan="2">a<td>c', '<td><td><td>']
  const view = await agent.go(site.page(`<table>${rows.map((row) => `<tr>${row}`).join('')}</table>`))

  expect(withoutRefs(view).slice(2)).toEqual(['text "a | | c"', 'text "| b | c"', 'text "a | b |"', 'text "a | | c"'])
})

test('wait and expect take whole words, and no negation, error box or echo of typing', async () => {
  await agent.go(
    site.page(`<p>Not <b>saved</b></p><p>Total 150</p><p>Order 7 sent</p><input aria-label="Search">
      <div role="alert">Upload failed. The printed copy is kept.</div>
      <button onclick="this.after(Object.assign(document.createElement('p'), { textContent: '保存失败' }))">保存</button>`),
  )
  await agent.ok({ action: 'type', selector: 'input', text: 'Ada' })

  expect(await waitFor({ text: 'sent' })).toBe('ok wait "Order 7 sent" is there')
  expect(await waitFor({ text: 'Saved' })).toMatch(/^EXPECTATION_FAILED: .*says "Not saved"/)
  expect(await waitFor({ text: 'Total 15' })).toMatch(/^EXPECTATION_FAILED: .*says "Total 150"/)
  expect(await waitFor({ text: 'printed' })).toMatch(/^EXPECTATION_FAILED: .*Upload failed/)
  expect(await waitFor({ text: 'Ada' })).toMatch(/^EXPECTATION_FAILED: .*only in the field/)
  expect(await waitFor({ text: 'Total 15', until: 'gone' })).toMatch(/^ok /)
  expect(await click('button', { expect: '保存' })).toMatch(/^EXPECTATION_FAILED: .*says "保存失败"/)
})

test('a clock is no effect, and what came before the action is marked as late', async () => {
  let release = () => {}
  const gate = site.route((_, response) => {
    release = () => response.end()
  })
  await agent.go(
    site.page(`<p id="clock">Time 0</p><p id="out">Idle</p><button>Nothing</button>
      <img src="${gate}" onerror="out.textContent = 'Sent'; log('changed')">
      <script>let ticks = 0; setInterval(() => clock.textContent = 'Time ' + ++ticks, 100)</script>`),
  )
  await expect.poll(() => site.requests).toContain(new URL(gate).pathname)
  release()
  await expect.poll(() => site.log).toEqual(['changed'])

  const answer = await click('button')
  expect(answer).toContain('effect=unknown')
  expect(withoutRefs(answer).filter((line) => line.includes('"Sent"'))).toEqual(['late: ~ text "Sent"'])
})
