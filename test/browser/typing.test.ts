import { expect, test } from 'vitest'
import { useAgent, useSite } from './support/browser.ts'

const site = useSite()
const agent = useAgent()
const type = (selector: string, text: string, more = {}) => agent.text({ action: 'type', selector, text, ...more })

test('a form is filled in and submitted, and the server gets what was typed', async () => {
  const thanks = site.page('<title>Thanks</title><h1>Order taken</h1>')
  await agent.go(
    site.page(`<form action="${thanks}"><input name="name" value="Ada"><input name="mail" type="email" value="a@">
    <input name="city" value="Old"><input name="spare" value="Old"><textarea name="note">One\ntwo</textarea><textarea name="long"></textarea>
    <select name="size"><option>Small<option value="l">Large</select><input name="day" type="date">
    <input name="gift" type="checkbox"><input name="count" type="number"><button>Order</button></form>`),
  )
  const long = 'Many words. '.repeat(500)
  for (const [name, text, more] of [
    ['name', ' Lovelace 你好 🙂'],
    ['mail', 'b.example'],
    ['city', 'Paris', { clear: true }],
    ['spare', '', { clear: true }],
    ['note', '\nthree\tend'],
    ['long', long],
    ['size', 'large'],
    ['day', '2030-02-28'],
  ] as const)
    expect(await type(`[name=${name}]`, text, more)).toContain('effect=confirmed')
  await agent.ok({ action: 'click', selector: '[name=gift]' })

  expect(await type('[name=count]', '3', { submit: true })).toMatch(
    /effect=changed\nnow tab \d+ "Thanks" .*\n.*heading "Order taken"$/,
  )
  expect(Object.fromEntries(new URL(site.requests.at(-1) ?? '', site.origin).searchParams)).toEqual({
    name: 'Ada Lovelace 你好 🙂',
    mail: 'a@b.example',
    city: 'Paris',
    spare: '',
    note: 'One\r\ntwo\r\nthree\tend',
    long,
    size: 'l',
    day: '2030-02-28',
    gift: 'on',
    count: '3',
  })
})

test('typing sends keys, goes to the focused field by default, and works in an editor', async () => {
  await agent.go(
    site.page(`<input onkeydown="keys.textContent += event.key"><p id="keys"></p>
    <div contenteditable oninput="log(this.textContent)"><b>Dear</b></div>`),
  )
  expect(await agent.text({ action: 'type', text: 'lost' })).toMatch(/^INVALID_ARGUMENT: .*no field has the focus/)
  await agent.ok({ action: 'click', selector: 'input' })

  expect(await agent.ok({ action: 'type', text: 'abc' })).toContain('text "abc"')
  expect(await type('div', ' Ada')).toMatch(/effect=confirmed\n.*value="Dear Ada"/)
  await expect.poll(() => site.log).toContain('Dear Ada')
})

test('text that a field drops or alters is never confirmed, and dropped text is not submitted', async () => {
  await agent.go(
    site.page(`<form onsubmit="log('submit'); return false"><input id="deaf" onbeforeinput="return false"></form>
    <form onsubmit="log('submit'); return false"><input id="short" maxlength="2"></form>
    <input id="card" oninput="this.value = this.value.replace(/(\\d{4})(\\d)/, '$1 $2')"><input id="reset" oninput="clearTimeout(this.t); this.t = setTimeout(() => this.value = '', 250)">`),
  )

  expect(await type('#deaf', 'abc', { submit: true })).toMatch(
    /^EXPECTATION_FAILED: .*did not take the text \(dispatch=sent\)/,
  )
  expect(await type('#short', 'abc', { submit: true })).toMatch(
    /^EXPECTATION_FAILED: .*other text than was typed.*value="ab"/s,
  )
  expect(await type('#card', '12345678')).toMatch(/^ok .*formatted or completed.*value="1234 5678"/s)
  expect(await type('#reset', 'a')).toMatch(/^EXPECTATION_FAILED: .*did not take the text/)
  expect(site.log).toEqual([])
})

