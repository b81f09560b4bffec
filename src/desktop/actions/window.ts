import { invalid } from '../../core/errors.ts'
import type { Gateway } from '../../core/gateway.ts'
import type { Box, Desktop, WindowInfo } from '../../helper/protocol.ts'
import { formatBox, keepOnScreen, sameBox } from '../../view/geometry.ts'
import { windowLabel } from '../../view/lines.ts'
import { blockingDialog, findWindow } from '../../view/windows.ts'
import type { Plan } from '../actor.ts'
import { actingFields, windowFields } from '../call/fields.ts'
import { chooseWindow } from '../find/window.ts'
import type { Snapshot } from '../verify/snapshot.ts'
import type { ReadBack } from '../verify/verifier.ts'
import { defineAction } from './action.ts'

const CLOSE_MS = 2000

const OPS = ['activate', 'minimize', 'maximize', 'restore', 'move', 'close'] as const
type Op = (typeof OPS)[number]

/** The field also has the ops of a routine. */
function windowOp(op: string): Op {
  const known = OPS.find((candidate) => candidate === op)
  if (!known) throw invalid('op', `window takes ${OPS.join(', ')}`)
  return known
}

export const window = defineAction({
  name: 'window',
  summary: 'Activates, minimises, maximises, restores, moves (`region`, in screen pixels) or closes a window.',
  changes: true,
  required: ['op'],
  optional: [...windowFields, ...actingFields, 'region'],
  check({ op, region }) {
    if ((windowOp(op) === 'move') !== (region !== undefined))
      throw invalid('region', op === 'move' ? 'it is required to move' : 'only move takes it')
  },
  async run({ actor, finder, reader, gateway, memory }, args) {
    const op = windowOp(args.op)
    const desktop = await reader.desktop()
    const choice = chooseWindow(memory, desktop, args)
    // "Close notepad" does not mean its dialog; a call that names no window does.
    const target =
      op !== 'activate' && (args.app ?? args.pid) !== undefined ? (choice.beneath ?? choice.window) : choice.window
    // Closing the desktop or the taskbar asks to shut Windows down.
    if (op !== 'activate' && (target.kind === 'taskbar' || target.kind === 'desktop'))
      throw invalid('op', `the ${target.kind} can only be activated`)
    const dialog = blockingDialog(desktop, target)
    if (dialog) throw await finder.modalBlocked(desktop, dialog, `blocks ${windowLabel(target)}`)

    const scene = await reader.scene(desktop, target)
    if (!memory.baseline(target.id)) memory.remember(scene, false)
    // Getting another window out of the way does not make it the one being worked in.
    if ((op !== 'minimize' && op !== 'close') || memory.windowChain.length === 0) memory.use(target)
    const bounds = args.region && (await placeOnScreen(gateway, args.region))
    const plan: Plan = {
      intent: { kind: 'window', op, bounds },
      readBack: readBackOfOp(op, target, bounds),
      patienceMs: op === 'close' ? CLOSE_MS : undefined,
    }
    const { lines } = await actor.carryOut(args, { scene }, plan, `${op} ${windowLabel(target)}`)
    const moved = bounds && args.region && !sameBox(bounds, args.region)
    return { lines: moved ? lines.toSpliced(1, 0, `note: kept on screen, at ${formatBox(bounds)}`) : lines }
  },
})

async function placeOnScreen(gateway: Gateway, region: Box): Promise<Box> {
  const { monitors } = await gateway.ask('status', {})
  const whole = {
    x: Math.round(region.x),
    y: Math.round(region.y),
    width: Math.ceil(region.width),
    height: Math.ceil(region.height),
  }
  return keepOnScreen(
    whole,
    monitors.map(({ workArea }) => workArea),
  )
}

function readBackOfOp(op: Op, before: WindowInfo, bounds: Box | undefined): ReadBack {
  const done = (desktop: Desktop): boolean => {
    const now = findWindow(desktop, before.id)
    switch (op) {
      case 'activate':
        return desktop.foreground === before.id
      case 'minimize':
        // A tray app hides instead.
        return now?.minimized ?? true
      case 'maximize':
        return now?.maximized === true && !now.minimized
      case 'restore':
        return now?.minimized === false && (before.minimized || !now.maximized)
      case 'move':
        return now !== undefined && bounds !== undefined && sameBox(now.bounds, bounds)
      case 'close':
        return now === undefined
    }
  }
  const holds: ReadBack['holds'] = ({ desktop }) => done(desktop)
  const stillOpen = 'the window is still open'
  // An app may ask first, in a dialog of its own or inside the window.
  const asks = ({ opened, scenes }: Snapshot): boolean =>
    opened.length > 0 || scenes.some(({ elements }) => elements.some(({ role, parent }) => role === 'window' && parent))
  if (op === 'close') return { holds, doubt: stillOpen, complaint: () => stillOpen, isExcused: asks }
  if (op === 'move') return { holds, doubt: 'the window took another size or place' }
  return { holds, complaint: () => 'the window is not in that state' }
}
