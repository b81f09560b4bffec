import { failure } from '../core/answer.ts'
import type { Answer } from '../core/api.ts'
import { quotePath } from '../core/files.ts'
import type { Adjustable } from './combine.ts'
import type { Settings } from './settings.ts'

/** A run over rows may last for hours, and must hear of a restriction that another process stores meanwhile. */
const REFRESH_MS = 1000
const PAGE = "DSH's Settings > Computer use"

/** Answers a call under the settings as they are now. */
export async function underSettings<Result extends Answer>(
  settings: Settings<Adjustable>,
  answer: () => Promise<Result>,
): Promise<Result | Answer> {
  settings.refresh()
  if (settings.damage) {
    const { path, cause } = settings.damage
    // Running without it could drop a restriction.
    return failure('INVALID_ARGUMENT', `the user's settings in ${quotePath(path)} cannot be used: ${cause}`, {
      next: `ask the user to open ${PAGE}; no call works until then; leave the file alone`,
    })
  }
  const timer = setInterval(() => settings.refresh(), REFRESH_MS).unref()
  const result = await answer().finally(() => clearInterval(timer))
  return mayBeCause(settings, result)
    ? { ...result, text: `${result.text}\nnote: the user has set limits in ${PAGE}, which hold beside the config` }
    : result
}

function mayBeCause({ stored, config, base }: Settings<Adjustable>, { code }: Answer): boolean {
  if (code === 'BROWSER_UNAVAILABLE') return config.browser === 'off' && base.browser !== 'off'
  return code === 'APP_DENIED' && (stored.readOnly || stored.denyApps.length > 0)
}
