import { expect, test } from 'vitest'
import { useAgent, useSite, withoutRefs } from './support/browser.ts'

const site = useSite()
const agent = useAgent()
const click = (selector: string, more = {}) => agent.text({ action: 'click', selector, ...more })
const withButton = (handler: string, rest = '') =>
  agent.go(site.page(`<button onclick="${handler}">Save</button><p id="out">Idle</p>${rest}`))

test('a click is real input, sent once, and answers with only what changed', async () => {
  await withButton("log('trusted ' + event.isTrusted); out.textContent = 'Saved'")
  const [save, status] = [agent.ref('button "Save"'), agent.ref('text "Idle"')]

  expect(await agent.text({ action: 'click', ref: save })).toBe(
    `ok click [${save}] button "Save" via=mouse dispatch=sent effect=changed\n~ [${status}] text "Saved"`,
  )
  await expect.poll(() => site.log).toEqual(['trusted true'])
})

test.for([
  ['250 ms later', "setTimeout(() => out.textContent = 'Saved', 250)"],
  ['250 ms after a first change', "out.textContent = 'Saving'; setTimeout(() => out.textContent = 'Saved', 250)"],
  ['from an animation', "out.animate({ opacity: 0.5 }, 250).onfinish = () => out.textContent = 'Saved'"],
])('an effect that comes %s is in the answer', async ([, handler]) => {
  await withButton(handler)

  expect(await click('button')).toMatch(/effect=changed\n~ \[\d+\] text "Saved"$/)
})

test('a slow reply from the server is awaited', async () => {
  const slow = site.route((_, response) => void setTimeout(() => response.end('Saved'), 900))
  await withButton(`out.textContent = 'Saving'; fetch('${slow}').then(r => r.text()).then(t => out.textContent = t)`)

  expect(await click('button')).toMatch(/text "Saved"$/)
})

test.for([
  ['nothing', '', 'none\nnote: .*before you repeat it'],
  ['something that has no text', "out.style.color = 'red'", 'unknown'],
  ['something much later', "setTimeout(() => out.textContent = 'Saved', 60000)", 'unknown'],
])('a click that does %s is told as it is', async ([, handler, effect]) => {
  await withButton(handler)

  expect(await click('button')).toMatch(new RegExp(`effect=${effect}$`))
})

test('the page gets its own setTimeout back, and the tool leaves no global behind', async () => {
  await withButton(
    "out.textContent = 'Saved'; setInterval(() => setTimeout === first && log(Object.keys(window).length - count), 100)",
    '<script>const first = setTimeout, count = Object.keys(window).length</script>',
  )
  await click('button')

  await expect.poll(() => site.log[0]).toBe('0')
  await agent.go('about:blank')
})

test('expect confirms only text that is new, and fails when it does not come', async () => {
  await withButton("setTimeout(() => out.textContent = 'Saved', 1200)")

  expect(await click('button', { expect: 'saved' })).toMatch(/effect=confirmed\nmatched "Saved"\n~ .*"Saved"$/)
  expect(await click('button', { expect: 'Saved' })).toMatch(/effect=unknown\nnote: "Saved" was there before/)
  expect(await click('button', { expect: 'Printed' })).toMatch(
    /^EXPECTATION_FAILED: .*"Printed" did not appear \(dispatch=sent\)/,
  )
})

test('wait finds a late element, and says what is there when it runs out', async () => {
  let release = () => {}
  const gate = site.route((_, response) => {
    release = () => response.end()
  })
  await agent.go(
    site.page(`<p id="spin">Loading</p><img src="${gate}" onerror="spin.remove(); late.hidden = false">
    <button id="late" hidden onclick="log('late')">Late</button>`),
  )
  expect(await agent.text({ action: 'wait', selector: '#late', timeout_ms: 0 })).toMatch(
    /^EXPECTATION_FAILED: "#late" is not there/,
  )
  expect(await click('#late')).toMatch(/^TARGET_NOT_FOUND: .*not_sent/)

  await expect.poll(() => site.requests).toContain(new URL(gate).pathname)
  const waiting = agent.ok({ action: 'wait', selector: '#late' })
  release()
  expect(await waiting).toContain('button "Late"')
  await agent.ok({ action: 'wait', until: 'gone', text: 'Loading' })
  await agent.ok({ action: 'click', ref: agent.ref('button "Late"') })
  await expect.poll(() => site.log).toEqual(['late'])
})

const BANNER = `<div style="position:fixed;inset:0;background:#8888" onclick="log('banner')"><p>We use cookies</p>
  <button onclick="event.stopPropagation(); this.parentNode.remove()">Agree</button></div>`

test.for(['the page', 'a frame'])('a banner over a button in %s is named, and nothing is clicked', async (where) => {
  const button = `<button id="buy" onclick="log('buy')">Buy</button>`
  await agent.go(site.page((where === 'a frame' ? `<iframe src="${site.page(button)}"></iframe>` : button) + BANNER))
  await agent.ok({ action: 'wait', selector: '#buy' })

  expect(withoutRefs(await click('#buy'))).toEqual([
    expect.stringMatching(/^OBSCURED: button "Buy" is covered by element "We use cookies Agree" \(dispatch=not_sent\)/),
    'text "We use cookies"',
    'button "Agree"',
  ])
  await agent.ok({ action: 'click', ref: agent.ref('button "Agree"') })
  await click('#buy')
  await expect.poll(() => site.log).toEqual(['buy'])
})

