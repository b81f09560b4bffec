import { mkdir, symlink, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { execa } from 'execa'
import { expect, onTestFinished, test } from 'vitest'
import { root } from '../../scripts/lib/shell.mjs'
import { scratch } from '../cli/command.ts'
import { testComputer } from '../support/computer.ts'
import { dshHome } from '../support/folders.ts'
import { eventsOf, useSession } from '../support/session.ts'
import { examples } from './pages.ts'

const session = useSession()
const env = () => ({ ...(process.env as Record<string, string>), DSH_HOME: dshHome })

/** Indices depend on the system's own parts of a window, the focus on whether it opened in front, and a tooltip on time. */
const comparable = (text: string) => text.replace(/\n.* tooltip ".*|\[\d+\]| focused$/gm, '').trim()

test.each(examples('console'))('the calls in $page get the answers that it shows', async ({ text }) => {
  const app = await session.open({ title: 'Orders' })
  // An example's routine and progress must not meet those of an earlier run.
  const computer = testComputer({ runtime: session.runtime, dataDir: await scratch() })
  onTestFinished(() => computer.dispose())
  const conversation = computer.conversation()
  await conversation.call({ action: 'observe', window_id: app.hwnd })
  for (const turn of text.split(/^> /m).slice(1)) {
    const [call, ...answer] = turn.split('\n')
    expect(comparable((await conversation.call(JSON.parse(call))).text)).toBe(comparable(answer.join('\n')))
  }
  expect(await eventsOf(app, 'save', 'click')).toHaveLength(1)
})

test.each(examples('js'))('the program in $page runs', async ({ text }) => {
  const folder = await scratch()
  await mkdir(join(folder, 'node_modules'))
  await symlink(root, join(folder, 'node_modules', 'dsh-computer'), 'junction')
  await writeFile(join(folder, 'example.mjs'), text)

  expect((await execa(process.execPath, ['example.mjs'], { cwd: folder, env: env() })).stdout).toMatch(/^true /)
})