test('a suggestion after the text is no failure, but any other addition is', async () => {
  await agent.go(
    site.page(`<input id="city" oninput="if (this.value === 'Li') { this.value = 'Lima'; this.setSelectionRange(2, 4) }">
    <input id="count" oninput="if (this.value === '12') this.value = '120'">`),
  )
  expect(await type('#city', 'Li')).toMatch(/^ok .*formatted or completed/s)
  expect(await type('#count', '12')).toMatch(/^EXPECTATION_FAILED: .*value="120"/s)
})

test.for([
  ['<input readonly>', 'x', /^NOT_SETTABLE: .*read-only/],
  ['<input disabled>', 'x', /^DISABLED: /],
  ['<button>Go</button>', 'x', /^NOT_SETTABLE: .*takes no text/],
  ['<input>', 'a\nb', /^INVALID_ARGUMENT: text: .*holds one line/],
  ['<input type="date">', '28 Feb', /^INVALID_ARGUMENT: text: .*2030-12-31/],
  ['<select><option>Red<option>Green</select>', 'Gren', /^TARGET_NOT_FOUND: .*no option "Gren".*\noption "Green"/],
  ['<select><option>Red<option disabled>Green</select>', 'Green', /^DISABLED: the option "Green"/],
] as const)('typing into %s is refused, and nothing is sent', async ([html, text, refusal]) => {
  await agent.go(site.page(`<form oninput="log('input')" onkeydown="log('key')">${html}</form>`))
  const answer = await type('form > *', text)

  expect(answer).toMatch(refusal)
  expect(answer).toContain('dispatch=not_sent')
  expect(site.log).toEqual([])
})

test('a late answer to Enter is reported, though the typed text came first', async () => {
  await agent.go(
    site.page(
      `<form onsubmit="out.animate({}, 250).onfinish = () => out.textContent = 'Found 3'; return false"><input></form><p id="out">`,
    ),
  )

  expect(await type('input', 'bolt', { submit: true })).toContain('text "Found 3"')
})

test('press sends chords as models spell them, and reports the focus and scrolling', async () => {
  await agent.go(
    site.page(`<input value="old" aria-label="First"><button>Second</button><div style="height:5000px"></div>`),
  )

  expect(await agent.ok({ action: 'press', selector: 'input', key: 'ctrl+a BackSpace shift+a B' })).toContain(
    'value="Ab"',
  )
  expect(await agent.ok({ action: 'press', key: ['TAB'] })).toMatch(
    /effect=changed\n~ focus on \[\d+\] button "Second"$/,
  )
  expect(await agent.ok({ action: 'press', key: 'Page_Down' })).toMatch(/~ scrolled \d+% down$/)
  expect(await agent.ok({ action: 'press', key: 'F2' })).toContain('dispatch=sent')
})

test('a password is never shown, even once the page reveals it, and no script can fetch it', async () => {
  await agent.go(
    site.page(`<input id="pw" type="password" aria-label="Password" oninput="log(this.value)">
    <button aria-labelledby="pw" onclick="pw.type = 'text'">Show</button>`),
  )
  expect(await type('#pw', 'hunter2')).toMatch(/effect=confirmed\n~ .*"Password" password filled$/)
  await agent.ok({ action: 'click', selector: 'button' })
  await agent.ok({ action: 'snapshot', selector: '#pw' })

  expect(await agent.text({ action: 'evaluate', script: 'pw.value' })).toMatch(/^APP_DENIED: .*password field/)
  expect(await agent.text({ action: 'wait', text: 'hunt', timeout_ms: 0 })).toMatch(/^EXPECTATION_FAILED/)
  expect(agent.told.join()).not.toContain('hunter')
  await expect.poll(() => site.log).toContain('hunter2')
})
