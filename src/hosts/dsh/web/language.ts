import { languageOf } from '../../../words/language.ts'
import type { PageContext } from './dsh.ts'
import { type AskHost, withRetries } from './host.ts'

/** Keeps the host half told of the page's language, for its questions and its windows on the screen. */
export function reportLanguage(ctx: PageContext, ask: AskHost): void {
  const unloaded = new AbortController()
  const current = () => languageOf(ctx.locale.getSnapshot().active)
  const tell = async (): Promise<void> => {
    const language = current()
    await ask('language', { language }, unloaded.signal)
    // A report of the newer language may have overtaken this one.
    if (language !== current()) await tell()
  }
  const report = (): void => void withRetries(tell, unloaded.signal)
  ctx.effect(() => () => unloaded.abort())
  ctx.on('locale/change', report)
  // A DSH that has restarted has forgotten it.
  ctx.on('connection/reset', report)
  report()
}
