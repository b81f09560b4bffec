// Writes a call as a step of a routine: without the indices, window ids and pids that end with their app.

import type { Outcome } from '../../core/answer.ts'
import { callStep, ToolError } from '../../core/errors.ts'
import type { Gateway } from '../../core/gateway.ts'
import type { Durable, Pinned, Step, Trail } from '../../core/trail.ts'
import { holdsText, namesPassword, PASSWORD_PROBLEM, stepName } from '../../core/trail.ts'
import type { Desktop, WindowInfo } from '../../helper/protocol.ts'
import { durableApp, durableTarget, isSteady, mainWindowOf } from '../../view/durable.ts'
import type { Element } from '../../view/element.ts'
import { is } from '../../view/element.ts'
import { MAX_WINDOWS } from '../../view/identity.ts'
import { exeOf, isDialog, label, windowLabel, windowLine } from '../../view/lines.ts'
import { fold } from '../../view/names.ts'
import { quote, word } from '../../view/quote.ts'
import { RecentMap } from '../../view/recent.ts'
import { matchTarget } from '../../view/target.ts'
import { isOfApp, windowsOfApp } from '../../view/windows.ts'
import type { FieldName, Fields, WindowArgs } from '../call/fields.ts'
import type { BatchLog, Memory } from '../read/memory.ts'
import type { Place, Scene } from '../read/scene.ts'
import { elementAt, focusedIn } from '../read/scene.ts'
import type { Finder, Located } from './finder.ts'
import { chooseWindow, namesWindow } from './window.ts'

type Args = Fields<FieldName>

export interface StepCall {
  readonly action: { readonly name: string }
  readonly args: Args
  readonly optional?: boolean
}

/** What a call points at. */
interface Aim {
  readonly desktop: Desktop
  readonly window: WindowInfo | undefined
  readonly from: Place | undefined
  readonly to: Place | undefined
  readonly suits?: ((element: Element) => boolean) | undefined
  /** The fields that its text may go to. */
  readonly fields: readonly (Element | undefined)[]
  /** Whether the focus is only known from an earlier reading. */
  readonly isGuess: boolean
}

interface Running {
  readonly batch: BatchLog | undefined
  readonly finder: Pick<Finder, 'located'>
  readonly gateway: Pick<Gateway, 'dispatch'>
}

const WINDOWLESS = ['launch', 'clipboard', 'apps', 'windows', 'status']
/** Of the calls that change nothing, a routine needs only these. */
const KEPT_LOOKS = ['wait', 'read']
const ABSENT = ['TARGET_NOT_FOUND', 'APP_NOT_FOUND', 'WINDOW_NOT_FOUND']

export class DurableSteps {
  /** What the agent has called each window. */
  private readonly names = new RecentMap<number, string>(MAX_WINDOWS)
  /** Whether the last step that named a field named a password's. In a drawn form, nothing else says where keys go. */
  private isAtPassword = false
  /** What the batch that is running calls its window. */
  private batchApp: string | undefined

  constructor(
    private readonly memory: Memory,
    private readonly trail: Trail,
  ) {}

  /** Runs a call, and adds it to the trail. */
  async recorded(
    call: StepCall,
    changes: boolean,
    { batch, finder: { located }, gateway }: Running,
    run: () => Promise<Outcome>,
  ): Promise<Outcome> {
    const { action, args } = call
    const { trail } = this
    if (!batch) this.batchApp = action.name === 'batch' ? args.app : undefined
    if (action.name === 'batch' || action.name === 'stop') return run()
    const before = this.aimOf(call)
    const left =
      (args.element_index ?? args.target) === undefined
        ? this.placeOf(this.memory.leftField?.index)?.element
        : undefined
    const what = stepName(action.name, args.target)
    const keep = (aim: Aim): void => {
      // The last step of a batch with an `expect` is the wait for it.
      if (trail.isMuted || (batch?.expected?.due && trail.expectOfLast(batch.expected.text))) return
      const kind = changes || args.file !== undefined ? 'change' : 'look'
      if (kind === 'change' || KEPT_LOOKS.includes(action.name)) trail.add({ what, kind, ...this.write(call, aim) })
    }
    try {
      const outcome = await run()
      keep(this.aimAfter(call, before, located, left))
      return outcome
    } catch (error) {
      if (!(error instanceof ToolError)) throw error
      this.aimAfter(call, before, located, left)
      if (call.optional && ABSENT.includes(error.code)) keep(before)
      else if (changes && gateway.dispatch !== 'not_sent' && !error.code.includes('TARGET'))
        trail.add({ what, kind: 'failed', problem: 'it was sent, but failed' })
      throw error
    }
  }

