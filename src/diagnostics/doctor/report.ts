import { readFileSync } from 'node:fs'
import { release, type } from 'node:os'
import { join } from 'node:path'
import { packageRoot } from '../../helper/build/package-root.ts'
import type { Result } from './check.ts'

const NAME_WIDTH = 28
const INDENT = ' '.repeat(6)

export function heading(): string {
  const { version } = JSON.parse(readFileSync(join(packageRoot(), 'package.json'), 'utf8'))
  return `dsh-computer ${version}, Node ${process.versions.node}, ${type()} ${release()} ${process.arch}\n`
}

export function row({ name, outcome, ms, detail, remedy }: Result): string {
  const label = outcome === 'fail' ? 'FAIL' : outcome
  const first = `${label}  ${name.padEnd(NAME_WIDTH)}${`${ms}`.padStart(6)} ms  ${detail}`.trimEnd()
  return [...first.split('\n'), ...(remedy ? [`Remedy: ${remedy}`] : [])].join(`\n${INDENT}`)
}

export function summary(results: readonly Result[]): string {
  const count = (wanted: Result['outcome']): number => results.filter(({ outcome }) => outcome === wanted).length
  const seconds = Math.round(results.reduce((sum, { ms }) => sum + ms, 0) / 1000)
  return `\n${count('pass')} passed, ${count('fail')} failed, ${count('skip')} skipped, in ${seconds} s`
}
