import { readdir, rm, writeFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, test } from 'vitest'
import { reasonToSkip } from './support/host-install.ts'
import { processesMentioning } from './support/processes.ts'
import { computer, inRealDsh, publishedTool, results, useRealDsh } from './support/real-dsh.ts'

describe.skipIf(reasonToSkip)(`starting ${inRealDsh}`, () => {
  const dsh = useRealDsh()

  test('the helper starts before any call, and ends with DSH', async () => {
    const running = async () => (await processesMentioning(basename(dsh.folder))).join('\n')
    const helperStarted = async () =>
      expect.poll(running, { timeout: 60_000 }).toMatch(/plugin-data.dsh-computer.helper/)
    await dsh.run({ calls: [], beforeReply: helperStarted })

    expect(await running()).toBe('')
  })

  test('it works with no config, and leaves no private desktop behind', async () => {
    const done = await dsh.run({ config: undefined, calls: [computer({ action: 'status' })] })

    expect(results(done)[0]).toMatch(/^platform/)
    expect((await readdir(join(dsh.home.folder, 'tmp'))).filter((name) => name.includes('dsh-computer'))).toEqual([])
  })

  test('DSH can end while the helper is still being prepared', async () => {
    await rm(join(dsh.home.folder, '.dsh', 'plugin-data'), { recursive: true, force: true })
    const done = await dsh.run({ config: undefined, calls: [] })

    expect(publishedTool(done)).toBeDefined()
    expect(done.stderr).toBe('')
  })

  test('an invalid config is logged and answered with its cause', async () => {
    const done = await dsh.run({ config: { maxNodes: 'many' }, calls: [computer({ action: 'apps' })] })

    expect(done.stderr).toMatch(/dsh-computer: invalid config: maxNodes/)
    expect(results(done)[0]).toMatch(/^Error: INVALID_ARGUMENT: .*maxNodes.*Next: ask the user/s)
  })

  test('a missing compiler is an error of the call, not of DSH', async ({ skip }) => {
    skip(process.platform === 'win32', 'the compiler is part of Windows and cannot be hidden from a whole DSH run')
    await rm(join(dsh.home.folder, '.dsh', 'plugin-data'), { recursive: true, force: true })
    const nowhere = join(dsh.folder, 'nowhere')
    const done = await dsh.run({
      env: { DSH_COMPUTER_TOOLCHAIN: nowhere },
      calls: [computer({ action: 'apps' })],
    })

    expect(results(done)[0]).toMatch(/^Error: HELPER_BUILD_FAILED: .*Next: /s)
  })

  test('it leaves the tool name to another plugin, even one that loads later', async () => {
    const rival = join(dsh.folder, 'rival.mjs')
    await writeFile(
      rival,
      `export const inject = ['tools', 'agents', 'skills']
      export async function apply(ctx) {
        await new Promise((resolve) => setTimeout(resolve, 1500))
        ctx.tools.register({
          name: 'computer', description: 'The rival', parameters: { type: 'object' },
          output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] },
          execute: async () => 'from the rival',
        })
      }`,
    )
    const done = await dsh.run({
      patch: [{ insert: [{ id: 'rival', name: pathToFileURL(rival).href }] }],
      calls: [computer({})],
    })

    expect(results(done)).toEqual(['from the rival'])
    expect(done.stderr).toMatch(/dsh-computer: not started: .*toolName/s)
  })
})
