import { expect, test } from 'vitest'
import type { Passage } from '../../src/view/mentions.ts'
import { errorOf, mentionsIn, newsIn, remnantOf, says, sightingOf } from '../../src/view/mentions.ts'

// biome-ignore format: a table
const SAID: Record<string, string[]> = {
  saved: [
    'Saved', 'SAVED!', 'Order 1 saved', 'Saved, no errors', 'Saved 3 orders, 0 failed', 'Saved without errors',
    'Saved with no errors', '3 saved 0 failed', 'Saved: 3, failed: 0', 'Saved (errors: 0)', 'Order No 15 saved',
    'No errors found and file saved', 'Saved error.log', 'Saved "Do not delete.txt"', 'Error report saved',
    'Errors: none\nSaved', 'Not saved\nSaved', 'Auto-saved', 'Saved. Do not close this window.', '10 files saved',
    'Order 0 has been saved', 'Saved - no problems', 'The file was\nsaved',
  ],
  保存: ['已保存', '保存成功', '文件已保存，没有错误', '未命名.txt已保存', '保存成功，失败 0 条', '已保存到桌面', '保存完成无错误'],
  gespeichert: ['Gespeichert', 'Datei wurde gespeichert, keine Fehler', 'Ohne Fehler gespeichert'],
  'Total 15': ['Total 15', 'Total 15.', 'Total 15, paid', 'Total  １５ EUR', 'Total\n15'],
  '15': ['Total 15', 'A-15', '共15条', '$15', '10-15', 'No.15'],
  'not saved': ['Not saved', 'Error: file not saved'],
  failed: ['Save failed', '2 failed'],
  error: ['Error: could not save', 'Error report'],
  'no errors': ['Saved, no errors'],
  '0 failed': ['Saved 3 orders, 0 failed'],
  保存失败: ['错误：保存失败'],
  Total: ['Total 0', 'Total: 0'],
  Widget: ['Not in stock: Widget'],
}

// biome-ignore format: a table
const NOT_SAID: Record<string, string[]> = {
  saved: [
    'Unsaved', 'un-saved', 'Not saved', 'NOT SAVED', 'The file has not been saved', "It couldn't be saved",
    'It couldn’t be saved', 'Could not be\nsaved', 'Could not be\r\nSaved', 'Cannot be saved', 'Never saved',
    'Nothing was saved', 'No changes have been saved', '0 files saved', '0 of 3 saved', 'Saved 0 orders', 'Saved: no',
    'Not yet saved', 'The file could not be opened or saved', 'Saved with errors', 'Error: saved copy is old',
    'It will be saved', 'Changes are being saved',
  ],
  save: ['Save failed', 'Failed to save', 'Unable to save', 'Save: failed', 'Save not possible', 'Save cancelled', 'Save error', 'Save did not complete'],
  saving: ['Error while saving', 'Error saving file'],
  connected: ['Disconnected', 'No longer connected', 'Connected: false'],
  保存: ['未保存', '保存失败', '无法保存', '没有保存', '尚未保存', '不能保存', '未能成功保存', '無法保存', '保存出错', '保存不成功', '保存未完成', '无法将文件保存到桌面', '正在保存', '保存已取消', '保存文件失败', '不保存'],
  成功: ['不成功', '未成功'],
  gespeichert: ['Nicht gespeichert', 'Ungespeichert', 'Die Datei konnte nicht gespeichert werden', 'Keine Änderungen gespeichert'],
  Speichern: ['Speichern fehlgeschlagen', 'Fehler beim Speichern', 'Speichern nicht möglich'],
  enregistré: ['Non enregistré', "Le fichier n'a pas été enregistré"],
  'Total 15': ['Total 150', 'Total 15.5', 'Total 15,5', 'Total -15', 'Subtotal 15', 'Total 15\u202f000'],
  '15': ['Total -15', 'Total −15', '-$15', '0.15', '.15', '115', '15万', '余额-15', '12:15'],
  '150': ['1,150', '1.150', '1\u00a0150'],
  $15: ['-$15'],
  failed: ['0 failed', 'Failed: 0', 'Nothing failed'],
  errors: ['No errors'],
  can: ["can't"],
}

