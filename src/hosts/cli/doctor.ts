import { createInterface } from 'node:readline/promises'
import type { Check } from '../../diagnostics/doctor/check.ts'
import { examine } from '../../diagnostics/doctor/index.ts'
import { findCompiler } from '../../diagnostics/doctor/installation.ts'
import { heading, row, summary } from '../../diagnostics/doctor/report.ts'
import { APP_NAMES, type AppName } from '../../diagnostics/doctor/self-test/apps/index.ts'
import { helperBuildCommand } from '../../helper/build/own-helper.ts'
import { wslInUse } from '../../helper/runtimes/index.ts'
import type { Config } from '../../index.ts'
import { configSchema } from '../../index.ts'
import { readConfig, UsageError } from './options.ts'
import { print } from './output.ts'

const WARNING = 'The self-test takes the mouse and keyboard for about a minute. Leave both alone until it has finished.'

/** Prints a row for each check as it ends. Returns the exit code. */
export async function doctor(
  configFile: string | undefined,
  selfTest: boolean,
  appList: string | undefined,
  signal: AbortSignal,
): Promise<number> {
  if (appList !== undefined && !selfTest) throw new UsageError('--apps needs --self-test')
  const apps = appList === undefined ? [] : parseApps(appList)
  if (selfTest) await warn(signal)
  const { config, check: configCheck } = await examineConfig(configFile)
  const examination = { config, configFile, configCheck, selfTest, apps }
  await print(heading())
  const results = await examine(examination, (result) => print(row(result)), signal)
  await print(summary(results))
  // The command is of no use without its real paths, which a report must not hold.
  if (!selfTest) await printBuildCommand(config)
  return results.some(({ outcome }) => outcome === 'fail') ? 1 : 0
}

function parseApps(list: string): AppName[] {
  // PowerShell hands a list on with spaces in place of its commas.
  const names = [
    ...new Set(
      list
        .toLowerCase()
        .trim()
        .split(/[\s,]+/),
    ),
  ]
  return names.map((name) => {
    const app = APP_NAMES.find((known) => known === name)
    if (!app) throw new UsageError(`--apps takes ${APP_NAMES.join(', ')}; not ${JSON.stringify(name)}`)
    return app
  })
}

async function warn(signal: AbortSignal): Promise<void> {
  console.error(WARNING)
  if (!process.stdin.isTTY) return
  const terminal = createInterface({ input: process.stdin, output: process.stderr, terminal: false })
  await terminal.question('Press Enter to start, or Ctrl+C to cancel. ', { signal }).finally(() => terminal.close())
}

/** A bad config is one failure, and the other checks run with the defaults. */
async function examineConfig(file: string | undefined): Promise<{ config: Config; check: Check }> {
  const reading = readConfig(file)
  const run = (): Promise<string> =>
    reading.then(
      () => file ?? 'the defaults',
      // Node quotes the text around a syntax error, which may be a key.
      (error: Error) => Promise.reject(new Error(error.message.replace(/Unexpected token.*JSON$/s, 'it is not JSON'))),
    )
  return {
    config: await reading.catch(() => configSchema.parse({})),
    check: { name: 'config', remedy: 'correct the file; docs/reference.md lists the keys', run },
  }
}

async function printBuildCommand(config: Config): Promise<void> {
  let command: string
  try {
    command = helperBuildCommand(await findCompiler(wslInUse(config)))
  } catch {
    // The compiler's own check has said why there is none.
    return
  }
  const shell = process.platform === 'win32' ? 'Command Prompt' : 'a shell'
  await print(`\nTo build a helper of your own for the helperPath config, run this in ${shell}:\n${command}`)
}
