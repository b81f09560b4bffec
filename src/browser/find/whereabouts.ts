import type { Whereabouts } from '../../core/report.ts'
import type { Browsing } from '../scene/browsing.ts'
import { addressOf } from '../sites.ts'

/** These are about the site at which they end. A click is about the one on which it was made, wherever it leads. */
const ARRIVALS = ['navigate', 'tabs', 'batch']

/** Call it before a step. Afterwards the result names the site that the step worked on. */
export function watchSite(
  browsing: Browsing,
  { action }: { readonly action: { readonly name: string } },
): () => Whereabouts | undefined {
  const before = siteOf(browsing)
  return () => (ARRIVALS.includes(action.name) ? siteOf(browsing) : before)
}

function siteOf({ tab }: Browsing): Whereabouts | undefined {
  const address = tab ? addressOf(tab) : ''
  const name = URL.canParse(address) ? new URL(address).host : ''
  return name ? { name } : undefined
}
