import { isDeepStrictEqual } from 'node:util'
import { type Change, changed, type Widening, widenings } from './change.ts'
import { type Adjustable, combine, type Leeway } from './combine.ts'
import { type Damage, NOTHING_STORED, SettingsFile, type Stored } from './stored.ts'

/** `overtaken` means that the change would by now open up more than was confirmed. */
export type ChangeOutcome = 'saved' | 'declined' | 'overtaken' | 'damaged'

/** A host's config with the person's stored settings, kept up to date. */
export class Settings<Config extends Adjustable> {
  /** Always the same object, so that whatever holds it, even a call that is running, sees a change. */
  readonly config: Config
  /** While the file is damaged, what it last held. */
  stored: Stored = NOTHING_STORED
  damage: Damage | undefined
  private readonly file: SettingsFile
  private readonly listeners = new Set<(before: Adjustable) => void>()
  private turn: Promise<unknown> = Promise.resolve()

  constructor(
    readonly base: Config,
    dataDir: string,
    readonly leeway?: Leeway,
  ) {
    this.config = { ...base }
    this.file = new SettingsFile(dataDir)
    this.refresh()
  }

  /** Takes up what another process has stored. */
  refresh(): void {
    const content = this.file.read()
    this.damage = 'cause' in content ? content : undefined
    if ('cause' in content || isDeepStrictEqual(content, this.stored)) return
    const before = { ...this.config }
    this.stored = content
    Object.assign(this.config, combine(this.base, content, this.leeway))
    for (const listener of this.listeners) listener(before)
  }

  onChange(listener: (before: Adjustable) => void): () => void {
    this.listeners.add(listener)
    return () => void this.listeners.delete(listener)
  }

  /** A change that narrows is saved at once, also while another waits for `confirm`. */
  async change(change: Change, confirm: (widenings: readonly Widening[]) => Promise<boolean>): Promise<ChangeOutcome> {
    const plan = (): { next: Stored; opens: Widening[] } => {
      this.refresh()
      const next = changed(this.stored, change)
      return { next, opens: widenings(this.stored, next, this.config) }
    }
    const asked = plan().opens
    if (this.damage) return 'damaged'
    if (asked.length > 0 && !(await confirm(asked))) return 'declined'
    return this.inTurn(async () => {
      const { next, opens } = plan()
      if (this.damage) return 'damaged'
      if (!opens.every((widening) => asked.some((one) => isDeepStrictEqual(one, widening)))) return 'overtaken'
      await this.file.write(next)
      this.refresh()
      return 'saved'
    })
  }

  /** Starts afresh beside a file that cannot be used. That drops whatever it restricted, so it is confirmed too. */
  async setAside(confirm: () => Promise<boolean>): Promise<ChangeOutcome> {
    this.refresh()
    if (!this.damage) return 'overtaken'
    if (!(await confirm())) return 'declined'
    return this.inTurn(async () => {
      this.refresh()
      if (!this.damage) return 'overtaken'
      await this.file.setAside()
      this.refresh()
      return 'saved'
    })
  }

  private inTurn(work: () => Promise<ChangeOutcome>): Promise<ChangeOutcome> {
    const outcome = this.turn.then(work)
    this.turn = outcome.catch(() => {})
    return outcome
  }
}
