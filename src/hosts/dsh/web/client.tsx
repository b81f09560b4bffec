// The entry of the half that runs in DSH's page.

import { dictionaries, type Translate } from '../../../words/index.ts'
import accessStyles from './access/access.css'
import buttonStyles from './button/button.css'
import { Toolbar } from './button/toolbar.tsx'
import cardStyles from './card/card.css'
import { CallCard } from './card/card.tsx'
import type { PageContext } from './dsh.ts'
import { connectToHost, withRetries } from './host.ts'
import { reportLanguage } from './language.ts'
import providerStyles from './other-providers.css'
import { OtherProviders } from './other-providers.tsx'
import type { Services } from './services.ts'
import { addSettings } from './settings/register.tsx'
import settingsStyles from './settings/settings.css'
import { SettingsStore } from './settings/store.ts'
import { StatusFeed } from './status.ts'
import {
  type GivenToolbarProps,
  type GivenToolViewProps,
  useToolbarProps,
  useToolViewProps,
  withModelDirectories,
} from './versions.ts'

const NAME = 'dsh-computer'
const TOOLBAR_SLOT = 'conversation.input.right'
const DOCK_SLOT = 'conversation.input.dock'
const CARD_SLOT = 'tool.call.toolview'

export const inject = ['slots', 'conversation', 'connection', 'locale']

export function apply(ctx: PageContext): void {
  // The host half answers only a browser on its own PC.
  if (!ctx.connection.isLoopback) return
  const ask = connectToHost(ctx.connection.rpc)
  const settings = new SettingsStore(ask)
  const services: Services = { ask, feed: new StatusFeed(ask), settings, conversation: ctx.conversation }
  ctx.effect(() => ctx.locale.register(NAME, dictionaries))
  ctx.effect(addStyles)
  reportLanguage(ctx, ask)
  let carded: readonly string[] = []
  const addCards = ({ names }: { names: readonly string[] }): void => {
    const added = names.filter((name) => !carded.includes(name))
    carded = [...carded, ...added]
    for (const name of added) addCard(ctx, services, name, () => carded)
  }
  ctx.effect(() => {
    const unloaded = new AbortController()
    // DSH loads this half also when the config has turned the other off. Then nothing answers, and nothing is shown.
    void withRetries(() => ask('tools', {}, unloaded.signal), unloaded.signal).then((tools) => {
      if (tools === undefined) return
      addCards(tools)
      // The settings can turn the browser tool on.
      ctx.effect(() => settings.subscribe(() => void ask('tools', {}, unloaded.signal).then(addCards, () => {})))
      addSettings(ctx, services, NAME)
      withModelDirectories(ctx, (child) => addButton(child, services))
      addProviderNotice(ctx, services)
    })
    return () => unloaded.abort()
  })
}

function addStyles(): () => void {
  const style = document.createElement('style')
  style.dataset.plugin = NAME
  style.textContent = providerStyles + buttonStyles + cardStyles + accessStyles + settingsStyles
  document.head.append(style)
  return () => style.remove()
}

function addCard(ctx: PageContext, services: Services, toolName: string, toolNames: () => readonly string[]): void {
  const View = (props: GivenToolViewProps & { t: Translate }) => (
    <CallCard {...useToolViewProps(props, services)} t={props.t} toolNames={toolNames()} />
  )
  ctx.slots.inject(CARD_SLOT, () => ctx.slots.register({ name: CARD_SLOT, key: toolName, locale: NAME }, View))
}

function addButton(ctx: PageContext, services: Services): void {
  const View = (props: GivenToolbarProps & { t: Translate }) => (
    <Toolbar
      key={props.sessionId}
      {...useToolbarProps(props, services.conversation)}
      t={props.t}
      services={services}
      models={ctx.modelDirectories.directoryFor(props.sessionId).store}
    />
  )
  ctx.slots.inject(TOOLBAR_SLOT, () => ctx.slots.register({ name: TOOLBAR_SLOT, id: NAME, locale: NAME }, View))
}

function addProviderNotice(ctx: PageContext, services: Services): void {
  const View = ({ t }: { t: Translate }) => <OtherProviders services={services} t={t} />
  ctx.slots.inject(DOCK_SLOT, () =>
    ctx.slots.register({ name: DOCK_SLOT, id: `${NAME}-providers`, locale: NAME }, View),
  )
}
