import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readTable } from '../../src/core/tables/index.ts'
import { ownComputer, temporaryFolder, useAgent, useSite } from './support/browser.ts'
import { startUsersBrowser } from './support/processes.ts'
import { onLocalhost } from './support/site.ts'

const site = useSite()
const agent = useAgent()

const attachment = (name: string, body: string) =>
  site.route((_, response) =>
    response.writeHead(200, { 'content-disposition': `attachment; filename="${name}"` }).end(body),
  )
const blobButton = (caption: string, name: string) =>
  `<button onclick="Object.assign(document.createElement('a'), { download: '${name}', href: window.URL.createObjectURL(new Blob(['${caption}'])) }).click()">${caption}</button>`

async function contentsOf(folder: string): Promise<Record<string, string>> {
  const entries = (await readdir(folder)).map(async (name) => [name, await readFile(join(folder, name), 'utf8')])
  return Object.fromEntries(await Promise.all(entries))
}

test('a file reaches the site through an input, hidden or not, or a chooser, and a click alone is not ok', async () => {
  const workspace = await temporaryFolder()
  await writeFile(join(workspace, '发票.txt'), 'Total 12')
  await writeFile(join(workspace, 'b.txt'), 'Second')
  await agent.go(
    site.page(`<script>const send = async (tag, files) => { for (const file of [...files]) log(tag + ' ' + file.name + ' ' + await file.text()) }
      const pick = () => { const input = document.createElement('input'); input.type = 'file'; input.onchange = () => send('made', input.files); input.click() }</script>
      <label>Invoice <input type="file" multiple onchange="send('shown', files)"></label>
      <input type="file" id="unseen" hidden onchange="send('hidden', files)"><input type="file" aria-label="Scan" accept=".pdf">
      <input type="file" aria-label="Photo" onchange="value = ''">
      <button onclick="pick()">Attach</button><button onclick="showOpenFilePicker()">Pick</button>
      <button onclick="if (confirm('Replace?')) pick()">Ask</button>`),
  )
  const questions: string[] = []
  const approve = async (question: string) =>
    questions.push(question) && question.includes('secret') ? 'rejected' : 'allowed'
  const upload = (args: object) => agent.text({ action: 'upload', file: '发票.txt', ...args }, { workspace, approve })

  expect(await agent.text({ action: 'click', target: 'Invoice' })).toMatch(/^PATTERN_UNAVAILABLE: .*not_sent.*upload/)
  expect(await upload({ target: 'Invoice' })).toMatch(/effect=confirmed\nholds "发票.txt" \(8 bytes\)/)
  expect(questions.at(-1)).toEqual(
    expect.stringContaining(`Allow reading "${join(workspace, '发票.txt')}" to upload it to "${site.origin}"? `),
  )
  expect(await upload({ target: '#unseen' })).toContain('effect=confirmed')
  expect(await upload({ target: 'Attach' })).toContain('effect=confirmed')
  expect(await agent.text({ action: 'click', target: 'Attach' })).toMatch(/^EXPECTATION_FAILED: .*nothing is attached/)
  expect(await upload({ file: 'b.txt' })).toContain('effect=confirmed')
  expect(await upload({ target: 'Scan' })).toMatch(/^INVALID_ARGUMENT: .*only ".pdf".*not_sent/)
  expect(await upload({ target: 'Photo' })).toMatch(/effect=unknown\nnote: the page has emptied the input/)
  expect(await upload({})).toMatch(/^AMBIGUOUS_TARGET/)
  expect(await upload({ target: 'Invoice', file: 'none.txt' })).toMatch(/does not exist.*not_sent/)
  await writeFile(join(workspace, 'secret.txt'), 'Private')
  expect(await upload({ target: 'Invoice', file: 'secret.txt' })).toMatch(/^APP_DENIED: .*not_sent/)
  expect(await upload({ selector: '#unseen', file: ['b.txt', '发票.txt'] })).toContain('one file only')
  expect(await agent.text({ action: 'click', target: 'Pick' })).toMatch(/^PATTERN_UNAVAILABLE: .*file dialog/)
  await agent.ok({ action: 'hover', target: 'Ask' })
  expect(await upload({ target: 'Ask' })).toMatch(/^EXPECTATION_FAILED: a dialog came.*\n.*"Replace\?"/)

  await expect
    .poll(() => site.log)
    .toEqual(['shown 发票.txt Total 12', 'hidden 发票.txt Total 12', 'made 发票.txt Total 12', 'made b.txt Second'])
})