const pairs = (table: Record<string, string[]>) =>
  Object.entries(table).flatMap(([wanted, texts]) => texts.map((text) => [text, wanted]))

test.each(pairs(SAID))('%j says %j', (text, wanted) => expect(says(text, wanted)).toBe(true))
test.each(pairs(NOT_SAID))('%j does not say %j', (text, wanted) => expect(says(text, wanted)).toBe(false))

const sight = (wanted: string, before: (string | Passage)[], after: (string | Passage)[]) => {
  const mentions = (texts: (string | Passage)[]) =>
    newsIn(
      texts.map((text) => (typeof text === 'string' ? { text } : text)),
      wanted,
    )
  return sightingOf(mentions(before), mentions(after))
}
const button = { text: '保存', caption: true }
const field = (text: string, entered: string) => ({ text, entered })

test.each([
  ['saved', [], ['Order 1 saved'], 'appeared', 'Order 1 saved'],
  ['saved', ['Order 1 saved'], ['Order 2 saved'], 'appeared', 'Order 2 saved'],
  ['saved', ['Saved'], ['Saved'], 'was there', 'Saved'],
  ['saved', ['Saved'], ['Saved', 'Not saved'], 'missing', 'Not saved'],
  ['saved', ['Saved'], ['Saved', 'Write failed'], 'missing', 'Write failed'],
  ['saved', ['Saved', 'Write failed'], ['Saved', 'Write failed'], 'was there', 'Saved'],
  ['保存', [button], [button, '保存失败'], 'missing', '保存失败'],
  ['保存', [], [button, '保存失败'], 'missing', '保存失败'],
  ['保存', [button], [button, '已保存'], 'appeared', '已保存'],
  ['Ada', [], [field('Ada', 'Ada\n')], 'echoed', 'Ada'],
  ['Ada', [], [field('Ada', 'Ada\n'), 'Found Ada'], 'appeared', 'Found Ada'],
  ['done', [], [field('> echo done\nDone', 'echo done\n')], 'appeared', '> echo done\nDone'],
  ['saved', [], [`${'Line\n'.repeat(200)}Order 7 saved\nEnd`], 'appeared', 'Order 7 saved'],
])('%j, from %j to %j: %s', (wanted, before, after, fate, text) => {
  expect(sight(wanted, before, after)).toEqual({ fate, texts: [text] })
})

test.each([
  ['Error', 'The saved copy is too old.', 'saved', 'missing'],
  ['Orders', 'Export failed. The last saved copy is kept.', 'saved', 'missing'],
  ['Warning', 'The saved copy is too old.', 'saved', 'missing'],
  ['错误', '上次保存的文件已被删除', '保存', 'missing'],
  ['Error', 'Export failed. The disk is full.', 'disk is full', 'appeared'],
  ['Error', 'The file could not be saved.', 'could not be saved', 'appeared'],
  ['Error', 'Export failed.', 'failed', 'appeared'],
  ['Orders', 'Saved 3 orders, 0 failed', 'saved', 'appeared'],
  ['Orders', 'This cannot be undone. Delete 3 files?', 'Delete', 'appeared'],
])('a box %j that says %j leaves %j %s', (title, text, wanted, fate) => {
  expect(sight(wanted, [], [{ text, errorBox: errorOf(title, text) }]).fate).toBe(fate)
})

test.each([
  ['Connected', 'Not connected', true],
  ['Connected', 'Disconnected', true],
  ['Item 1', 'Item 10', true],
  ['Loading', 'Loading failed', false],
  ['saving', 'Do not close while saving', false],
  ['加载', '正在加载', false],
])('%j is gone from %j: %s', (wanted, text, gone) => {
  expect(remnantOf(mentionsIn([{ text }], wanted))).toBe(gone ? undefined : text)
})
