import type { Context } from '@deepseek-ai/cordis'
import type { Computer, Config } from '../../../index.ts'
import type { Settings } from '../../../settings/settings.ts'
import type { Page } from '../page.ts'
import type { Sentence } from '../web/settings/contract.ts'
import { accessEndpoints } from './access-endpoints.ts'
import type { Confirm } from './confirm.ts'
import { Health } from './health-endpoint.ts'
import { type RoutineSetup, routineEndpoints } from './routine-endpoints.ts'

export interface SettingsSetup {
  readonly computer: Computer
  readonly settings: Settings<Config>
  readonly dataDir: string
  readonly problems: () => readonly Sentence[]
  /** Why the config is invalid, if it is. */
  readonly cause: string | undefined
}

/** Answers the settings page. */
export function serveSettings(ctx: Context, page: Page, setup: SettingsSetup): void {
  const { computer, settings, dataDir, problems, cause } = setup
  const { t } = page
  const confirm: Confirm = (question, signal) => computer.userControls.confirm(question, page.language, signal)
  const run: RoutineSetup['run'] = (routine, call, context) =>
    computer.runRoutine(routine, call, { ...context, language: page.language, hostPort: ctx.get('webServer')?.port })
  const health = new Health({ config: settings.config, dataDir, cause })
  ctx.effect(() => () => health.dispose())
  page.serve(accessEndpoints({ settings, problems, confirm, t, listApps: (signal) => computer.listApps(signal) }))
  page.serve(routineEndpoints({ dataDir, confirm, t, run: cause === undefined ? run : undefined }))
  page.serve(health.endpoints)
}