test('a download is saved whole in the named folder, and never over another file', async () => {
  const folder = await temporaryFolder()
  await writeFile(join(folder, 'report.csv'), 'mine')
  const cut = site.route((_, response) => {
    response.writeHead(200, { 'content-disposition': 'attachment; filename=cut.csv', 'content-length': 100_000 })
    response.write('x'.repeat(5000), () => response.destroy())
  })
  const inner = onLocalhost(site.page(blobButton('Framed', 'framed.txt')))
  await agent.go(
    site.page(`<a href="${attachment('report.csv', 'theirs')}">Report</a> <a href="${cut}">Cut</a>
      <a target="_blank" href="${attachment('tab.csv', 'in a tab')}">Tab</a>${blobButton('Blob', '../../.evil.txt')}
      <a href="${attachment('asked.csv', 'sure')}" onclick="return confirm('Sure?')">Ask</a>
      ${blobButton('Once', 'once.txt')}<iframe src="${inner}"></iframe>`),
  )
  const download = (args: object, context = {}) => agent.text({ action: 'download', file: folder, ...args }, context)

  expect(await download({ target: 'Report' }, { readOnly: true })).toMatch(/^APP_DENIED: .*not_sent/)
  expect(await download({ target: 'Report', file: join(folder, 'report.csv') })).toMatch(/never overwritten.*not_sent/)
  expect(await download({ target: 'Report' })).toMatch(/effect=confirmed\nsaved ".*report \(1\).csv" \(6 bytes\)$/)
  expect(await download({ target: 'Cut' })).toMatch(/^EXPECTATION_FAILED: .*broke off/)
  for (const target of ['Tab', 'Framed', 'Blob'])
    expect(await download({ target }), target).toContain('effect=confirmed')
  expect(await download({ target: 'Ask' })).toMatch(/^MODAL_BLOCKED: .*dispatch=sent.*\n.*"Sure\?"/)
  await agent.ok({ action: 'dialog', accept: true })
  await download({ file: join(folder, 'named.csv') })
  expect(await agent.ok({ action: 'click', target: 'Once' })).toContain('"once.txt" is not saved yet')
  await agent.ok({ action: 'hover', target: 'Report' })
  expect(await download({ timeout_ms: 1 })).toMatch(/^EXPECTATION_FAILED: no download began.*\nunsaved: "once.txt"$/)
  await download({ text: 'once.txt' })

  const { 'report.csv': mine, 'report (1).csv': theirs, ...others } = await contentsOf(folder)
  expect([mine, theirs]).toEqual(['mine', 'theirs'])
  const evil = Object.keys(others).find((name) => name.includes('evil')) ?? ''
  expect(evil).toMatch(/^\w[^/\\]*$/)
  expect(others).toEqual({
    'tab.csv': 'in a tab',
    'framed.txt': 'Framed',
    [evil]: 'Blob',
    'named.csv': 'sure',
    'once.txt': 'Once',
  })
})

test("in the user's browser, a download goes to its own folder too, and a click that starts one says so", async () => {
  const [profile, own, folder] = [await temporaryFolder(), await temporaryFolder(), await temporaryFolder()]
  await mkdir(join(profile, 'Default'))
  await writeFile(join(profile, 'Default', 'Preferences'), JSON.stringify({ download: { default_directory: own } }))
  await startUsersBrowser(profile, 'about:blank', true)
  const { agent: joined } = await ownComputer({ browser: 'user', browserProfile: profile })
  await joined.go(site.page(`<a href="${attachment('a.csv', 'first')}">Report</a>`))

  expect(await joined.ok({ action: 'click', target: 'Report' })).toContain(`"a.csv" went to the browser's own folder`)
  await joined.ok({ action: 'download', file: folder })
  expect([await contentsOf(folder), await contentsOf(own)]).toEqual([{ 'a.csv': 'first' }, { 'a.csv': 'first' }])
})

