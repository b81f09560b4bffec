// Programs that were not written with .NET. Each is judged by the data that it writes.
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { execa } from 'execa'
import { afterAll, describe, expect, onTestFinished, test } from 'vitest'
import type { WineDesktop } from '../../src/helper/runtime.ts'
import { indexOf, useSession } from '../support/session.ts'
import { workerDesktop } from '../support/worker.ts'
import type { Form } from './start.ts'
import { PROGRAMS, startForm, startOnWine } from './start.ts'

const session = useSession({ rememberTargets: false })
const folder = await mkdtemp(join(tmpdir(), 'toolkits-'))
afterAll(() => rm(folder, { recursive: true }))

const desktop = (): WineDesktop => workerDesktop() as WineDesktop
const set = (target: string, value: string) => ({ action: 'set_value', target, value })
const click = (target: string, more = {}) => ({ action: 'click', target, ...more })
const awaitWindow = (app: string) => session.ok({ action: 'wait', until: 'window', app, timeout_ms: 120_000 })

/** `text` shows that the window has been painted. */
async function open(source: string, title: string, text: string): Promise<Form & { view: string }> {
  const form = startForm(desktop(), source, join(await mkdtemp(join(folder, 'data-')), 'data.txt'))
  onTestFinished(form.dispose)
  await awaitWindow(title)
  await session.ok({ action: 'window', op: 'activate' })
  await session.ok({ action: 'wait', until: 'text', text, timeout_ms: 60_000 })
  return { ...form, view: await session.ok({ action: 'observe' }) }
}

/** The drawn lines of a view, without indices and places. */
function drawnIn(view: string): string[] {
  return [...view.matchAll(/^\[\d+\] (.*) @[\d.,]+$/gm)].map(([, line]) => line)
}

