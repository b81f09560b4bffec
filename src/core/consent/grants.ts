import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod'
import { LabelledError } from '../../words/index.ts'
import { replaceFile } from '../files.ts'
import { GRANTS_FILE } from './own-data.ts'

const VERSION = 1

const grantSchema = z.strictObject({
  id: z.string().min(1),
  kind: z.enum(['app', 'site', 'screen', 'clipboard']),
  name: z.string().optional(),
  place: z.string().optional(),
  /** What a list can call it. They only show that a list overrules it, and allow nothing. */
  names: z.array(z.string()).optional(),
})
const fileSchema = z.strictObject({ version: z.literal(VERSION), allowed: z.array(grantSchema) })

export type Grant = z.output<typeof grantSchema>

/** What the user has allowed for good. The file is read at each use, so a change holds at once in every process. */
export class Grants {
  private readonly path: string
  private turn: Promise<unknown> = Promise.resolve()

  constructor(dataDir: string) {
    this.path = join(dataDir, GRANTS_FILE)
  }

  /** A file that is damaged or newer allows nothing. */
  read(): { readonly grants: readonly Grant[]; readonly problem?: LabelledError } {
    let content: unknown
    try {
      content = JSON.parse(readFileSync(this.path, 'utf8'))
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return { grants: [] }
    }
    const parsed = fileSchema.safeParse(content)
    if (parsed.success) return { grants: parsed.data.allowed }
    const isNewer = z.object({ version: z.number().gt(VERSION) }).safeParse(content).success
    return { grants: [], problem: new LabelledError(isNewer ? 'grantsNewer' : 'grantsDamaged', { path: this.path }) }
  }

  has(id: string): boolean {
    return this.read().grants.some((grant) => grant.id === id)
  }

  add(grant: Grant): Promise<void> {
    return this.change((grants) => [...grants.filter(({ id }) => id !== grant.id), grant])
  }

  remove(id: string): Promise<void> {
    return this.change((grants) => grants.filter((grant) => grant.id !== id))
  }

  private change(edit: (grants: readonly Grant[]) => Grant[]): Promise<void> {
    const changed = this.turn.then(() => {
      const { grants, problem } = this.read()
      if (problem) throw problem
      return replaceFile(this.path, `${JSON.stringify({ version: VERSION, allowed: edit(grants) }, null, 2)}\n`)
    })
    this.turn = changed.catch(() => {})
    return changed
  }
}
