import type { Translate } from '../../../words/index.ts'
import type { ConversationService } from './dsh.ts'
import type { AskHost } from './host.ts'
import type { SettingsStore } from './settings/store.ts'
import type { StatusFeed } from './status.ts'

export interface Services {
  readonly ask: AskHost
  readonly feed: StatusFeed
  readonly settings: SettingsStore
  readonly conversation: ConversationService
}

/** What each of our views gets besides its slot's own props. DSH supplies `t`, in the user's language. */
export interface ViewProps {
  readonly services: Services
  readonly t: Translate
}
