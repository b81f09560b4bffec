#!/usr/bin/env node
import { parseArgs } from 'node:util'
import { demo } from './demo.ts'
import { doctor } from './doctor.ts'
import { dump } from './dump.ts'
import { watchForInterruption } from './interruption.ts'
import { readConfig, UsageError } from './options.ts'
import { ROUTINE_FLAGS, routine } from './routine.ts'
import { runCalls } from './run.ts'

const USAGE = `Usage: dsh-computer <command> [--config FILE]

  run [FILE] [--json]   answers each JSON call, from FILE or stdin
    [--keep-going]      goes on after a call of FILE has failed
  routine run NAME      runs a saved routine; exits 0 when done, 1 when it stopped, 2 when it was refused
    [--file TABLE]      once for each row of a CSV, TSV or XLSX file, going on where an earlier run stopped
    [--offset N]        leaves out the first N rows
    [--limit N]         takes at most N rows
    [--unfinished HOW]  retry or skip the row that failed or was in flight
    [--again]           enters done rows again; --no-again enters only the others
    [--to-file TABLE]   takes what the routine reads for each row
    [--app APP]         in this app, and not the saved one
  routine list          lists the saved routines
  routine show NAME     prints a routine's steps, and where its file is
  mcp [--text-only]     serves the tools to an MCP client on stdio
    [--no-ask]          never asks for approval, even where the client could
  demo                  fills in a test window, saves that as a routine, and runs it over rows
  dump APP [FILE]       records a window's tree for a bug report; --no-text leaves its text out
  doctor [--self-test]  checks this PC; the self-test also tries every action on a test window
    [--apps LIST]       and on scratch documents in these: excel,word,notepad,explorer

For example: dsh-computer routine run "New order" --file orders.csv`

async function main(argv: string[], signal: AbortSignal): Promise<number> {
  const { values, positionals } = parseArgs({
    args: argv,
    allowPositionals: true,
    options: {
      ...ROUTINE_FLAGS,
      json: { type: 'boolean' },
      'keep-going': { type: 'boolean' },
      'text-only': { type: 'boolean' },
      'no-ask': { type: 'boolean' },
      'self-test': { type: 'boolean' },
      'no-text': { type: 'boolean' },
      apps: { type: 'string' },
      config: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
  })
  const [command, ...operands] = positionals
  if (values.help) {
    console.log(USAGE)
    return 0
  }
  const { json = false, 'keep-going': keepGoing = false } = values
  if (command === 'routine') return routine(await readConfig(values.config), operands, values, json, signal)
  const stray = Object.keys(ROUTINE_FLAGS).find((flag) => flag in values)
  if (stray) throw new UsageError(`--${stray} goes with routine run`)
  if (command === 'run' && operands.length <= 1)
    return runCalls(await readConfig(values.config), { file: operands[0], json, keepGoing }, signal)
  if (command === 'mcp' && operands.length === 0) {
    const { serveMcp } = await import('../mcp/server.ts')
    const options = { acceptsImages: !values['text-only'], asks: !values['no-ask'] }
    return serveMcp(await readConfig(values.config), options, signal)
  }
  if (command === 'demo' && operands.length === 0) return demo(await readConfig(values.config), signal)
  const [window, file] = operands
  if (command === 'dump' && window !== undefined && operands.length <= 2)
    return dump(await readConfig(values.config), { window, file, withText: !values['no-text'] }, signal)
  if (command === 'doctor' && operands.length === 0)
    return doctor(values.config, values['self-test'] ?? false, values.apps, signal)
  throw new UsageError(command === undefined ? USAGE : `Not understood: ${positionals.join(' ')}\n\n${USAGE}`)
}

const interruption = watchForInterruption()
try {
  process.exitCode = await main(process.argv.slice(2), interruption)
} catch (error) {
  if (!interruption.aborted) console.error(error instanceof Error ? error.message : error)
  process.exitCode = 2
}
if (interruption.aborted) process.exitCode = interruption.reason
