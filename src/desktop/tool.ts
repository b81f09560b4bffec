import { changesSomething, publishSchema } from '../core/action.ts'
import type { Outcome } from '../core/answer.ts'
import { withoutNotSent } from '../core/answer.ts'
import type { Setting } from '../core/consent/step-sentence.ts'
import type { CallScope, Handler, Job } from '../core/conversation.ts'
import { ToolError, unless } from '../core/errors.ts'
import { Gateway } from '../core/gateway.ts'
import { normalise, validate } from '../core/parse.ts'
import { pictureLimits } from '../core/picture-limits.ts'
import { reported } from '../core/report.ts'
import type { Durable, Trail } from '../core/trail.ts'
import type { Look } from '../helper/methods.ts'
import type { WindowInfo } from '../helper/protocol.ts'
import type { Runtime } from '../helper/runtime.ts'
import { MAX_WINDOWS } from '../view/identity.ts'
import { RecentMap } from '../view/recent.ts'
import { findWindow } from '../view/windows.ts'
import type { Call, Context } from './actions/action.ts'
import { actions } from './actions/index.ts'
import { withPicture } from './actions/observe.ts'
import type { RoutineArgs } from './actions/routine.ts'
import { routine } from './actions/routine.ts'
import { Actor } from './actor.ts'
import { resolveAliases } from './call/aliases.ts'
import type { WindowArgs } from './call/fields.ts'
import { fields } from './call/fields.ts'
import type { DesktopConfig } from './config.ts'
import { DrawnSearch } from './find/drawn.ts'
import type { StepCall } from './find/durable.ts'
import { DurableSteps, requireProgram } from './find/durable.ts'
import { Finder } from './find/finder.ts'
import { PictureCheck } from './find/picture-check.ts'
import { TreeSearch } from './find/target.ts'
import { watchWhereabouts } from './find/whereabouts.ts'
import { chooseWindow, fitsCall, namesWindow } from './find/window.ts'
import { appAndWindow, subjectOfWindow } from './permit.ts'
import { Camera } from './pixels/camera.ts'
import { DrawnReader } from './pixels/drawn-reader.ts'
import type { Ocr } from './pixels/ocr/index.ts'
import type { Places } from './pixels/places.ts'
import type { TextSource } from './pixels/secret-cover.ts'
import { SecretCover } from './pixels/secret-cover.ts'
import type { BatchLog } from './read/memory.ts'
import { Memory } from './read/memory.ts'
import { Reader } from './read/reader.ts'
import { DeskReturn } from './send/desk-return.ts'
import { afterAction } from './send/hand-back.ts'
import { LateBindings } from './send/late-bindings.ts'
import { Sender } from './send/sender.ts'
import { Crashes } from './verify/crashes.ts'
import { Outcomes } from './verify/outcome.ts'
import { Reporter } from './verify/reporter.ts'
import { ScreenText } from './verify/screen-text.ts'
import { Observer } from './verify/snapshot.ts'
import { Verifier } from './verify/verifier.ts'

export const toolParameters: Record<string, unknown> = publishSchema(actions, fields)

/** What all conversations share. */
export interface DesktopSetup {
  readonly config: DesktopConfig
  readonly runtime: Runtime
  readonly ocr: Ocr
  readonly places: Places
}

export function parseDesktopCall(raw: unknown): Call {
  return validate(normalise(raw, fields, resolveAliases), fields, actions)
}

function opensApp({ action, args }: Call): boolean {
  return (args.steps?.[0]?.action ?? action.name) === 'launch'
}

/** The `computer` tool for one conversation. */
export class DesktopTool implements Handler {
  private readonly memory = new Memory()
  private readonly deskReturn = new DeskReturn(this.memory)
  private readonly lastOcr: TextSource['last'] = {}
  private readonly viewed = new RecentMap<number, true>(MAX_WINDOWS)
  private readonly durable: DurableSteps

  constructor(
    private readonly setup: DesktopSetup,
    private readonly trail: Trail,
    private readonly performRoutine: (scope: CallScope, args: RoutineArgs) => Promise<Outcome>,
  ) {
    this.durable = new DurableSteps(this.memory, trail)
  }

  parse(raw: unknown): Job {
    const call = parseDesktopCall(raw)
    return { call, perform: (scope) => this.performAndReport(scope, call) }
  }