describe.runIf(process.platform === 'linux')('under Wine', () => {
  test('a Tk form is listed by its labels, filled in and saved; a value that it cuts is an error', async () => {
    const form = await open('order.tcl', 'Tk order', 'Not saved yet')
    expect(drawnIn(form.view)).toEqual([
      ...['edit "Customer"', 'edit "City" value="Paris"', 'edit "Postcode"', 'edit "Note"'],
      ...['checkbox "Express"', 'button "Save"', 'button "Clear"', 'text "Not saved yet"'],
    ])
    const note = 'Leave the parcel at the second gate behind the mill'

    // A covered window is shown for a moment to be searched, and must then come to the front.
    await session.open({ page: 'form', x: 0, y: 0 })
    await session.ok({ action: 'type', target: 'Customer', text: 'Ada' })
    expect(await session.ok(set('City', 'Lyon'))).toContain('effect=confirmed')
    const refusal = await session.fails('EXPECTATION_FAILED', set('Postcode', '1234567'))
    expect(refusal, refusal).toMatch(/OCR reads "12345".*earlier value was put back/s)
    expect(await session.ok(set('Note', note))).toContain('effect=confirmed')
    await session.ok({ action: 'batch', steps: [click('Express'), click('Save', { expect: 'Order stored' })] })

    expect(await form.data()).toEqual({ customer: 'Ada', city: 'Lyon', code: '', note, express: '1' })
  })

  test('a window that was shown for a moment leaves nothing in the picture of its cover', async () => {
    await open('order.tcl', 'Tk order', 'Not saved yet')
    await open('notes.tcl', 'Tk notes', 'Clara Voss')
    const cover = await session.open({ x: 0, y: 0 })
    expect(await session.ok({ action: 'observe', app: 'Tk order' })).toContain('Not saved yet')
    expect(await session.ok({ action: 'read', window_id: cover.hwnd, ocr: true })).not.toMatch(/Postcode|Not saved/)
    expect(await session.ok({ action: 'observe', app: 'Tk notes' })).not.toMatch(/Postcode|Not saved/)
    expect(await session.ok({ action: 'read', window_id: cover.hwnd, ocr: true })).not.toMatch(/Clara/)
  })

  test('in Tk no key goes to a disabled entry or a drawing, and its list and menu are read', async () => {
    const form = await open('notes.tcl', 'Tk notes', 'Clara Voss')
    // Tk paints each widget by itself, so the list may show before the entries do.
    await expect.poll(() => session.ok({ action: 'observe' })).toContain('edit "Owner" value="Grace"')

    // The focus is in Topic, which would get the keys.
    await session.fails('NOT_SETTABLE', set('Owner', 'Ada'))
    await session.fails('NOT_SETTABLE', set('Sketch', 'Ada'))
    expect(await form.data()).toMatchObject({ owner: 'Grace', topic: 'Bolts', chosen: '' })
    expect(await session.ok(set('Password', 'hunter22'))).not.toContain('confirmed')
    expect(await session.fails('EXPECTATION_FAILED', set('Code', 'bread'))).toContain('OCR reads "BREAD"')
    await session.ok(set('Remarks', 'First line\nSecond line'))
    await session.ok(click('Boris Klein'))
    await expect
      .poll(form.data)
      .toMatchObject({ pin: 'hunter22', remarks: 'First line/Second line', chosen: 'Boris Klein' })

    expect(await session.ok(click('Actions'))).toContain('text "Send reminder"')
    await session.fails('TARGET_NOT_FOUND', click('Send'))
    await session.ok(click('Send reminder'))
    await expect.poll(form.data).toMatchObject({ chosen: 'Send reminder' })
  })

  test("Tk's menu bar is followed, its check marks are read, and underlined fields are set", async () => {
    const form = await open('survey.tcl', 'Tk survey', 'Thank you')
    expect(drawnIn(form.view)).toEqual(
      expect.arrayContaining([
        'edit "Surname"',
        'edit "Town" value="Paris"',
        'checkbox "Member" checked',
        'checkbox "Newsletter"',
      ]),
    )
    const menu = (target: string) => ({ action: 'menu', target })

    await session.ok(menu('File > Export > Table'))
    await session.ok(menu('View > Wrap lines'))
    expect(await session.fails('TARGET_NOT_FOUND', menu('File > Sav'))).toContain('"Save"')
    expect(await session.ok(set('Town', 'Lyon'))).toContain('effect=confirmed')
    expect(await session.ok({ action: 'toggle', target: 'Newsletter', value: 'true' })).toContain('effect=confirmed')
    expect(await session.ok(set('Member', 'true'))).toContain('not_sent')

    expect(await form.data()).toEqual({ surname: '', town: 'Lyon', member: '1', letters: '1', wrap: '0', ran: 'Table' })
  })

  test('a Swing form is listed by its labels, filled in and saved; a read-only field is an error', async () => {
    const form = await open('Contact.java', 'Swing contact', 'Not saved yet')
    expect(drawnIn(form.view)).toEqual([
      ...['edit "Full name"', 'edit "Town" value="Paris"', 'edit "Number" value="1042"'],
      ...['checkbox "Member"', 'text "Not saved yet"', 'text "Save"', 'text "Clear"'],
    ])

    expect((await session.call(set('Number', '7'))).code).toMatch(/^(EXPECTATION_FAILED|NOT_SETTABLE)$/)
    const steps = [set('Full name', 'Grace Hopper'), set('Town', 'Arlington'), set('Member', 'true')]
    await session.ok({ action: 'batch', steps: [...steps, click('Save', { expect: 'Contact stored' })] })

    expect(await form.data()).toEqual({ name: 'Grace Hopper', town: 'Arlington', member: 'true' })
  })

  test('an NSIS installer puts the chosen components into the chosen folder', async () => {
    const [exe, target] = [join(folder, 'bolts.exe'), join(folder, 'installed')]
    await execa('makensis', [`-DOUTPUT=${exe}`, join(PROGRAMS, 'installer.nsi')])
    onTestFinished(startOnWine(desktop(), exe).dispose)
    await awaitWindow('Bolt Counter Setup')
    const toggle = (name: string, value: boolean) => ({ action: 'toggle', target: name, value })

    const steps = [click('Next >'), toggle('I accept*', true), click('Next >', { expect: 'Choose Components' })]
    const components = await session.ok({ action: 'batch', steps })
    expect(components).toMatch(
      /"Program" checked .*disabled.*\n.*"Extras" mixed.*\n.*"Browser toolbar" checked\n.*"Samples"\n/,
    )
    await session.ok({
      action: 'batch',
      steps: [
        ...[
          toggle('Browser toolbar', false),
          toggle('Samples', true),
          click('Next >', { expect: 'Destination Folder' }),
        ],
        set('edit:', session.runtime.toWindowsPath(target)),
        click('Install'),
        { action: 'wait', until: 'element', target: 'Finish', timeout_ms: 60_000 },
        click('Finish'),
      ],
    })

    expect((await readdir(target)).sort()).toEqual(['program.txt', 'samples.txt'])
  })

  test('in winefile a folder is opened and a file renamed, by what the answers show', async () => {
    const letters = join(desktop().prefix, 'drive_c', 'Letters')
    await mkdir(letters)
    onTestFinished(() => rm(letters, { recursive: true }))
    for (const name of ['draft.txt', 'report.docx']) await writeFile(join(letters, name), name)
    onTestFinished(startOnWine(desktop(), 'winefile', 'C:\\').dispose)
    await awaitWindow('Wine File Manager')

    expect(await session.ok(click('Documents'))).toMatch(/^ok click \[\d+\] listitem "Documents"/)
    // Its Rename command is not implemented, and Move works only in the window of a drive.
    const drive = await session.ok(click('button:C:\\'))
    const opened = await session.ok({
      action: 'click',
      element_index: indexOf(drive, 'listitem "Letters"'),
      click_count: 2,
    })
    const listing = await session.ok({ action: 'read' })
    expect(listing.split('\n')[1], listing).toMatch(/^\|Name\tSize/)
    expect(listing).not.toMatch(/^\|.{1,2}$|Program Files\t\(x86\)/m)
    expect(listing).toMatch(/^\|report\.docx\t/m)
    expect(listing.match(/^\|Name\b.{0,5}/gm), listing).toEqual(['|Name\tSize'])
    expect(await session.ok({ action: 'find', text: 'draft' })).toContain('listitem "draft.txt"')
    await session.fails('TARGET_NOT_FOUND', click('#3 > draft.txt'))
    await session.ok(click('#6 > report.docx'))
    const file = indexOf(opened, 'listitem "draft.txt"')
    expect(await session.ok({ action: 'select', element_index: file })).toContain('effect=confirmed')
    const path = indexOf(await session.ok({ action: 'menu', target: 'File > Move' }), 'edit "Path:"')
    await session.ok({ action: 'set_value', element_index: path, value: 'sent.txt' })
    await session.ok(click('OK', { expect: 'sent.txt' }))

    expect((await readdir(letters)).sort()).toEqual(['report.docx', 'sent.txt'])
    expect(await readFile(join(letters, 'sent.txt'), 'utf8')).toBe('draft.txt')
    await session.fails('STALE_STATE', { action: 'click', element_index: file })
  })
})

