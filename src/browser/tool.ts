import { changesSomething, publishSchema } from '../core/action.ts'
import type { Outcome } from '../core/answer.ts'
import type { Setting } from '../core/consent/step-sentence.ts'
import type { CallScope, Handler, Job } from '../core/conversation.ts'
import { ToolError, unless } from '../core/errors.ts'
import { Gateway } from '../core/gateway.ts'
import { normalise, validate } from '../core/parse.ts'
import { pictureLimits } from '../core/picture-limits.ts'
import { reported } from '../core/report.ts'
import type { Durable, Trail } from '../core/trail.ts'
import { quote } from '../view/quote.ts'
import { withoutChanges } from './acting/changes.ts'
import { Surprises } from './acting/surprise.ts'
import type { BrowserCall, BrowserContext } from './actions/action.ts'
import { browserActions } from './actions/index.ts'
import { takePicture } from './actions/screenshot.ts'
import { resolveAliases } from './call/aliases.ts'
import { fields } from './call/fields.ts'
import type { BrowserPool } from './connection/pool.ts'
import { durableStep, recorded } from './find/durable.ts'
import { watchSite } from './find/whereabouts.ts'
import { browserSteps } from './prompts.ts'
import { Browsing, currentTab } from './scene/browsing.ts'
import { dialogLine } from './scene/view.ts'
import { addressOf, isOffLimits, originOf } from './sites.ts'

const NO_HELPER = ['HELPER_BUILD_FAILED', 'HELPER_BLOCKED', 'UNSUPPORTED_PLATFORM']
const DEAF_NOTE = 'note: the helper does not start, so the stop key does not work; tell the user'

export const browserParameters: Record<string, unknown> = publishSchema(browserActions, fields)

export function parseBrowserCall(raw: unknown): BrowserCall {
  return validate(normalise(raw, fields, resolveAliases), fields, browserActions)
}

/** The `browser` tool for one conversation. */
export class BrowserTool implements Handler {
  private readonly browsing = new Browsing()
  /** By the signal of the call whose steps they watch. */
  private readonly surprises = new WeakMap<AbortSignal, Surprises>()

  constructor(
    private readonly config: BrowserContext['config'],
    private readonly pool: BrowserPool,
    /** Whether a helper would be on a desktop that the user's keyboard reaches. */
    private readonly helperHearsUser: boolean,
    private readonly trail: Trail,
  ) {}

  parse(raw: unknown): Job {
    if (this.config.browser === 'off')
      throw new ToolError('BROWSER_UNAVAILABLE', 'the browser tool is off', {
        next: 'ask the user to set the browser config to isolated, user or ask',
      })
    const call = parseBrowserCall(raw)
    return { call, perform: (scope) => this.listenAndPerform(scope, call) }
  }

  /** The call as a step of a routine, which holds in a later visit too. */
  durableStep(scope: CallScope, call: BrowserCall & { readonly optional: boolean }): Promise<Durable> {
    return durableStep(this.contextOf(scope), call)
  }

  /** The origin of the current tab. */
  site(): string {
    return originOf(addressOf(currentTab(this.browsing)))
  }

  /** Only a running helper hears the stop key. Where none can be started, the browser still works, and says so. */
  private async listenAndPerform(scope: CallScope, call: BrowserCall): Promise<Outcome> {
    const mustStart = this.helperHearsUser && !scope.link.helper.running
    const deaf = mustStart && !(await unless(NO_HELPER, new Gateway(scope.link).ask('conditions', { windows: [] })))
    const outcome = await (scope.pass ? this.performStep(scope, call) : this.performAlone(scope, call))
    return deaf && changesSomething(call) ? { ...outcome, lines: [...outcome.lines, DEAF_NOTE] } : outcome
  }

  private async performAlone(scope: CallScope, call: BrowserCall): Promise<Outcome> {
    const context = this.contextOf(scope)
    const outcome = await reported(scope, 'call', call, watchSite(this.browsing, call), () => perform(context, call))
    const wantsPicture = changesSomething(call) && context.config.screenshotAfterAction && context.acceptsImages
    return wantsPicture ? withPicture(context, outcome) : outcome
  }

