import { cancellation } from '../../core/errors.ts'
import type { Mode } from '../config.ts'
import { Connection } from './connection.ts'
import { type Opening, openBrowser } from './open.ts'

/** The one browser that all conversations share, since a profile can be open only once. */
export class BrowserPool {
  private current: Connection | undefined
  private turn: Promise<unknown> = Promise.resolve()
  private tabs = 0
  private disposed = false

  constructor(private readonly setup: Omit<Opening, 'hostPort'>) {}

  /** Opens the browser if need be. A connection in the other mode is closed first. */
  connect(mode: Mode, hostPort: number | undefined): Promise<Connection> {
    return this.inTurn(async () => {
      if (this.current?.mode === mode && !this.current.ended) return this.current
      await this.current?.close('another conversation chose the other browser')
      if (this.disposed) throw cancellation()
      this.current = new Connection(mode, await openBrowser(mode, { ...this.setup, hostPort }), () => ++this.tabs)
      await this.current.followDownloads()
      return this.current
    })
  }

  async close(reason: string): Promise<void> {
    await this.inTurn(async () => this.current?.close(reason))
  }

  async dispose(): Promise<void> {
    this.disposed = true
    await this.close('the plugin was unloaded')
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.turn.then(work)
    this.turn = result.catch(() => {})
    return result
  }
}