test('a field that knows no selection has its text replaced', async () => {
  const app = await session.start({ page: 'drawn' })
  expect(app.view).toMatch(/^\[\d+\] edit "Name" @/m)

  await session.ok(set('Name', 'Grace Hopper'))
  expect(await session.ok(set('Name', 'Ada'))).toContain('effect=confirmed')
  await session.fails('PATTERN_UNAVAILABLE', set('Start', 'Ada'))

  const { fields, events } = await app.state()
  expect(fields.name).toBe('Ada')
  expect(events.filter(({ control }) => control !== 'name')).toEqual([])
})

test("a stand-in for Scintilla is read by its messages, past the tree's limit", async () => {
  const app = await session.open({ page: 'browser' })
  const frame = await app.send('imitate', { className: 'EditorFrame', text: 'Editor' })
  const text = `${'int bolts;\r\n'.repeat(200)}// 最后一行`
  await app.send('imitate', { className: 'Scintilla', window: frame.hwnd, text })

  expect(await session.ok({ action: 'observe', window_id: frame.hwnd })).toMatch(/\] document value="int bolts;/)
  expect(await session.ok({ action: 'read' })).toMatch(/^\|\/\/ 最后一行$/m)
  expect(await session.ok({ action: 'find', text: '最后' })).toContain(`offset ${text.indexOf('最后')} of`)
})
