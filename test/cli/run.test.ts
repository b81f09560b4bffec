import { readFile, stat } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { PNG } from 'pngjs'
import { expect, test } from 'vitest'
import { useSession } from '../support/session.ts'
import { cli, converse, fileWith, type JsonAnswer, onSharedDesktop, scratch } from './command.ts'

const session = useSession()
const WAIT = '{"action":"wait","delay_ms":0}'

async function answersTo(
  content: string | Uint8Array,
): Promise<{ answers: JsonAnswer[]; exitCode: number | undefined }> {
  const { stdout, exitCode } = await cli(
    ['run', await fileWith(content), '--json', ...(await onSharedDesktop())],
    await scratch(),
  )
  return { answers: stdout.split('\n').map((line) => JSON.parse(line)), exitCode }
}

test('each line is answered as it arrives, in one conversation, and a picture is a path', async () => {
  const fixture = await session.open()
  const run = converse(cli(['run', '--json', ...(await onSharedDesktop())], await scratch()))

  expect(await run.ok({ action: 'observe', window_id: fixture.hwnd })).toEqual({
    ok: true,
    text: expect.stringContaining('edit "Customer"'),
  })
  await run.ok({ action: 'set_value', target: 'Customer', value: 'Ada' })
  expect((await fixture.state()).fields.customer).toBe('Ada')
  const { image = '', text } = await run.ok({ action: 'screenshot' })
  const { width, height } = PNG.sync.read(await readFile(image))
  expect(text).toContain(`picture ${width}x${height}`)
  if (process.platform !== 'win32')
    for (const path of [image, dirname(image)]) expect((await stat(path)).mode & 0o077).toBe(0)
  expect(await run.end()).toBe(0)
})

test('a file with a BOM, CRLF, blank lines and no last line break is read like a clean one', async () => {
  const fixture = await session.open()
  const set = (target: string, value: string): string =>
    JSON.stringify({ action: 'set_value', window_id: fixture.hwnd, target, value })

  const { answers, exitCode } = await answersTo(
    `\ufeff${set('Customer', '张三')}\r\n\r\n \t\r\n  ${set('Country', 'Japan')}`,
  )

  expect(answers.map(({ ok }) => ok)).toEqual([true, true])
  expect(exitCode).toBe(0)
  expect((await fixture.state()).fields).toMatchObject({ customer: '张三', country: 'Japan' })
})

test('a file may also be a JSON list of calls, or one call over several lines', async () => {
  const waited = { ok: true, text: 'ok wait 0 ms' }

  expect((await answersTo(`\ufeff[\n  ${WAIT},\n  ${WAIT}\n]`)).answers).toEqual([waited, waited])
  expect((await answersTo(JSON.stringify(JSON.parse(WAIT), null, 2))).answers).toEqual([waited])
})

test('a UTF-16 file may hold a batch over several lines among other calls', async () => {
  const batch = `{"action":"batch","steps":[\r\n${WAIT},\r\n${WAIT}\r\n]}`

  const { answers } = await answersTo(Buffer.from(`\ufeff${WAIT}\r\n${batch}\r\n${WAIT}\r\n`, 'utf16le'))

  expect(answers.map(({ text }) => text.split('\n')[0])).toEqual(['ok wait 0 ms', 'ok batch 2 steps', 'ok wait 0 ms'])
})

test.each([
  [[], [false], /Stopped at the call on line 1.*--keep-going/],
  [['--keep-going'], [false, true], /^$/],
])('with the flags %j, a file whose first call fails gets the answers %j', async (flags, answers, remark) => {
  const file = await fileWith('{"action":"fly"}\n{"action":"routine","op":"list"}')

  const { stdout, stderr, exitCode } = await cli(['run', file, '--json', ...flags], await scratch())

  expect(stdout.split('\n').map((line) => JSON.parse(line).ok)).toEqual(answers)
  expect(stderr).toMatch(remark)
  expect(exitCode).toBe(1)
})

