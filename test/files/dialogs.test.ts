// A stand-in for the Save dialog of Windows, in front of an app that is slow or fails.
import { appendFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../runtime/probe.ts'
import { replay, uia } from '../support/replay/index.ts'

/** It is in Finnish, which the tool has no words of. */
async function dialog(boxId: string, onAccept: (file: string, after: (ms: number, run: () => void) => void) => void) {
  const accept = uia('Button', 'Tallenna', { AutomationId: '1' })
  const name = uia('ComboBox', 'Nimi:', { AutomationId: boxId }, [uia('Edit', 'Nimi:')])
  const view = uia('Pane', '', { ClassName: 'DUIViewWndClassName' }, [uia('List', 'Kohteet', [])])
  const tree = uia('Window', 'Tallenna nimellä', { ClassName: '#32770' }, [view, name, accept])
  const { app, call, after } = replay(tree)
  const file = join(await scratchFolder(), 'a.txt')
  app.onClick(accept, () => {
    app.close(tree)
    onAccept(file, after)
  })
  return { app, file, answer: (more = {}) => call({ action: 'set_value', file, ...more }) }
}

test.each(['FileNameControlHost', '1148'])('with the name box %s, a late save is waited for', async (id) => {
  const { answer } = await dialog(id, (file, after) => after(3000, () => appendFileSync(file, 'late')))
  expect(await answer()).toMatch(/^ok set_value .* effect=confirmed\nsaved ".*a.txt" \(4 bytes\)/)
})

test('a dialog that closes without a file is a failure', async () => {
  const { answer } = await dialog('1148', () => {})
  expect(await answer()).toMatch(/^EXPECTATION_FAILED: .*was not written \(dispatch=sent\)/)
})

test('an older file of that name does not pass for the save', async () => {
  const { answer, file } = await dialog('FileNameControlHost', () => {})
  writeFileSync(file, 'old')
  expect(await answer()).toMatch(/^EXPECTATION_FAILED: .*was not written/)
})

test("a download's unfinished file does not pass for it", async () => {
  const { answer } = await dialog('FileNameControlHost', (file) => writeFileSync(`${file}.tmp`, 'half'))
  expect(await answer()).toMatch(/^EXPECTATION_FAILED: .*was not written/)
})

test('a dialog of unknown kind that leaves a file as it was confirms nothing', async () => {
  const { answer, file } = await dialog('1148', () => {})
  writeFileSync(file, 'old')
  expect(await answer()).toMatch(/effect=changed\nnote: ".*" is as it was/)
})

test('nothing is sent for a missing folder, or to a window that is no file dialog', async () => {
  const { answer, app, file } = await dialog('1148', () => {})
  expect(await answer({ file: join(file, '..', 'no', 'a.txt') })).toMatch(
    /folder .* does not exist \(dispatch=not_sent\)/,
  )
  const form = replay(uia('Window', 'Form', [uia('Edit', 'File name')]))
  expect(await form.call({ action: 'set_value', target: 'File name', file })).toMatch(/^NOT_SETTABLE/)
  expect([app.typed, form.app.typed]).toEqual([[], []])
})
