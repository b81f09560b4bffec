// Wine's own WordPad and Explorer, operated by what the answers show.
import { mkdtemp, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { boldWords } from '../../bench/speed/task-rtf.ts'
import { indexOf, useSession } from '../support/session.ts'

const session = useSession()

describe.runIf(session.runtime.kind === 'wine')("in Wine's programs", () => {
  test('a letter with a bold word is saved and reopened', async () => {
    const folder = await mkdtemp(join(tmpdir(), 'letter-'))
    onTestFinished(() => rm(folder, { recursive: true, force: true }))
    const file = join(folder, 'letter.rtf')
    expect(await session.ok({ action: 'apps', query: 'word' })).toContain('"wordpad.exe"')
    const view = await session.ok({ action: 'launch', app: 'wordpad' })
    // This WordPad has no tooltips, and no menu item for bold.
    const bold = indexOf(view, 'button "Ctrl+B"')
    await session.ok({ action: 'type', text: 'Dear Ada,\nthe bolts are urgent.\nVery urgent!' })
    expect((await session.ok({ action: 'read' })).split('\n').slice(1)).toEqual([
      '|Dear Ada,',
      '|the bolts are urgent.',
      '|Very urgent!',
    ])

    await session.fails('AMBIGUOUS_TARGET', { action: 'select', text: 'urgent' })
    const offset = Number(/.*offset (\d+)/s.exec(await session.ok({ action: 'find', text: 'urgent' }))?.[1])
    const select = { action: 'select', text: 'urgent', offset }
    expect(await session.ok(select)).toContain('effect=confirmed')
    expect(await session.ok({ action: 'click', element_index: bold })).toContain('(6 chars selected, bold)')

    await session.ok({ action: 'toggle', element_index: bold, value: 'false' })
    await session.ok({ action: 'key', key: 'ctrl+b' })

    await session.ok({ action: 'click', target: 'Save', expect: 'File name' })
    await session.ok({ action: 'set_value', target: 'File name', value: session.runtime.toWindowsPath(file) })
    await session.ok({ action: 'click', target: 'Save', expect: 'letter.rtf' })
    await session.ok({ action: 'window', op: 'close' })
    const rtf = await readFile(file, 'latin1')
    expect(boldWords(rtf)).toBe('Dear Ada,the bolts are urgent.Very *urgent*!')

    expect(await session.ok({ action: 'launch', file })).toContain('the bolts are urgent.')
    expect(await session.ok(select)).toMatch(/selected, bold\).*button "Ctrl\+B" checked/s)
    expect(await session.ok({ ...select, offset: undefined, text: 'Ada' })).toContain('"Ctrl+B" (no longer checked)')
    await session.ok({ action: 'window', op: 'close' })
  })

  test('launch opens a folder on a drive that only Windows can see, and still runs no program there', async () => {
    expect(await session.ok({ action: 'launch', file: 'C:\\Program Files' })).toMatch(/confirmed\n.*"Windows NT"/s)
    await session.ok({ action: 'window', op: 'close' })
    expect(await session.ok({ action: 'launch', app: 'C:\\' })).toContain('"Program Files"')
    await session.ok({ action: 'window', op: 'close' })
    await session.fails('APP_DENIED', { action: 'launch', file: 'C:\\windows\\regedit.exe' })
    await session.fails('APP_DENIED', { action: 'launch', file: 'C:\\windows\\regedit' })
  })
})