test('read keeps empty cells and spans, pages, and writes the whole to a file', async () => {
  const workspace = await temporaryFolder()
  const many = Array.from({ length: 3000 }, (_, at) => `<tr><td>${at}<td>Item ${at}`).join('')
  await agent.go(
    site.page(`<title>Stock</title><p id="intro">Two <b>words</b><br>apart <input type="password" value="hunter2"></p><dl><dt>Status<dd>Shipped</dl><h2>Sales</h2>
      <table><thead><tr><th rowspan="2">Area<th colspan="2">Q1<tr><th>In<th>Out</thead>
      <tr><td rowspan="2">北区<td><td>=1+1<tr><td><input value="007"><td>a<br>b<tr hidden><td>No<tr><td colspan="2">Total<td>9</table>
      <div role="grid" aria-label="Virtual" aria-rowcount="900"><div role="row"><div role="gridcell">1</div></div></div>
      <table><caption>Items</caption><tr><th>No<th>Name${many}</table>`),
  )
  const read = (args: object, context = {}) => agent.text({ action: 'read', ...args }, { workspace, ...context })

  expect((await read({ target: 'Sales' })).split('\n').slice(1)).toEqual([
    '#\tArea\tQ1 In\tQ1 Out',
    '1\t北区\t\t=1+1',
    '2\t北区\t007\ta\\nb',
    '3\tTotal\t\t9',
  ])
  expect(await read({ target: 'Status' })).toMatch(/\n\|Shipped$/)
  expect(await read({ target: '#intro' })).toMatch(/of 15\n\|Two words\n\|apart$/)
  expect(await read({ offset: 2998, limit: 1 })).toMatch(
    /table "Items" rows 2999-2999 of 3000\n#\tNo\tName\n2999\t2998\tItem 2998\n\(use offset 2999/,
  )
  expect(await read({ target: 'Items', file: 'items.xlsx' })).toMatch(
    /wrote 3000 rows to .*\n#\tNo\tName\n1\t0\tItem 0\n/,
  )
  await read({ target: 'Sales', file: 'sales.csv' })
  expect(await read({ target: 'Items', file: 'sales.csv' })).toContain('never overwritten')
  expect(await read({ target: 'Virtual', file: 'part.csv' })).toMatch(/^EXPECTATION_FAILED: .*only 1 of its 900 rows/)
  expect(await read({ target: 'Sales', file: 'more.csv' }, { readOnly: true })).toMatch(/^APP_DENIED/)
  await read({ file: 'page.txt' })

  expect((await readdir(workspace)).sort()).toEqual(['items.xlsx', 'page.txt', 'sales.csv'])
  const items = await readTable(join(workspace, 'items.xlsx'))
  expect([items.columns, items.rows.length, items.rows.at(-1)?.cells]).toEqual([
    ['No', 'Name'],
    3000,
    ['2999', 'Item 2999'],
  ])
  expect(await readFile(join(workspace, 'sales.csv'), 'utf8')).toContain("北区,,'=1+1\r\n北区,007,")
  expect(await readFile(join(workspace, 'page.txt'), 'utf8')).toMatch(
    /^Two words\napart\nStatus\nShipped\nSales\n.*\n北区\t007\ta b\n.*\n2999\tItem 2999$/s,
  )
})

test('hover opens a menu, and drag moves by HTML drag events and by the pointer', async () => {
  await agent.go(
    site.page(`<style>#menu button { display: none } #menu:hover button { display: inline } #bin { margin-top: 2000px; height: 60px }</style>
      <div id="menu">More <button onclick="log('archive'); this.remove()">Archive</button></div>
      <p draggable="true" ondragstart="event.dataTransfer.setData('text', 'card')">Card</p>
      <p onpointerdown="window.held = event.clientX; event.preventDefault()" style="user-select: none">Knob</p><p id="slot">Slot</p>
      <div id="bin" ondragover="event.preventDefault()" ondrop="log(textContent = 'dropped ' + event.dataTransfer.getData('text'))"></div>
      <script>onpointerup = ({ target, clientX }) => { if (window.held) log(slot.title = bin.textContent = target === slot ? 'in slot' : 'moved ' + (clientX - held)); held = 0 }</script>`),
  )

  expect(await agent.ok({ action: 'hover', target: 'More' })).toContain('button "Archive"')
  await agent.ok({ action: 'click', target: 'Archive' })
  expect(await agent.ok({ action: 'drag', target: 'Card', to_target: '#bin' })).toContain('effect=changed')
  await agent.ok({ action: 'drag', target: 'Knob', to_target: 'Slot' })
  await agent.ok({ action: 'drag', target: 'Knob', dx: 40 })
  await expect.poll(() => site.log).toEqual(['archive', 'dropped card', 'in slot', 'moved 40'])
})
