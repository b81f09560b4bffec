import type { Context } from '@deepseek-ai/cordis'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import type { Config } from '../../index.ts'
import type { Settings } from '../../settings/settings.ts'
import { describeError, PLUGIN_NAME, warn } from './services.ts'

/** Offers the browser tool for as long as its mode is not `off`, so that the model pays for its schema only then. */
export class BrowserOffer {
  /** Another plugin has the tool's name. */
  isRefused = false
  private withdraw: (() => void) | undefined

  constructor(
    private readonly ctx: Context,
    settings: Settings<Config>,
    private readonly define: () => ToolDefinition | undefined,
    private readonly onOffered: (name: string) => void,
  ) {
    ctx.effect(() => settings.onChange(() => this.follow()))
    this.follow()
  }

  private follow(): void {
    const tool = this.define()
    if (tool) {
      this.withdraw ??= this.offer(tool)
      return
    }
    this.withdraw?.()
    this.withdraw = undefined
    this.isRefused = false
  }

  private offer(tool: ToolDefinition): (() => void) | undefined {
    const { ctx } = this
    try {
      const unregister = ctx.tools.register(tool)
      const claim = ctx.inject(['browserUse'], (child) => {
        try {
          child.effect(() => child.browserUse.register(PLUGIN_NAME))
        } catch (error) {
          warn(ctx, `could not register with browserUse: ${describeError(error)}`)
        }
      })
      this.isRefused = false
      this.onOffered(tool.name)
      return () => {
        unregister()
        void claim.dispose()
      }
    } catch (error) {
      warn(ctx, `no browser tool: ${describeError(error)}. If its name is taken, set browserToolName in the config.`)
      this.isRefused = true
      return undefined
    }
  }
}