  /** One of the steps of a batch, a routine or a row. */
  private async performStep(scope: CallScope, call: BrowserCall): Promise<Outcome> {
    const context = { ...this.contextOf(scope), step: { row: scope.pass?.row } }
    const surprises = this.surprisesIn(scope)
    const changes = changesSomething(call)
    const outcome = await reported(scope, 'step', call, watchSite(this.browsing, call), () =>
      perform(context, call, surprises),
    )
    surprises.foreseen =
      call.args.expect !== undefined || (!changes && (surprises.foreseen || call.action.name === 'wait'))
    const isQuiet = scope.pass?.tellsChange === false && (changes || call.action.name === 'wait')
    return isQuiet ? { ...outcome, lines: withoutChanges(outcome.lines) } : outcome
  }

  /** After a row: a dialog that is left standing, and that the next row's `opening` step does not work in, may be this row's refusal. */
  async requireNoSurprise(scope: CallScope, opening: unknown): Promise<void> {
    const { action, args } = parseBrowserCall(opening)
    const context = this.contextOf(scope)
    await this.surprisesIn(scope)
      .admit(context, action.name, args)
      .catch((error) => Promise.reject(worded(context, error, true)))
  }

  private surprisesIn({ link: { signal } }: CallScope): Surprises {
    const surprises = this.surprises.get(signal) ?? new Surprises()
    this.surprises.set(signal, surprises)
    return surprises
  }

  private contextOf(scope: CallScope): BrowserContext {
    const { host, timer, link, files } = scope
    const { config, pool, browsing } = this
    const { signal, secrets, permission, stop } = link
    return {
      ...{ config, pool, browsing, timer, signal, secrets, permission, stop, files },
      trail: this.trail,
      choose: host.choose,
      hostPort: host.hostPort ?? inheritedPort(),
      acceptsImages: host.acceptsImages ?? true,
      pictureLimits: pictureLimits(config.maxPicturePixels, host.pictureLimits),
      notes: [],
      progress: { dispatch: 'not_sent' },
      performStep: (step) => this.performStep(scope, step),
      requireNoUserStop: async () => (link.helper.running ? new Gateway(link).requireNoUserStop() : undefined),
    }
  }
}

/** For a question to the user. */
function settingOf({ browsing: { tab, refs }, secrets }: BrowserContext): Setting {
  const site = tab && quote(secrets.hideIn(originOf(addressOf(tab))))
  return {
    within: (step, t) => (site ? t('doingAtSite', { step, site }) : t('doingInBrowser', { step })),
    nameOfElement: (ref) => secrets.hideIn(refs.get(ref)?.node.name),
  }
}

/** Every call and every step of the browser tool runs through here. */
async function perform(context: BrowserContext, call: BrowserCall, surprises?: Surprises): Promise<Outcome> {
  const changes = changesSomething(call)
  try {
    if (changes) context.stop.requireNone()
    if (changes) await context.requireNoUserStop()
    await context.permission.requireAction(call.action.name, call.args, changes, () => settingOf(context))
    if (changes && surprises) context.notes.push(...(await surprises.admit(context, call.action.name, call.args)))
    const outcome = await recorded(context, call, changes, () => call.action.run(context, call.args))
    return { ...outcome, lines: outcome.lines.toSpliced(1, 0, ...notesOf(context)) }
  } catch (error) {
    throw worded(context, error, changes)
  }
}

function worded(context: BrowserContext, error: unknown, changes: boolean): unknown {
  if (!(error instanceof ToolError)) return error
  const { next, dispatch, lines = [] } = error.details
  const dialog = error.code === 'MODAL_BLOCKED' ? blockingDialog(context) : []
  return error.with({
    next: next ?? browserSteps[error.code],
    dispatch: changes ? (dispatch ?? context.progress.dispatch) : undefined,
    lines: [...dialog.filter((line) => !lines.includes(line)), ...lines, ...notesOf(context)],
  })
}

function notesOf({ notes, browsing, secrets }: BrowserContext): string[] {
  return [...new Set(notes), ...browsing.inbox.notes(secrets)]
}

function blockingDialog(context: BrowserContext): string[] {
  const { tab } = context.browsing
  return tab?.dialog && !isOffLimits(context, addressOf(tab)) ? [dialogLine(context.secrets, tab.dialog)] : []
}

/** The action has happened, so no failure here may hide its answer. */
async function withPicture(context: BrowserContext, outcome: Outcome): Promise<Outcome> {
  try {
    const { lines, image } = await takePicture(context, {})
    return { lines: [...outcome.lines, ...lines], image }
  } catch (error) {
    if (error instanceof ToolError) return outcome
    throw error
  }
}

/** DSH gives the address of its page to the commands that it runs. */
function inheritedPort(): number | undefined {
  const address = process.env.DSH_WEB_URL ?? ''
  return URL.canParse(address) ? Number(new URL(address).port || 80) : undefined
}