  /** The window that a call with these fields would mean, beneath any dialog. */
  async windowOf(scope: CallScope, args: WindowArgs): Promise<WindowInfo> {
    await this.requirePinned(scope, args)
    const { window, beneath = window } = chooseWindow(this.memory, await this.readerOf(scope).desktop(), args)
    return beneath
  }

  /** Reads the windows that steps name, to know their programs and password fields. It asks the user nothing. */
  async survey(scope: CallScope, named: readonly WindowArgs[]): Promise<void> {
    const reader = this.readerOf(scope)
    const desktop = await reader.desktop()
    const unread = desktop.windows.filter(
      (window) =>
        !this.memory.baseline(window.id) &&
        named.some((args) => namesWindow(args) && fitsCall(desktop, window, args)) &&
        scope.link.permission.allows(subjectOfWindow(window)),
    )
    for (const window of unread) {
      const scene = await unless(['WINDOW_NOT_FOUND', 'TIMEOUT', 'ELEVATED_TARGET'], reader.scene(desktop, window))
      if (scene) this.memory.completeBaseline(scene)
    }
  }

  stepWriter(first: WindowArgs): (call: StepCall) => Durable {
    return this.durable.writer(first)
  }

  programOf(app: string): string | undefined {
    return this.durable.programOf(app)
  }

  /** The window whose view the last call gave, if that was the conversation's first. */
  takeFirstView(action: string): WindowInfo | undefined {
    const { inUse, told } = this.memory.timeline
    if (!inUse || this.viewed.has(inUse.id)) return undefined
    if (action !== 'observe' && !(told.has(inUse.id) && this.memory.baseline(inUse.id)?.shown)) return undefined
    this.viewed.set(inUse.id, true)
    return inUse
  }

  private readingContextOf(scope: CallScope): Context {
    return this.contextOf(scope, parseDesktopCall({ action: 'windows' }), undefined)
  }

  private readerOf(scope: CallScope): Reader {
    return this.readingContextOf(scope).reader
  }

  private async requirePinned(scope: CallScope, { app, window_id }: WindowArgs): Promise<void> {
    const { pinned } = this.trail
    if (pinned && app !== undefined && window_id === undefined)
      requireProgram(await this.readerOf(scope).desktop(), app, pinned)
  }

  private performAndReport(scope: CallScope, call: Call, batch?: BatchLog): Promise<Outcome> {
    const place = watchWhereabouts(this.memory, call.args)
    if (batch || scope.pass) return reported(scope, 'step', call, place, () => this.perform(scope, call, batch))
    return reported(scope, 'call', call, place, async () => {
      const outcome = await this.perform(scope, call)
      return this.deskReturn.complete(scope.link.lease, this.readingContextOf(scope), outcome)
    })
  }

  /** Every call and every step of a batch runs through here. */
  private async perform(scope: CallScope, call: Call, batch?: BatchLog): Promise<Outcome> {
    const changes = changesSomething(call)
    const context = this.contextOf(scope, call, batch)
    const { gateway, permission, sender, finder, stop, config, crashes } = context
    const { lease } = scope.link
    if (!batch) this.memory.timeline.startCall()
    const notes = (): string[] => [...new Set([...sender.detours, ...finder.remarks])].map((note) => `note: ${note}`)
    try {
      if (changes) stop.requireNone()
      // A run has asked once, for all of its batches.
      if (batch || !scope.pass)
        await permission.requireAction(call.action.name, call.args, changes, () => this.settingOf(gateway, call))
      const run = (): Promise<Outcome> => call.action.run(context, call.args)
      // Each step of a routine comes through here by itself.
      if (call.action === routine) return await run()
      if (!opensApp(call)) await this.requirePinned(scope, call.args)
      const { lines, image } = await this.durable.recorded(call, changes, context, () => crashes.guard(call, run))
      if (changes && call.action.name !== 'batch')
        lease.handBack = afterAction(lease.handBack, call.action.name, call.args)
      const outcome = { lines: [...(gateway.adjusted ? withoutNotSent(lines) : lines), ...notes()], image }
      return changes && config.screenshotAfterAction && !batch && !scope.pass
        ? await withPicture(context, outcome)
        : outcome
    } catch (error) {
      if (!(error instanceof ToolError)) throw error
      const { dispatch = changes ? gateway.dispatch : undefined, lines = [] } = error.details
      const isBlocked = error.code === 'MODAL_BLOCKED' && !['batch', 'routine'].includes(call.action.name)
      const question = isBlocked ? await context.reporter.restOfLastQuestion() : []
      // A batch works this out over all its steps.
      const isUntrue = dispatch === 'not_sent' && gateway.adjusted && !batch
      throw error.with({ dispatch: isUntrue ? 'possibly_sent' : dispatch, lines: [...lines, ...question, ...notes()] })
    } finally {
      if (!batch && changes) this.deskReturn.prepare(lease)
    }
  }

