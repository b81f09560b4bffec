import { expect, test } from 'vitest'
import { useAgent, useSite } from './support/browser.ts'
import { onLocalhost } from './support/site.ts'

const site = useSite()
const agent = useAgent(() => ({ denyApps: ['localhost'] }))

const button = (name: string, entry = name) => `<button onclick="did(\`${entry}\`)">${name}</button>`
const field = (entry: string, more = '') => `<input ${more} oninput="log('${entry}=' + value)">`
const order = (id: number) =>
  `<tr><td>${id}<td>Customer ${id}<td>${field(`qty ${id}`)}<td>${id === 1044 ? '' : button('Delete', `delete ${id}`)}`
const page = () =>
  site.page(`<script>let count = ''; const did = (entry) => { log(entry); out.textContent = count += 'x' }</script>
  <p id="out"></p>${button("Don't publish")}${button('保存(S)')}${button('Night light settings')}
  <button onclick="did('search')">Search</button><input type="search" aria-label="Search" oninput="log('search=' + value)">
  <table><tr><th>No<th>Name<th>Qty<th></tr>${[1042, 10420, 1044].map(order).join('')}</table>
  <table><tr><td>Phone:<td>${field('phone', 'name="f17"')}</table>
  <div><h2>Billing</h2><label>Street ${field('billing')}</label><h2>Shipping</h2><label>Street ${field('shipping')}</label></div>
  <ul>${['Ada', 'Bob'].map((name) => `<li><span>${name}</span> <span>admin</span> ${button('Edit', `edit ${name}`)}`).join('')}</ul>
  <div><div class="card"><p>Bolt</p><p>${button('Buy', 'buy bolt')}</div><div class="card sold"><p>Nut</p></div></div>
  <div>Draft 7 <button onclick="did('icon')"></button></div>
  <label><input type="checkbox" checked> Express</label>
  <iframe src="${site.page('<button onclick="log(`inner`); this.remove()">Inner</button>')}"></iframe>`)

test('a target is a whole name, a role and a name, or a path', async () => {
  await agent.go(page())
  const clicks = {
    保存: '保存(S)',
    'night light*': 'Night light settings',
    'button:Search': 'search',
    '1042 > Delete': 'delete 1042',
    'Customer 10420 > Delete': 'delete 10420',
    'Bob > Edit': 'edit Bob',
    'Bolt > Buy': 'buy bolt',
    Inner: 'inner',
  }
  for (const target of Object.keys(clicks)) await agent.ok({ action: 'click', target })
  const fields = { Search: 'search', '1044 > Qty': 'qty 1044', Phone: 'phone', 'Shipping > Street': 'shipping' }
  for (const target of Object.keys(fields)) await agent.ok({ action: 'type', target, text: '7' })

  const typed = Object.values(fields).map((entry) => `${entry}=7`)
  await expect.poll(() => site.log).toEqual([...Object.values(clicks), ...typed])
  expect(await agent.ok({ action: 'wait', target: 'heading:Billing' })).toMatch(/^ok wait "heading:Billing" is there/)
  expect(await agent.ok({ action: 'snapshot', target: 'Draft 7' })).toContain('text "Draft 7"')
  expect(await agent.ok({ action: 'click', target: 'Express' })).toContain('checkbox "Express" (no longer checked)')
})

test('a match in part, or several, sends nothing and gives candidates', async () => {
  await agent.go(page())
  const click = (target: string) => agent.text({ action: 'click', target })

  expect(await click('Publish')).toMatch(/^TARGET_NOT_FOUND: .*not_sent.*"ref":\d+.*\n\[\d+\] button "Don't publish"/)
  expect(await click('Delete')).toMatch(/^AMBIGUOUS_TARGET: .*\n.*button "Delete".*\n.*button "Delete"/)
  for (const target of ['1044 > Delete', 'Nut > Buy']) expect(await click(target)).toMatch(/^TARGET_NOT_FOUND/)
  expect(site.log).toEqual([])
})

test('a frame that was not read is mentioned, with a match and without', async () => {
  const frame = onLocalhost(site.page('<button>Pay</button>'))
  await agent.go(site.page(`<button onclick="this.remove()">Pay</button><iframe src="${frame}"></iframe>`))

  expect(await agent.ok({ action: 'click', target: 'Pay' })).toContain('not be read, and another match may be there')
  expect(await agent.text({ action: 'click', target: 'Pay' })).toMatch(/^TARGET_NOT_FOUND.*\n.*could not be read/)
})

test('a ref becomes a target that holds in a later visit', async () => {
  await agent.go(page())
  await agent.ok({ action: 'click', ref: agent.ref('button "Delete"') })
  await agent.ok({ action: 'type', ref: agent.ref('textbox "Street"'), text: '7' })
  await agent.ok({ action: 'read', ref: agent.ref('text "x"') })
  const { text } = await agent.conversation.call({ action: 'routine', op: 'save', name: 'refs' })

  expect(text.match(/(?<="target":")[^"]+/g)).toEqual(['10420 > Delete', 'Shipping > Street', '#out'])
  site.forget()
  const run = await agent.conversation.call({ action: 'routine', op: 'run', name: 'refs' })
  expect(run.ok, run.text).toBe(true)
  await expect.poll(() => site.log).toEqual(['delete 10420', 'shipping=7'])
})
