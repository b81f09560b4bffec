import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { ToolError } from '../core/errors.ts'
import { quotePath } from '../core/files.ts'
import { rewriteTable, writeTable } from '../core/tables/index.ts'
import type { JobState } from './journal.ts'
import { digestOf } from './journal.ts'
import type { Gathered } from './results.ts'

/** Only a table that this job wrote, and that nobody has changed since, is continued. */
export async function requireOwnOrNew(path: string, out: JobState['out']): Promise<void> {
  if (!existsSync(path)) return
  const isOwn = out?.path === path
  if (isOwn && (out.digest === undefined || out.digest === digestOf(await readFile(path)))) return
  const problem = isOwn ? 'has been changed since this run wrote it' : 'exists'
  throw new ToolError('INVALID_ARGUMENT', `to_file: ${quotePath(path)} ${problem}, and is never overwritten`, {
    dispatch: 'not_sent',
    next: 'repeat with a new name',
  })
}

/** The claim on the path is saved first, so that a crash cannot leave a table that the job does not know for its own. */
export async function writeResults(
  path: string,
  { columns, rows }: Gathered,
  job: JobState,
  save: () => Promise<void>,
): Promise<void> {
  await requireOwnOrNew(path, job.out)
  const { out } = job
  const write = existsSync(path) ? rewriteTable : writeTable
  job.out = { path }
  await save()
  try {
    await write(
      path,
      columns,
      rows.map(({ cells }) => cells),
    )
    job.out = { path, digest: digestOf(await readFile(path)) }
  } catch (error) {
    job.out = out
    throw error
  } finally {
    await save()
  }
}