  /** For a question to the user. */
  private async settingOf(gateway: Gateway, { action, args }: Call): Promise<Setting> {
    const { indices } = this.memory
    const nameOfElement = (index: number): string | undefined => indices.lookup(index)?.name
    if (['launch', 'clipboard', 'apps', 'windows', 'status'].includes(action.name)) return { nameOfElement }
    const window_id = indices.lookup(args.element_index ?? -1)?.window
    const window = await unless(
      ['WINDOW_NOT_FOUND', 'AMBIGUOUS_APP', 'APP_NOT_FOUND', 'INVALID_ARGUMENT'],
      gateway
        .ask('windows', {})
        .then((desktop) => findWindow(desktop, window_id) ?? chooseWindow(this.memory, desktop, args).window),
    )
    return { nameOfElement, within: window && ((step, t) => t('doingIn', { step, window: appAndWindow(window) })) }
  }

  private contextOf(scope: CallScope, { action, args }: Call, batch: BatchLog | undefined): Context {
    const { config, runtime, ocr, places } = this.setup
    const { timer, link, host, files } = scope
    const { permission, secrets, stop, signal } = link
    const { acceptsImages = true, hostModel, credentials } = host
    const { memory } = this
    const gateway = new Gateway(link, {
      changes: changesSomething({ action, args }),
      background: args.background,
      takesInput: action.takesInput,
      yieldsToTyping: !['clipboard', 'batch', 'routine'].includes(action.name),
      readable: memory.readable,
      onChange() {
        memory.timeline.noteSending()
        if (batch) batch.settled = undefined
      },
    })
    const look: Look = gateway.ask
    const reader = new Reader(look, memory, permission, config, timer)
    const cover = new SecretCover(look, reader, memory, permission, secrets, { ocr, last: this.lastOcr }, signal)
    const camera = new Camera(look, reader, memory, permission, cover, config, {
      acceptsImages,
      background: gateway.background,
      picture: pictureLimits(config.maxPicturePixels, host.pictureLimits),
    })
    const vision = { models: config.visionModels, hostModel, credentials }
    const drawn = new DrawnReader(look, camera, memory, cover, vision, signal)
    const observer = new Observer(reader, camera, drawn, permission)
    const screenText = new ScreenText(reader, camera, drawn, memory.timeline)
    const crashes = new Crashes(look, reader, memory)
    const reporter = new Reporter(drawn, screenText, memory, timer, config.maxNodes)
    const inPixels = new DrawnSearch(camera, drawn, memory, timer, config.rememberTargets ? places : undefined)
    const finder = new Finder(new TreeSearch(look, reader, timer), inPixels, reader, memory, acceptsImages, batch)
    const sender = new Sender(gateway, finder, reader, memory, timer, config, new PictureCheck(camera, memory), batch)
    const entered = ['type', 'paste', 'set_value'].includes(action.name) ? (args.text ?? args.value) : undefined
    const verifier = new Verifier(observer, screenText, reader, camera, memory, timer, batch, entered?.toString())
    const lateBindings = new LateBindings(reader, timer, batch, config.bindingDelayMs)
    const actor = new Actor(finder, sender, verifier, new Outcomes(reporter, batch), memory, batch, lateBindings)
    return {
      ...{ actor, sender, finder, reporter, observer, drawn, camera, reader, gateway },
      ...{ memory, permission, secrets, stop, timer, config, runtime, batch, screenText, crashes, files },
      pass: scope.pass,
      performRoutine: (given) => this.performRoutine(scope, given),
      performStep: (step, log) => this.performAndReport(scope, step, log),
    }
  }
}
