import * as z from 'zod'
import { stopConfig } from '../../../core/stop.ts'
import { isInterpreter } from '../../../desktop/profiles/interpreters.ts'
import type { Config } from '../../../index.ts'
import type { AppChoice } from '../../../settings/app-choices.ts'
import { changeSchema, type Widening } from '../../../settings/change.ts'
import { isWider, modesUpTo } from '../../../settings/combine.ts'
import type { ChangeOutcome, Settings } from '../../../settings/settings.ts'
import { stopKeys } from '../../../settings/stored.ts'
import { oneLine } from '../../../view/quote.ts'
import type { Translate } from '../../../words/index.ts'
import type { Handlers } from '../page.ts'
import type { AppList, Change, Decision, Sentence, SettingsView } from '../web/settings/contract.ts'
import { appLabel, BROWSER_MODES, keyCaps } from '../web/settings/labels.ts'
import { type Confirm, DECLINED, OVERTAKEN } from './confirm.ts'

export interface AccessSetup {
  readonly settings: Settings<Config>
  /** What is wrong with the config. */
  readonly problems: () => readonly Sentence[]
  readonly listApps: (signal: AbortSignal) => Promise<AppChoice[]>
  readonly confirm: Confirm
  readonly t: Translate
}

const DECISIONS: Record<ChangeOutcome, Decision> = {
  saved: {},
  declined: DECLINED,
  overtaken: OVERTAKEN,
  damaged: { refusal: { label: 'settingsNotSaved' } },
}

const nothing = z.strictObject({})

/** The lists, read-only, the browser's mode and the keys. */
export function accessEndpoints({
  settings,
  problems,
  listApps,
  confirm,
  t,
}: AccessSetup): Handlers<'settings' | 'changeSetting' | 'setSettingsAside' | 'appChoices'> {
  let knownApps: readonly AppChoice[] = []
  return {
    settings: { schema: nothing, answer: async () => viewOf(settings, problems()) },
    changeSetting: {
      schema: changeSchema,
      async answer(change, signal) {
        const refusal = refusalOf(change, settings)
        if (refusal) return { refusal }
        const outcome = await settings.change(change, (widenings) =>
          confirm(widenings.map((widening) => questionOf(widening, knownApps, t)).join('\n\n'), signal),
        )
        return DECISIONS[outcome]
      },
    },
    setSettingsAside: {
      schema: nothing,
      answer: async (_, signal) => DECISIONS[await settings.setAside(() => confirm(t('askSetAside'), signal))],
    },
    appChoices: {
      schema: nothing,
      async answer(_, signal) {
        knownApps = await listApps(signal)
        return { apps: knownApps }
      },
    },
  }
}

function viewOf(settings: Settings<Config>, problems: readonly Sentence[]): SettingsView {
  settings.refresh()
  const { base, config, stored, damage, leeway } = settings
  const listOf = (list: AppList): SettingsView['lists'][AppList] => [
    ...base[list].map((app) => ({ app, fromConfig: true })),
    ...stored[list].map((app) => ({ app, fromConfig: false })),
  ]
  const unusable: Sentence[] = damage
    ? [{ label: damage.isNewer ? 'settingsNewer' : 'settingsDamaged', blanks: { path: damage.path } }]
    : []
  const { stopKey, resumeKey } = config
  const hasOwnKeys = (['stopKey', 'resumeKey'] as const).some((key) => base[key] !== stopConfig[key].parse(undefined))
  return {
    problems: [...problems, ...unusable],
    damaged: damage !== undefined,
    lists: { allowApps: listOf('allowApps'), denyApps: listOf('denyApps') },
    readOnly: { on: config.readOnly, fromConfig: base.readOnly },
    browser: { mode: config.browser, choices: modesUpTo(leeway?.widestBrowser ?? base.browser) },
    keys: { stopKey, resumeKey, fromConfig: hasOwnKeys && !stored.keys },
  }
}

/** For a change that would be saved and yet not hold. */
function refusalOf(change: Change, { base, leeway }: Settings<Config>): Sentence | undefined {
  if (change.kind === 'keys' && !stopKeys.safeParse(change.keys).success) return { label: 'keysUnfit' }
  const isBarred =
    (change.kind === 'readOnly' && !change.on && base.readOnly) ||
    (change.kind === 'browser' && isWider(change.mode, leeway?.widestBrowser ?? base.browser))
  return isBarred ? { label: 'settingsBarred' } : undefined
}

function questionOf(widening: Widening, apps: readonly AppChoice[], t: Translate): string {
  switch (widening.kind) {
    case 'allow': {
      const app = oneLine(appLabel(widening.app, apps, t))
      return t('askAllowApp', { app: isInterpreter(widening.app) ? t('askAllowInterpreter', { app }) : app })
    }
    case 'undeny':
      return t('askUndenyApp', { app: oneLine(appLabel(widening.app, apps, t)) })
    case 'write':
      return t('askEndReadOnly')
    case 'browser':
      return t('askBrowserMode', { mode: t(BROWSER_MODES[widening.mode]) })
    case 'keys':
      return t('askStopKeys', { stop: keyCaps(widening.keys.stopKey), resume: keyCaps(widening.keys.resumeKey) })
  }
}
