import { createInterface } from 'node:readline'
import { PassThrough } from 'node:stream'
import type { Runtime } from '../../src/helper/runtime.ts'

/** A runtime whose helper is this function, which gives `{ result }` or `{ error }` for each request. */
export function standInRuntime(reply: (method: string, args) => object): Runtime {
  return {
    kind: 'windows',
    toWindowsPath: String,
    dispose: async () => {},
    async start() {
      const [stdin, stdout] = [new PassThrough(), new PassThrough()]
      const requests = createInterface({ input: stdin }).on('line', (line) => {
        const { id, method, args } = JSON.parse(line)
        const text = JSON.stringify({ id, ...reply(method, args ?? {}) })
        // The real helper escapes these too.
        stdout.write(`${text.replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029')}\n`)
      })
      const exited = new Promise<{ exitCode: number; stderr: string }>((resolve) =>
        requests.on('close', () => resolve({ exitCode: 0, stderr: '' })),
      )
      return { stdin, stdout, exited, kill: () => requests.close() }
    },
  }
}