  /** Writes steps that have not been run, one after another. The first that names no window goes to `first`. */
  writer(first: WindowArgs): (call: StepCall) => Durable {
    let inherited: WindowArgs | undefined = first
    let isNamed = false
    return (call) => {
      const { action, args } = call
      const isWindowless =
        WINDOWLESS.includes(action.name) || args.until === 'window' || Object.keys(args).join() === 'delay_ms'
      const inherits = !isWindowless && !namesWindow(args) && args.element_index === undefined
      const placed = inherits && inherited ? { ...call, args: { ...args, ...inherited } } : call
      const aim =
        inherits && !inherited ? { ...this.aimOf(call), window: undefined, from: undefined } : this.aimOf(placed)
      // A later step that names no window may be meant for a dialog that is not open yet.
      const durable = inherits && isNamed ? this.write(call, { ...aim, window: undefined }) : this.write(placed, aim)
      const opens = action.name === 'launch' || args.until === 'window'
      if (opens) inherited = undefined
      else if (!inherits && !isWindowless) inherited = aim.window ? { window_id: aim.window.id } : undefined
      isNamed ||= opens || !isWindowless
      return durable
    }
  }

  /** By what the conversation knows, before the call is made. */
  private aimOf({ action, args }: StepCall): Aim {
    const { desktop } = this.memory
    const from = this.placeOf(args.element_index)
    const isAwaited =
      args.until === 'window' ? (args.window_id ?? args.pid) === undefined : Object.keys(args).join() === 'delay_ms'
    const window =
      WINDOWLESS.includes(action.name) || isAwaited
        ? undefined
        : (from?.scene.window ?? this.windowOf(action.name, args))
    const scene = from?.scene ?? (window && this.memory.baseline(window.id)?.scene)
    const named =
      scene && args.target !== undefined && holdsText(action.name, args) ? matchTarget(scene.elements, args.target) : []
    return {
      desktop: from?.scene.desktop ?? desktop,
      window,
      from: from ?? (scene && { scene }),
      to: this.placeOf(args.to_element_index),
      fields: [from?.element, ...named],
      isGuess: true,
    }
  }

  /** By what the call has found. It also takes note of names and passwords, as it must for every call. */
  private aimAfter(call: StepCall, before: Aim, located: readonly Located[], left: Element | undefined): Aim {
    const { action, args } = call
    const [first, second] = action.name === 'drag' ? located : located.slice(-1)
    const { place, options } = first ?? {}
    const known = before.window ? before : this.aimOf(call)
    const aim: Aim = place
      ? {
          desktop: place.scene.desktop,
          window: place.scene.window,
          from: place,
          to: second?.place,
          suits: options?.suits,
          // The field that `set_value` has left gets the keys that follow, wherever the focus is.
          fields: [
            place.element ?? (left?.window === place.scene.window.id && !place.point ? left : focusedIn(place.scene)),
          ],
          isGuess: false,
        }
      : known
    const app = args.app ?? this.batchApp
    if (aim.window && app !== undefined) this.noteName(aim.desktop, aim.window, app)
    if (place && holdsText(action.name, args) && aim.fields.some(isPasswordField)) this.trail.notePassword(args)
    return aim
  }

  private write(call: StepCall, aim: Aim): Durable {
    const { app, pid, window_id, element_index, to_element_index, to_window_id, ...rest } = call.args
    if (this.mayEnterPassword(call, aim)) return { problem: PASSWORD_PROBLEM }
    if (goesByPoint(call)) return { problem: 'it goes by coordinates; give it a target' }
    const toWindow = to_window_id ?? aim.to?.scene.window.id
    if (toWindow !== undefined && toWindow !== aim.window?.id) return { problem: 'it drags into another window' }

    const targets: Record<string, string> = {}
    const ends = [
      ['target', element_index, aim.from],
      ['to_target', to_element_index, aim.to],
    ] as const
    for (const [field, index, place] of ends) {
      if (index === undefined) continue
      if (!place?.element)
        return { problem: `element ${index} is not in the last view of its window; give it a target` }
      const { scene, element } = place
      const among = element.pixels ? scene.drawn : scene.elements
      const target = durableTarget(among, element, { suits: field === 'target' ? aim.suits : undefined })
      if (target === undefined || (element.pixels && matchTarget(scene.elements, target).length > 0))
        return { problem: `no name or path means just ${label(element)}` }
      targets[field] = target
    }
    const where = this.whereOf(call, aim, (rest.target ?? targets.target) !== undefined)
    if ('problem' in where) return where
    const optional = call.optional ? { optional: true } : {}
    const step: Step = {
      action: call.action.name,
      ...(where.app !== undefined && { app: where.app }),
      ...targets,
      ...rest,
      ...optional,
    }
    return { step, window: call.action.name === 'window' ? undefined : where.window }
  }

  /** The exe that a name stands for, where the conversation has used it or just one program has such a window. */
  programOf(app: string): string | undefined {
    const exes = new Set(windowsOfApp(this.memory.desktop, app).map(exeOf))
    return this.trail.programs.get(app) ?? (exes.size === 1 ? [...exes][0] || undefined : undefined)
  }

