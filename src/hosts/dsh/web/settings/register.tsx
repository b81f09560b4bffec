import type { Translate } from '../../../../words/index.ts'
import type { PageContext } from '../dsh.ts'
import type { Services } from '../services.ts'
import { SettingsPage } from './page.tsx'
import { ProblemNotice } from './problems.tsx'

const SECTION_SLOT = 'settings.section'
/** Later versions of DSH also have a page for each installed plugin. */
const PLUGIN_PAGE_SLOT = 'plugins.bundle.config'
const NOTICE_SLOT = 'conversation.input.dock'
/** After DSH's own sections. */
const SECTION_ORDER = 60

/** `name` is the package's, which is also that of its words. */
export function addSettings(ctx: PageContext, services: Services, name: string): void {
  const page = ({ t }: { t: Translate }) => <SettingsPage services={services} t={t} />
  const notice = ({ t }: { t: Translate }) => <ProblemNotice store={services.settings} t={t} />
  const label = (): string => ctx.locale.bind(name)('settingsTitle')
  const section = { name: SECTION_SLOT, id: name, order: SECTION_ORDER, label, locale: name }
  ctx.slots.inject(SECTION_SLOT, () => ctx.slots.register(section, page))
  ctx.slots.inject(PLUGIN_PAGE_SLOT, () =>
    ctx.slots.register({ name: PLUGIN_PAGE_SLOT, key: name, locale: name }, page),
  )
  ctx.slots.inject(NOTICE_SLOT, () =>
    ctx.slots.register({ name: NOTICE_SLOT, id: `${name}-problems`, locale: name }, notice),
  )
}
