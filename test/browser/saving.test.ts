import { expect, test } from 'vitest'
import { safeName } from '../../src/browser/acting/saving.ts'

test.for([
  ['报表 2025.csv', '报表 2025.csv'],
  ['../../.bashrc', 'bashrc'],
  ['C:\\Windows\\win.ini', 'win.ini'],
  ['a.txt:stream', 'a.txt_stream'],
  ['nul.txt', '_nul.txt'],
  ['bill\u202efdp.exe', 'billfdp.exe'],
  ['two\nlines.txt. ', 'two_lines.txt'],
  ['Desktop.ini', 'Desktop.ini.download'],
  ['..', 'download'],
  [`${'😀'.repeat(300)}.pdf`, `${'😀'.repeat(56)}.pdf`],
] as const)('the suggested name %# is made safe', ([suggested, safe]) => {
  expect(safeName(suggested)).toBe(safe)
})