test('a button far down, one under a sticky header and a styled check box are all reached', async () => {
  await agent.go(
    site.page(`<header style="position:fixed;top:0;height:200px;width:100%;background:#eee">Shop</header>
    <div style="height:3000px"></div><button id="far" onclick="log('far'); scrollBy(0, box.getBoundingClientRect().top - 50)">Far</button>
    <p><label><input id="box" type="checkbox" onchange="log('box')" style="position:absolute;clip:rect(0 0 0 0)">Gift</label>
    <div style="height:3000px"></div>`),
  )
  await click('#far')

  expect(await click('#box')).toMatch(/~ \[\d+\] checkbox "Gift" checked$/)
  await expect.poll(() => site.log.toSorted()).toEqual(['box', 'far'])
})

test('a click on text hits that text, and not a link in the middle of its paragraph', async () => {
  await agent.go(
    site.page(
      `<p style="text-align:center" onmousedown="log(event.target.localName + event.detail)">Aa <a href="#">a wide link</a> Zz</p>`,
    ),
  )
  await agent.ok({ action: 'click', ref: agent.ref('text "Zz"'), click_count: 2 })

  await expect.poll(() => site.log.toSorted()).toEqual(['p1', 'p2'])
})

test('a modal dialog of the page is named as the cover', async () => {
  await agent.go(
    site.page(
      `<button id="buy">Buy</button><dialog aria-label="Offer">Join us</dialog><script>document.querySelector('dialog').showModal()</script>`,
    ),
  )

  expect(await click('#buy')).toMatch(/^OBSCURED: .*covered by \[\d+\] dialog "Offer"/)
})

test('a dialog that comes before the click could be sent is not taken for its effect', async () => {
  // The button never stands still, and the page alerts once the tool has begun to watch it.
  await agent.go(
    site.page(`<button id="buy" onclick="log('buy')">Buy</button><script>
    const sliding = buy.animate({ translate: '600px' }, 100000), first = setTimeout
    sliding.startTime = 0
    const watching = setInterval(() => {
      if (setTimeout === first) return
      clearInterval(watching)
      first(() => { alert('Too late'); sliding.cancel() }, 500)
    }, 20)</script>`),
  )

  expect(await click('#buy')).toMatch(/^MODAL_BLOCKED: .*not_sent.*\ndialog alert "Too late"/)
  await agent.ok({ action: 'dialog', accept: true })
  expect(site.log).toEqual([])
})

test('what is disabled, ambiguous or not CSS is refused', async () => {
  await agent.go(site.page(`<body onclick="log('click')"><button disabled>One</button><button>Two</button>`))

  expect(await click(':disabled')).toMatch(/^DISABLED: \[\d+\] button "One" is disabled \(dispatch=not_sent\)/)
  expect(withoutRefs(await click('button'))).toEqual([
    expect.stringMatching(/^AMBIGUOUS_TARGET: /),
    'button "One" disabled',
    'button "Two"',
  ])
  expect(await click('text=Two')).toMatch(/^INVALID_ARGUMENT: selector: "text=Two" is not CSS/)
  expect(site.log).toEqual([])
})

test('a ref lasts while its element does, and never passes to another', async () => {
  const url =
    site.page(`<button onclick="this.textContent += '!'; this.before(document.createElement('hr'), 'Added')">Keep</button>
    <button onclick="log('swap'); this.replaceWith(this.cloneNode(true))">Swap</button>`)
  await agent.go(url)
  const [keep, swap] = [agent.ref('button "Keep"'), agent.ref('button "Swap"')]
  await agent.ok({ action: 'click', ref: keep })
  expect(await agent.ok({ action: 'click', ref: keep })).toContain(`[${keep}] button "Keep!!"`)

  await agent.ok({ action: 'click', ref: swap })
  expect(await agent.text({ action: 'click', ref: swap })).toMatch(/^ELEMENT_UNAVAILABLE: .*"Swap" is gone.*not_sent/)
  await agent.go(url)
  expect(agent.ref('button "Keep"')).toBeGreaterThan(swap)
  expect(await agent.text({ action: 'click', ref: keep })).toMatch(/^ELEMENT_UNAVAILABLE: .*"Keep!!" is gone/)
  expect(await agent.text({ action: 'click', ref: 999 })).toMatch(/^ELEMENT_UNAVAILABLE: no element .* 999/)
  await expect.poll(() => site.log).toEqual(['swap'])
})

test('a change too long for one answer is cut with a count', async () => {
  await withButton(
    "out.innerHTML = '<p>A new row of some length</p>'.repeat(500)",
    '<p>An old row of some length</p>'.repeat(500),
  )

  expect(await click('button')).toMatch(/\(\d+ more lines cut; snapshot shows the present state\)$/)
})
