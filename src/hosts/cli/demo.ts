import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { openFixture } from '../../diagnostics/fixture/client.ts'
import { createRuntime } from '../../helper/runtimes/index.ts'
import { type Config, createComputer, defaultDataDir } from '../../index.ts'
import { print } from './output.ts'
import { pictureSaver } from './pictures.ts'
import { ProgressBar } from './progress.ts'

const TITLE = 'Orders'

const TASK = [
  { action: 'observe', app: TITLE },
  {
    action: 'batch',
    steps: [
      { action: 'set_value', target: 'Customer', value: 'Ada Lovelace' },
      { action: 'set_value', target: 'Country', value: 'Japan' },
      { action: 'set_value', target: 'Quantity', value: '12' },
      { action: 'toggle', target: 'Express', value: 'true' },
      { action: 'select', target: 'Washer' },
      { action: 'type', target: 'Notes', text: 'Leave at the door.\n请放在门口。' },
    ],
  },
  { action: 'click', target: 'Save' },
  { action: 'screenshot' },
  {
    action: 'routine',
    op: 'save',
    name: 'New order',
    steps: [
      { action: 'set_value', target: 'Customer', value: '${Customer}' },
      { action: 'set_value', target: 'Quantity', value: '${Quantity}' },
      { action: 'click', target: 'Save', expect: 'Saved' },
    ],
  },
  {
    action: 'routine',
    op: 'run',
    name: 'New order',
    rows: [
      { Customer: 'Grace Hopper', Quantity: 3 },
      { Customer: '张三', Quantity: 8 },
      { Customer: 'Alan Turing', Quantity: 5 },
    ],
  },
]

/** Opens the test window and carries out a short task and a routine in it, printing each call and answer. */
export async function demo(config: Config, signal: AbortSignal): Promise<number> {
  const runtime = createRuntime({ ...config, dataDir: defaultDataDir() })
  // Its routine and progress are not for keeping among the user's own.
  const dataDir = await mkdtemp(join(tmpdir(), 'dsh-computer-demo-'))
  const computer = createComputer({ config, runtime, dataDir })
  // Also ends a build that is under way.
  signal.addEventListener('abort', () => void runtime.dispose().catch(() => {}))
  try {
    await print('Building the helper and opening the test window...')
    await Promise.all([openFixture(runtime, { title: TITLE }), computer.warm()])
    const conversation = computer.conversation()
    for (const call of TASK) {
      await print(`\n> ${JSON.stringify(call)}`)
      const bar = new ProgressBar()
      const { ok, text, image } = await conversation.call(call, { signal, onProgress: bar.show })
      bar.end()
      await print(text)
      if (!ok) return 1
      if (image) await print(`\nThe screenshot is in ${await pictureSaver()(image)}`)
    }
    return 0
  } finally {
    await computer.dispose()
    await runtime.dispose()
    await rm(dataDir, { recursive: true, force: true })
  }
}
