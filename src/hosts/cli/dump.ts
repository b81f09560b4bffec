import { writeFile } from 'node:fs/promises'
import { formatRecording } from '../../helper/recording.ts'
import { type Config, createComputer } from '../../index.ts'
import { print } from './output.ts'

export interface DumpOptions {
  /** An app as `observe` takes it, or a window's id. */
  readonly window: string
  /** Left out, the tree goes to stdout. */
  readonly file: string | undefined
  readonly withText: boolean
}

/** Records a window's tree for a bug report. Returns the exit code. */
export async function dump(
  config: Config,
  { window, file, withText }: DumpOptions,
  signal: AbortSignal,
): Promise<number> {
  const computer = createComputer({ config })
  try {
    const named = /^\d+$/.test(window) ? { window_id: Number(window) } : { app: window }
    const { text, recording } = await computer.record(named, withText, { signal })
    if (recording)
      await (file === undefined ? print(formatRecording(recording)) : writeFile(file, formatRecording(recording)))
    console.error(text)
    return recording ? 0 : 1
  } finally {
    await computer.dispose()
  }
}