test('on stdin it goes on after a bad line, names the line, and exits 1', async () => {
  const lines = [
    'click Save',
    '',
    '{"action":"launch","file":"C:\\Users"}',
    '{"action":"fly"}',
    `"${'a'.repeat(1_000_000)}"`,
    WAIT,
  ]

  const { stdout, exitCode } = await cli(['run', '--json', ...(await onSharedDesktop())], await scratch(), {
    input: lines.join('\n'),
  })
  const answers = stdout.split('\n').map((line) => JSON.parse(line))

  const refusal = (text: RegExp) => ({ ok: false, code: 'INVALID_ARGUMENT', text: expect.stringMatching(text) })
  expect(answers).toEqual([
    refusal(/^INVALID_ARGUMENT: line 1: it is not JSON/),
    refusal(/line 3: it is not JSON.*double each backslash/),
    refusal(/action: "fly" is unknown/),
    refusal(/line 5: the limit is/),
    { ok: true, text: 'ok wait 0 ms' },
  ])
  expect(exitCode).toBe(1)
})

test.each([
  ['UTF-16 without a BOM', Buffer.from(`${WAIT}\r\n${WAIT}\r\n`, 'utf16le'), /encoding is not UTF-8/],
  ['Windows-1252', Buffer.from(`${WAIT}\n{"action":"type","text":"café"}\n${WAIT}`, 'latin1'), /encoding is not UTF-8/],
  ['broken JSON', `${WAIT}\n{"action":"batch","steps":[\n${WAIT}\n`, /line 2: it is not JSON/],
])('a file in %s is refused once, before any of it is carried out', async (_, bytes, cause) => {
  const { stdout, stderr, exitCode } = await cli(['run', await fileWith(bytes)], await scratch())

  expect(stderr).toMatch(/^The calls file .* cannot be read/)
  expect(stderr).toMatch(cause)
  expect({ stdout, exitCode }).toEqual({ stdout: '', exitCode: 2 })
})

test('a piped line in another encoding is never typed', async () => {
  const { stdout } = await cli(['run'], await scratch(), {
    input: Buffer.from('{"action":"type","text":"café"}', 'latin1'),
  })

  expect(stdout).toMatch(/^INVALID_ARGUMENT: line 1: it is not UTF-8/)
})

test('without --json, answers are plain text with a blank line between them', async () => {
  const { stdout, exitCode } = await cli(['run', '-'], await scratch(), { input: `${WAIT}\n${WAIT}\n` })

  expect({ stdout, exitCode }).toEqual({ stdout: 'ok wait 0 ms\n\nok wait 0 ms\n', exitCode: 0 })
})

test.each<[string, (folder: string) => string[] | Promise<string[]>, RegExp]>([
  ['no command', () => [], /^Usage: dsh-computer/],
  ['an unknown command', () => ['fly'], /^Not understood: fly/],
  ['an unknown option', () => ['run', '--jsn'], /--jsn/],
  ['a missing calls file', (folder) => ['run', join(folder, 'none')], /calls file .*none cannot be read/],
  ['a folder of calls', (folder) => ['run', folder], /calls file .* cannot be read/],
  ['a missing config', (folder) => ['run', '--config', join(folder, 'none')], /config file .*none cannot be used/],
  [
    'a config that is not JSON',
    async () => ['run', '--config', await fileWith('maxNodes: 5')],
    /config file .* cannot be used/,
  ],
  ['a config with a wrong value', async () => ['run', '--config', await fileWith('\ufeff{"maxNodes":1}')], /maxNodes/],
  ...['run', 'mcp', 'demo'].map((command) => [
    `${command} with a config in an ANSI code page`,
    async () => [command, '--config', await fileWith(Buffer.from('{"denyApps":["café"]}', 'latin1'))],
    /encoding is not UTF-8/,
  ]),
  ['a config with an unknown key', async () => ['run', '--config', await fileWith('{"maxNode":50}')], /maxNode/],
])('%s is explained on stderr, with exit code 2', async (_, args, message) => {
  const folder = await scratch()
  const { stdout, stderr, exitCode } = await cli(await args(folder), folder, { input: WAIT })

  expect(stderr).toMatch(message)
  expect(stderr).not.toMatch(/\n +at .*:\d+/)
  expect({ stdout, exitCode }).toEqual({ stdout: '', exitCode: 2 })
})

test('the demo fills in its window, saves a picture and runs a routine', async () => {
  const { stdout, exitCode } = await cli(['demo', ...(await onSharedDesktop())], await scratch())

  expect(exitCode, stdout).toBe(0)
  expect(stdout).toContain('"Saved 1 order"')
  expect(stdout).toMatch(/^ok routine "New order".*"Saved 4 orders"/ms)
  const [, path = ''] = /The screenshot is in (.*)/.exec(stdout) ?? []
  expect(PNG.sync.read(await readFile(path)).width).toBeGreaterThan(500)
})
