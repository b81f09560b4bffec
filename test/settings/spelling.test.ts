import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { readRowConfig } from '../../src/hosts/dsh/settings/config.ts'
import { configSchema } from '../../src/index.ts'
import { translator } from '../../src/words/index.ts'

test.for<[string, object]>([
  ['allowApps: notepad', { allowApps: ['notepad'] }],
  ['denyApps: My Bank', { denyApps: ['My Bank'] }],
  ['denyApps: notepad, excel; word', { denyApps: ['notepad', 'excel', 'word'] }],
  ['denyApps: [微信，网上银行、支付宝]', { denyApps: ['微信', '网上银行', '支付宝'] }],
  ['denyApps: 【“微信”，“网上银行”】', { denyApps: ['微信', '网上银行'] }],
  ['denyApps: [“微信”, ‘QQ’]', { denyApps: ['微信', 'QQ'] }],
  ['denyApps: “微信”，“QQ”', { denyApps: ['微信', 'QQ'] }],
  [`denyApps: '["a", "b"]'`, { denyApps: ['a', 'b'] }],
  ['denyApps:\n  -notepad\n  -my-bank', { denyApps: ['notepad', 'my-bank'] }],
  ['denyApps: |\n  notepad\n  My Bank', { denyApps: ['notepad', 'My Bank'] }],
  ['denyApps: [360, 12306]', { denyApps: ['360', '12306'] }],
  ['denyApps: 12306', { denyApps: ['12306'] }],
  ['denyApps:\n  - notepad\n  -', { denyApps: ['notepad'] }],
  ['denyApps:\nsecrets:', { denyApps: [], secrets: {} }],
  ['denyApps: ["Bank, Inc", "[Private]"]', { denyApps: ['Bank, Inc', '[Private]'] }],
  ['denyApps: C:\\Bank, Inc\\a.exe, D:\\b.exe, c', { denyApps: ['C:\\Bank, Inc\\a.exe', 'D:\\b.exe', 'c'] }],
  ['denyApps: C:\\进、销\\a.exe，微信', { denyApps: ['C:\\进、销\\a.exe', '微信'] }],
  ['denyApps: [C:\\进、销\\a.exe，微信]', { denyApps: ['C:\\进、销\\a.exe', '微信'] }],
  ['requireApprovalFor: Launch', { requireApprovalFor: ['launch'] }],
  ['browserSchemes: https', { browserSchemes: ['https'] }],
  ['browserArgs: --window-size=800,600 --mute-audio', { browserArgs: ['--window-size=800,600', '--mute-audio'] }],
  ['visionModels: { provider: p, model: m }', { visionModels: [{ provider: 'p', model: 'm' }] }],
  [
    'secrets: { mail: { env: X, apps: thunderbird, sites: "https://example.com" } }',
    { secrets: { mail: { apps: ['thunderbird'], sites: ['https://example.com'] } } },
  ],
  ['readOnly: yes\nenabled: "False"', { readOnly: true, enabled: false }],
  ['browser: false\nmaxNodes: "200"', { browser: 'off', maxNodes: 200 }],
])('%j is understood, and stays so when it is read again', ([yaml, meant]) => {
  const config = configSchema.parse(parse(yaml))

  expect(config).toMatchObject(meant)
  expect(configSchema.parse(config)).toEqual(config)
})

test.for([
  ['denyapps: bank', '没有“denyapps”这一项，最接近的是“denyApps”。'],
  ['allowApps:notepad', '“config”下应写成“名称: 值”，使用英文冒号，且冒号后有一个空格。'],
  ['denyApps: { bank: true }', '“denyApps”需要填写文字。含冒号的名称请加英文引号。'],
  ['readOnly: maybe', '“readOnly”必须是 true 或 false。'],
  ['readOnly:', '“readOnly”必须是 true 或 false。'],
  ['browser: true', '“browser”只能是：off, isolated, user, ask。'],
  ['stopKey: q', expect.stringMatching(/^“stopKey”必须是 Ctrl、Alt 或 Win 加一个字母或数字/)],
  ['toolName: 电脑', expect.stringMatching(/^“toolName”只能包含英文字母/)],
  ['maxNodes: 1', '“maxNodes”不能小于 10。'],
  ['secrets: { mail: { env: X, apps: a, password: hunter2 } }', '没有“secrets.mail.password”这一项。'],
])('%j has no clear meaning, and the person is told so', ([yaml, sentence]) => {
  const { problems, cause } = readRowConfig(parse(yaml))

  expect(problems.map(({ label, blanks }) => translator('zh')(label, blanks))).toEqual([sentence])
  expect(cause).toBeDefined()
})
