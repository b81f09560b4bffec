import { ToolError } from '../../core/errors.ts'
import type { Whereabouts } from '../../core/report.ts'
import type { WindowInfo } from '../../helper/protocol.ts'
import { findWindow } from '../../view/windows.ts'
import type { PlaceArgs } from '../call/fields.ts'
import { hostedApp } from '../profiles/interpreters.ts'
import type { Memory } from '../read/memory.ts'
import { chooseWindow } from './window.ts'

/** Call it before a step. Afterwards the result names the app that the step used, or would have used. It asks the helper nothing. */
export function watchWhereabouts(memory: Memory, args: PlaceArgs): () => Whereabouts | undefined {
  const { uses } = memory.timeline
  return () => {
    const window = memory.timeline.uses > uses ? memory.timeline.inUse : meant(memory, args)
    if (!window) return undefined
    // A person knows a dialog by the window that it belongs to.
    const { title, app } = (window.owner !== 0 && findWindow(memory.desktop, window.owner)) || window
    const name = title || window.title || app.name
    return name ? { name, app: hostedApp(app)?.name ?? (app.name || undefined) } : undefined
  }
}

function meant(memory: Memory, args: PlaceArgs): WindowInfo | undefined {
  const known = args.element_index === undefined ? undefined : memory.indices.lookup(args.element_index)
  try {
    const { window, beneath = window } = chooseWindow(
      memory,
      memory.desktop,
      known ? { window_id: known.window } : args,
    )
    return beneath
  } catch (error) {
    if (error instanceof ToolError) return undefined
    throw error
  }
}
