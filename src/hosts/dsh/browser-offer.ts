import type { Context } from '@deepseek-ai/cordis'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import type { Tool } from '../../core/api.ts'
import { type Config, toolsFor } from '../../index.ts'
import type { Settings } from '../../settings/settings.ts'
import { describeError, warn } from './services.ts'

/** Offers the browser tool for as long as its mode is not `off`, so that the model pays for its schema only then. */
export class BrowserOffer {
  /** `refused` means that another plugin has the tool's name. */
  state: 'off' | 'offered' | 'refused' = 'off'
  private withdraw: (() => void) | undefined

  /** The tool's name is added to `toolNames`, and stays there for the cards of its earlier calls. */
  constructor(
    private readonly ctx: Context,
    private readonly settings: Settings<Config>,
    private readonly toolNames: string[],
    private readonly define: (tool: Tool) => ToolDefinition,
  ) {}

  start(): void {
    this.ctx.effect(() => this.settings.onChange(() => this.follow()))
    this.follow()
  }

  private follow(): void {
    const [, tool] = toolsFor(this.settings.config)
    if (tool === undefined) {
      if (this.state === 'offered') this.withdraw?.()
      this.state = 'off'
    } else if (this.state === 'off') this.offer(tool)
  }

  private offer(tool: Tool): void {
    try {
      this.state = 'offered'
      this.withdraw = this.ctx.tools.register(this.define(tool))
      if (!this.toolNames.includes(tool.name)) this.toolNames.push(tool.name)
    } catch (error) {
      this.state = 'refused'
      warn(
        this.ctx,
        `no browser tool: ${describeError(error)}. If its name is taken, set browserToolName in the config.`,
      )
    }
  }
}