  private whereOf(
    { action, args }: StepCall,
    { desktop, window, isGuess }: Aim,
    hasTarget: boolean,
  ): { app: string | undefined; window?: number | undefined } | { problem: string } {
    const byId = args.pid ?? args.window_id
    if (!window) return byId === undefined ? { app: args.app } : { problem: 'its window is not known; give it an app' }
    if (isGuess && byId === undefined && args.app !== undefined && !this.names.has(window.id)) return { app: args.app }
    const main = mainWindowOf(desktop, window)
    // A dialog is reached through its owner, unless its own title will be the same tomorrow or nothing else tells it.
    const byOwner = window.title === '' || (hasTarget && action.name !== 'window' && !isSteady(window.title))
    const named = window.kind === 'popup' || byOwner ? main : window
    const app = durableApp(desktop, named, this.names.get(named.id))
    if (app === undefined) return { problem: `no name tells ${windowLabel(named)} from another window` }
    if (exeOf(named)) this.trail.programs.set(app, exeOf(named))
    return { app, window: isDialog(window) ? undefined : named.id }
  }

  private mayEnterPassword({ action, args }: StepCall, { from, fields, isGuess }: Aim): boolean {
    const isNamed = (args.target ?? args.element_index) !== undefined
    if (isNamed) this.isAtPassword = namesPassword(args.target) || fields.some(isPasswordField)
    if (!holdsText(action.name, args)) return false
    if (fields.some(isPasswordField) || this.trail.isPassword(args)) return true
    const isBlind =
      !isNamed && (isGuess || !fields.some((field) => field?.role === 'edit' || field?.role === 'document'))
    if (isNamed ? namesPassword(args.target) : isBlind && this.isAtPassword) return true
    // Tab and Enter take the rest of the text to other fields.
    const travels = (action.name === 'type' && /[\t\r\n]\S/.test(args.text ?? '')) || /\s/.test(args.key ?? '')
    const { elements = [], drawn = [] }: Partial<Scene> = from?.scene ?? {}
    return (isBlind || travels) && [...elements, ...drawn].some(isPasswordField)
  }

  private noteName(desktop: Desktop, window: WindowInfo, app: string): void {
    const named = [window, mainWindowOf(desktop, window)].find(({ id }) =>
      windowsOfApp(desktop, app).some((other) => other.id === id),
    )
    if (!named) return
    this.names.set(named.id, app)
    if (exeOf(named) && !this.trail.isMuted) this.trail.programs.set(app, exeOf(named))
  }

  private placeOf(index: number | undefined): Place | undefined {
    const known = index === undefined ? undefined : this.memory.indices.lookup(index)
    const scene = known && this.memory.baseline(known.window)?.scene
    return scene && { scene, element: elementAt(scene, known.index) }
  }

  private windowOf(action: string, args: Args): WindowInfo | undefined {
    try {
      const { window, beneath = window } = chooseWindow(this.memory, this.memory.desktop, args)
      return action === 'window' && (args.app ?? args.pid) !== undefined ? beneath : window
    } catch (error) {
      if (!(error instanceof ToolError)) throw error
      // A window that has closed is still known by its last reading.
      return namesWindow(args) ? this.memory.baseline(args.window_id ?? 0)?.scene.window : undefined
    }
  }
}

function isPasswordField(element: Element | undefined): boolean {
  return !!element && (is(element, 'password') || (element.role === 'edit' && namesPassword(element.name)))
}

function goesByPoint({ action, args: { x, to_x, path, region, space } }: StepCall): boolean {
  return (x ?? to_x ?? path) !== undefined || (region !== undefined && action.name !== 'window' && space !== 'relative')
}

/** With its own app closed, a routine's `Orders` would also fit a spreadsheet called "orders.csv". */
export function requireProgram(desktop: Desktop, app: string, { programs, chosen }: Pinned): void {
  const exe = Object.hasOwn(programs, app) ? programs[app] : undefined
  if (exe === undefined && app === chosen) return
  const isMeant = (window: WindowInfo): boolean =>
    exe === undefined
      ? window.kind !== 'normal' || isOfApp(window, app) || fold(window.title) === fold(app)
      : fold(exeOf(window)) === fold(exe)
  const strays = windowsOfApp(desktop, app).filter((window) => !isMeant(window))
  if (strays.length === 0) return
  const why = exe === undefined ? 'only in part' : `but is not ${word(exe)}, which the routine was saved for`
  throw new ToolError('APP_NOT_FOUND', `another window matches ${quote(app)} ${why}`, {
    next: `open the routine's app, or ${callStep({ action: 'windows' })} and run it with a window_id`,
    lines: strays.map((window) => windowLine(window)),
  })
}
