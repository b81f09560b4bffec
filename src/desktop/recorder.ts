import type { CallScope, Handler, Job } from '../core/conversation.ts'
import { Gateway } from '../core/gateway.ts'
import type { WindowInfo } from '../helper/protocol.ts'
import type { RecordedNode, Recording } from '../helper/recording.ts'
import { RECORDING_VERSION } from '../helper/recording.ts'
import { exeOf, windowLabel } from '../view/lines.ts'
import { popupsOf } from '../view/windows.ts'
import type { Call } from './actions/action.ts'
import type { DesktopConfig } from './config.ts'
import { chooseWindow } from './find/window.ts'
import { subjectOfWindow } from './permit.ts'
import { Memory } from './read/memory.ts'
import { recordTree } from './read/record.ts'
import { parseDesktopCall } from './tool.ts'

const MAX_NODES = 20_000

/** Records the window that a call names, under the same rules as `observe`. */
export class Recorder implements Handler {
  recording: Recording | undefined

  constructor(
    private readonly config: Pick<DesktopConfig, 'timeoutMs'>,
    private readonly withText: boolean,
  ) {}

  parse(window: unknown): Job {
    const call = parseDesktopCall({ ...Object(window), action: 'observe' })
    return { call, perform: async (scope) => ({ lines: [`recorded ${await this.record(scope, call)}`] }) }
  }

  private async record({ link }: CallScope, { action, args }: Call): Promise<string> {
    const { permission, secrets } = link
    await permission.requireAction(action.name, args, false)
    const { ask } = new Gateway(link, { changes: false })
    const desktop = await ask('windows', {})
    const { window } = chooseWindow(new Memory(), desktop, args)
    await permission.require(subjectOfWindow(window))
    // The gateway hides secrets only in what an answer would show as text.
    const hidden = (text: string | undefined): string | undefined => secrets.hideIn({ text }).text
    const read = async ({ id }: WindowInfo): Promise<RecordedNode> => {
      const { nodes } = await ask('tree', {
        window: id,
        maxNodes: MAX_NODES,
        budgetMs: Math.ceil(this.config.timeoutMs / 3),
      })
      const safe = nodes.map((node) => ({
        ...node,
        automationId: hidden(node.automationId),
        className: hidden(node.className),
      }))
      return recordTree(safe, this.withText)
    }
    const popups: RecordedNode[] = []
    for (const popup of popupsOf(desktop, window)) popups.push(await read(popup))
    this.recording = {
      formatVersion: RECORDING_VERSION,
      app: { exe: exeOf(window), aumid: window.app.aumid, windowClass: window.className },
      ...(await read(window)),
      popups: popups.length > 0 ? popups : undefined,
    }
    return windowLabel(window)
  }
}
