import { readdir } from 'node:fs/promises'
import { expect, test } from 'vitest'
import { conversationsBy, createTool } from '../../src/hosts/dsh/tool.ts'
import { configSchema, toolsFor } from '../../src/index.ts'
import { agentOn, createHost } from '../dsh/support/in-process.ts'
import { scratchFolder } from '../runtime/probe.ts'
import { replay, uia } from '../support/replay/index.ts'

test("in DSH, a relative path starts at the session's folder", async () => {
  const [host, cwd] = [await createHost({ optionalServices: false }), await scratchFolder()]
  host.ctx.provide('sandboxPolicy', { resolve: () => ({ mode: 'danger-full-access' }) })
  host.ctx.provide('approval', { overrideOf: () => 'never' })
  const { computer } = replay(uia('Window', 'Shop', [uia('List', 'Parts', [uia('ListItem', 'Bolt')])]))
  const [tool] = toolsFor(configSchema.parse({}))
  host.ctx.tools.register(createTool(host.ctx, tool, conversationsBy(computer.conversation)))

  await host.call(
    { action: 'read', window_id: 1, target: 'Parts', file: 'a.csv' },
    { agent: agentOn('text-only', { cwd }) },
  )

  expect(await readdir(cwd)).toEqual(['a.csv'])
})
