import type { Answer } from '../../core/api.ts'
import { type Config, createComputer } from '../../index.ts'
import { UsageError } from './options.ts'
import { printAnswer } from './output.ts'
import { pictureSaver } from './pictures.ts'
import { ProgressBar } from './progress.ts'

export const ROUTINE_FLAGS = {
  file: { type: 'string' },
  app: { type: 'string' },
  offset: { type: 'string' },
  limit: { type: 'string' },
  unfinished: { type: 'string' },
  again: { type: 'boolean' },
  'no-again': { type: 'boolean' },
  'to-file': { type: 'string' },
} as const

type Flags = { readonly [Name in keyof typeof ROUTINE_FLAGS]?: string | boolean | undefined } & {
  readonly config?: string | undefined
}

/** Runs, lists or shows routines with no model. Returns the exit code. */
export async function routine(
  config: Config,
  operands: readonly string[],
  flags: Flags,
  json: boolean,
  signal: AbortSignal,
): Promise<number> {
  const call = callOf(operands, flags)
  const computer = createComputer({ config })
  const bar = new ProgressBar()
  try {
    const answer = await computer.conversation().call(call, { signal, onProgress: bar.show })
    bar.end()
    await printAnswer({ ...answer, text: withCommands(answer.text, flags.config) }, json, pictureSaver())
    return exitCodeOf(answer)
  } finally {
    await computer.dispose()
  }
}

function callOf([op = '', name, ...others]: readonly string[], flags: Flags): object {
  const isWhole = op === 'list' ? name === undefined : ['run', 'show'].includes(op) && name !== undefined
  if (!isWhole || others.length > 0)
    throw new UsageError('routine takes run NAME, show NAME or list; put a name with spaces in quotes')
  // An unset variable in a script must not turn a run over rows into another run.
  const empty = Object.keys(ROUTINE_FLAGS).find((flag) => flags[flag as keyof Flags] === '')
  if (empty) throw new UsageError(`--${empty} is empty`)
  if (flags.again && flags['no-again']) throw new UsageError('give --again or --no-again, not both')
  const { file, app, offset, limit, unfinished } = flags
  const again = flags['no-again'] ? false : flags.again
  return { action: 'routine', op, name, file, app, offset, limit, unfinished, again, to_file: flags['to-file'] }
}

/** 2 tells a script that nothing was sent, and that the same command will fail again. */
function exitCodeOf({ ok, code, text }: Answer): number {
  if (ok) return 0
  return code === 'INVALID_ARGUMENT' && !/\(dispatch=(possibly_)?sent\)/.test(text) ? 2 : 1
}

const FIELD = String.raw`"\w+":(?:"(?:[^"\\]|\\.)*"|\d+|true|false)`
const ROUTINE_CALL = new RegExp(String.raw`(call )?(\{"action":"routine"(?:,${FIELD})*\})`, 'g')

/** An answer gives the call that goes on. A person needs the command, under the same config. */
function withCommands(text: string, config: string | undefined): string {
  const argument = (value: unknown): string => (/^[\p{L}\p{N}._/-]+$/u.test(`${value}`) ? `${value}` : `"${value}"`)
  const command = (json: string): string => {
    const { action, op, name, again, ...fields } = { ...JSON.parse(json), ...(config && { config }) }
    const flags = Object.entries(fields).map(([field, value]) => `--${field.replace('_', '-')} ${argument(value)}`)
    const repeat = again === undefined ? [] : [again ? '--again' : '--no-again']
    return ['dsh-computer', action, op, ...(name === undefined ? [] : [argument(name)]), ...flags, ...repeat].join(' ')
  }
  const reworded = (line: string): string =>
    line
      .replace(ROUTINE_CALL, (_, verb, json) => `${verb ? 'run ' : ''}\`${command(json)}\``)
      .replace(/"unfinished":"(\w+)"/g, '--unfinished $1')
      .replace(/"again": ?true/g, '--again')
  // The other lines hold what was read from the screen, or the routine's steps.
  return text.replace(/^(?!\||\d).*/gm, reworded)
}
