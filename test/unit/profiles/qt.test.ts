import { expect, it } from 'vitest'
import type { RecordedNode } from '../../../src/helper/recording.ts'
import { pattern, replay, uia } from '../../support/replay/index.ts'

const qt = (type: RecordedNode['ControlType'], name: string, rest: RecordedNode = {}, children?: RecordedNode[]) =>
  uia(
    type,
    name,
    { FrameworkId: 'Qt', ...rest, Patterns: { Invoke: {}, Value: { Value: '' }, ...rest.Patterns } },
    children,
  )
const WECHAT = { app: { pid: 7, name: '微信', path: 'C:\\Tencent\\Weixin.exe' } }

function chat(pasteMs: number | undefined, draft = '') {
  const input = qt('Edit', '输入', { HasKeyboardFocus: true, Patterns: { Value: { Value: draft } } })
  const rows = [
    qt('ListItem', '老王\n安娜\n09:15', { ClassName: 'mmui::ChatSessionCell' }),
    qt('ListItem', '安娜 已置顶 [2条] 明天见 09:10', { AutomationId: 'session_item_安娜' }),
  ]
  const started = replay(qt('Window', '微信', {}, [qt('List', '会话', {}, rows), input]), { window: WECHAT })
  const { app, after } = started
  const sent: unknown[] = []
  const send = () => sent.push(pattern(input, 'Value')?.Value)
  app.onText = (text) => {
    if (text === '\n') send()
    else if (pasteMs !== undefined) after(pasteMs, () => app.insert(text))
    return false
  }
  app.onKey = (key) => key === 'Return' && send()
  return { ...started, rows, sent }
}

it('does not list, or set a value in, what only claims Value and Invoke', async () => {
  const inner = [qt('Button', 'OK'), qt('Edit', 'Name'), qt('Group', 'Panel'), qt('ListItem', 'Row')]
  const { app, call } = replay(qt('Window', 'App', {}, [qt('Group', '', {}, [qt('Custom', '', {}, inner)])]))
  expect(await call({ action: 'observe' })).not.toMatch(/custom|group$/m)
  for (const target of ['Panel', 'Row', 'OK'])
    expect(await call({ action: 'set_value', target, value: 'x' })).not.toMatch(/^ok/)
  expect([app.clicked, app.keys, app.pasted]).toEqual([[], [], []])
})

it('reads the pixels of a window that has only empty groups', async () => {
  const groups = [qt('Group', ''), qt('Group', ''), qt('Custom', ''), qt('Pane', '')]
  let grabs = 0
  const { call } = replay(qt('Window', '微信', {}, groups), { window: WECHAT, methods: { grab: () => void grabs++ } })
  expect(await call({ action: 'observe' })).toContain('gives some accounts no tree')
  expect(grabs).toBeGreaterThan(0)
})

it('knows a chat by its name, and not by a message that says the same', async () => {
  const { app, call, rows } = chat(0)
  expect(await call({ action: 'observe' })).toContain('listitem "安娜" value="已置顶 [2条] 明天见 09:10"')
  await call({ action: 'click', target: '安娜' })
  expect(await call({ action: 'click', target: '09:15' })).toMatch(/^TARGET_NOT_FOUND/)
  expect(app.clicked).toEqual([rows[1]])
})

it.each([
  { action: 'type', text: '你好，明天见。\n' },
  {
    action: 'batch',
    steps: [
      { action: 'paste', text: '你好，明天见。' },
      { action: 'key', key: 'Return' },
    ],
  },
])('$action pastes, and presses Enter only once the text is there', async (args) => {
  const slow = chat(2500)
  await slow.call(args)
  expect([slow.app.pasted, slow.sent]).toEqual([['你好，明天见。'], ['你好，明天见。']])
  const deaf = chat(undefined)
  expect(await deaf.call(args)).toMatch(/^EXPECTATION_FAILED.*did not arrive/)
  expect(deaf.sent).toEqual([])
})

it('with no tree, waits for the pixels to change before Enter', async () => {
  const typeInto = async (showsAfterMs: number) => {
    const { app, call, now } = replay(qt('Window', '微信'), {
      window: WECHAT,
      methods: { glance: () => ({ hash: String(app.pasted.length > 0 && now() >= showsAfterMs) }) },
    })
    let enteredAt: number | undefined
    app.onText = (text) => (enteredAt = text === '\n' ? now() : undefined)
    return { answer: await call({ action: 'type', text: '好\n' }), enteredAt }
  }
  expect((await typeInto(2000)).enteredAt).toBeGreaterThan(2000)
  expect(await typeInto(60_000)).toEqual({ answer: expect.stringContaining('nothing showed'), enteredAt: undefined })
})

it('types letters into a list, where a paste would be a command', async () => {
  const { app, call } = replay(
    qt('Window', 'App', {}, [qt('List', '', {}, [qt('ListItem', 'Ant', { HasKeyboardFocus: true })])]),
  )
  await call({ action: 'type', text: 'b' })
  expect([app.typed, app.pasted]).toEqual([['b'], []])
})

it.each(['同意', '👍'])('does not send a draft in place of a %s that never arrived', async (text) => {
  const { call, sent } = chat(undefined, '我不同意')
  expect(await call({ action: 'type', text: `${text}\n` })).toMatch(/^EXPECTATION_FAILED.*did not arrive/)
  expect(sent).toEqual([])
})

it.each(['安娜', '接龙\n安娜'])('does not take the message %j for a chat that is not in the list', async (text) => {
  const message = qt('ListItem', text, { ClassName: 'mmui::ChatTextItemView' })
  const { app, call } = replay(qt('Window', '微信', {}, [qt('List', '消息', {}, [message])]), { window: WECHAT })
  await call({ action: 'observe' })
  expect(await call({ action: 'click', target: '安娜' })).toMatch(/^TARGET_NOT_FOUND/)
  await call({ action: 'click', target: `message: ${text.replace('\n', ' ')}` })
  expect(app.clicked).toEqual([message])
})
