import { existsSync } from 'node:fs'
import { cpus } from 'node:os'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { startWineDesktop } from '../../src/helper/runtimes/index.ts'
import { watchForInterruption } from '../../src/hosts/cli/interruption.ts'
import { batch, click } from './acting.ts'
import { browser } from './browser.ts'
import { exporting } from './export.ts'
import { figureLine, HEADING, misses } from './figures.ts'
import { buttons, mistyped, rows } from './large.ts'
import { lists } from './lists.ts'
import { regedit } from './regedit.ts'
import { routine } from './routine.ts'
import { screenshot } from './screenshot.ts'
import { type Part, Stage } from './stage.ts'
import { startup } from './startup.ts'
import { stop } from './stop.ts'
import { table } from './table.ts'
import { tasks } from './tasks.ts'
import { tree } from './tree.ts'

const PARTS: Record<string, Part> = {
  tree,
  lists,
  regedit,
  mistyped,
  rows,
  buttons,
  click,
  batch,
  screenshot,
  startup,
  tasks,
  routine,
  export: exporting,
  table,
  stop,
  browser,
}

const FOLDER = { type: 'string' } as const

/** The folder that an option names, which must hold this file. */
function folderWith(file: string, option: string, folder: string | undefined): string | undefined {
  if (folder === undefined) return undefined
  if (!existsSync(join(folder, file))) throw new Error(`--${option} takes a folder that holds ${file}`)
  return resolve(folder)
}

async function bench(signal: AbortSignal): Promise<number> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { rounds: { type: 'string', default: '9' }, earlier: FOLDER, python: FOLDER, pywinauto: FOLDER },
  })
  const rounds = Number(values.rounds)
  if (!Number.isInteger(rounds) || rounds < 1) throw new Error('--rounds takes a whole number, from 1')
  const others = {
    earlier: folderWith('index.js', 'earlier', values.earlier),
    python: folderWith('python.exe', 'python', values.python),
    pywinauto: folderWith('pywinauto', 'pywinauto', values.pywinauto),
  }
  const parts = (positionals.length > 0 ? positionals : Object.keys(PARTS)).map((name) => {
    const part = Object.hasOwn(PARTS, name) ? PARTS[name] : undefined
    if (!part) throw new Error(`No part is named ${name}. There are: ${Object.keys(PARTS).join(', ')}.`)
    return part
  })
  const desktop = process.platform === 'linux' ? await startWineDesktop() : undefined
  try {
    const system = desktop ? 'Wine' : 'Windows, where it takes the mouse and keyboard, and cannot count UIA calls'
    console.log(`${cpus().length} x ${cpus()[0]?.model}, on ${system}. Medians of ${rounds} rounds.\n${HEADING}`)
    let missed = 0
    for (const part of parts) {
      signal.throwIfAborted()
      const figures = await Stage.play(part, desktop, rounds, signal, others)
      console.log(figures.map(figureLine).join('\n'))
      missed += figures.filter(misses).length
    }
    console.log(`targets missed: ${missed}`)
    return 0
  } finally {
    await desktop?.stop()
  }
}

const interruption = watchForInterruption()
try {
  process.exitCode = await bench(interruption)
} catch (error) {
  if (!interruption.aborted) console.error((error as Error).message)
  process.exitCode = interruption.aborted ? interruption.reason : 2
}
