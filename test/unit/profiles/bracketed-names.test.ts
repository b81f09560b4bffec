import { expect, test } from 'vitest'
import { byName } from '../../../src/view/names.ts'
import { replay, uia } from '../../support/replay/index.ts'

test.each<[string, string[], string[]]>([
  ['New folder (2)', ['New folder', 'New folder (3)'], []],
  ['New folder', ['New folder (2)'], []],
  ['new folder (2)', ['New folder', 'New folder (2)'], ['New folder (2)']],
  ['报告', ['报告(1)'], []],
  ['Plan', ['Plan (B)'], []],
  ['figure 1(b)', ['Figure 1(a)'], []],
  ['附件(b)', ['附件(A)', '附件(B)'], ['附件(B)']],
  ['保存', ['保存 (S)'], ['保存 (S)']],
  ['Recent', ['Recent (&1)'], ['Recent (&1)']],
])('%s among %j means %j', async (target, names, meant) => {
  const rows = names.map((name) => uia('ListItem', name))
  const { app, call } = replay(uia('Window', 'Files', [uia('List', '', rows)]))
  await call({ action: 'click', target })
  expect(app.clicked.map(({ Name }) => Name)).toEqual(meant)
  expect(byName(names, target, String)).toEqual(meant)
})
