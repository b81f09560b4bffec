import { openFixture } from '../../diagnostics/fixture/client.ts'
import { createRuntime } from '../../helper/runtimes/index.ts'
import { type Config, createComputer, defaultDataDir } from '../../index.ts'
import { print } from './output.ts'
import { pictureSaver } from './pictures.ts'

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
]

/** Opens the test window and carries out a short task in it, printing each call and answer. */
export async function demo(config: Config, signal: AbortSignal): Promise<number> {
  const runtime = createRuntime({ ...config, dataDir: defaultDataDir() })
  const computer = createComputer({ config, runtime })
  // Also ends a build that is under way.
  signal.addEventListener('abort', () => void runtime.dispose().catch(() => {}))
  try {
    await print('Building the helper and opening the test window...')
    await Promise.all([openFixture(runtime, { title: TITLE }), computer.warm()])
    const conversation = computer.conversation()
    for (const call of TASK) {
      const { ok, text, image } = await conversation.call(call, { signal })
      await print(`\n> ${JSON.stringify(call)}\n${text}`)
      if (!ok) return 1
      if (image) await print(`\nThe screenshot is in ${await pictureSaver()(image)}`)
    }
    return 0
  } finally {
    await computer.dispose()
    await runtime.dispose()
  }
}
