import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { execa, type Options } from 'execa'
import { expect, onTestFinished } from 'vitest'
import { packageRoot } from '../../src/helper/build/package-root.ts'
import { AMPLE_TIMEOUT_MS } from '../support/computer.ts'
import { dshHome } from '../support/folders.ts'
import { runtimeOptions } from '../support/runtime.ts'

export interface JsonAnswer {
  ok: boolean
  text: string
  code?: string
  image?: string
}

/** A folder that is removed after the test. */
export async function scratch(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'dsh-cli-'))
  onTestFinished(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }))
  return folder
}

export async function fileWith(content: string | Uint8Array): Promise<string> {
  const file = join(await scratch(), '调用 1.json')
  await writeFile(file, content)
  return file
}

/** The config for a command on this worker's desktop, with time enough for a slow machine. */
export function patientConfig() {
  return { wineDesktop: runtimeOptions().wineDesktop, timeoutMs: AMPLE_TIMEOUT_MS }
}

/** The arguments that put a run on the tests' desktop. */
export async function onSharedDesktop(): Promise<string[]> {
  return ['--config', await fileWith(JSON.stringify(patientConfig()))]
}

/** Starts the built command line. `temporary` is where it puts pictures and any desktop of its own. */
export function cli(
  args: string[],
  temporary: string,
  { env, ...options }: Pick<Options, 'input' | 'detached' | 'env'> = {},
) {
  const child = execa(process.execPath, [join(packageRoot(), 'dist', 'cli.js'), ...args], {
    env: { DSH_HOME: dshHome, TMPDIR: temporary, TEMP: temporary, ...env },
    reject: false,
    ...options,
  })
  onTestFinished(async () => {
    child.kill()
    await child
  })
  return child
}

/** A `run --json` that gets its calls one at a time. */
export function converse(child: ReturnType<typeof cli>) {
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]()
  const send = (call: object): void => void child.stdin.write(`${JSON.stringify(call)}\n`)
  return {
    send,
    async ok(call: object): Promise<JsonAnswer> {
      send(call)
      const line = await lines.next()
      if (line.done) throw new Error(`The run ended without an answer: ${(await child).stderr}`)
      const answer: JsonAnswer = JSON.parse(line.value)
      expect(answer.ok, answer.text).toBe(true)
      return answer
    },
    async end(): Promise<number | undefined> {
      child.stdin.end()
      return (await child).exitCode
    },
  }
}
