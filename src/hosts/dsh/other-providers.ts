// DSH has one slot for a provider of computer use, and one for browser use. A provider that finds its slot taken fails
// to load, and the user may turn one on at any time. So we take neither, which costs nothing: a slot is only a name.

import type { Context } from '@deepseek-ai/cordis'
import * as z from 'zod'
import type { Page } from './page.ts'
import { warn } from './services.ts'
import type { OtherProvider } from './web/contract.ts'

interface Slot {
  readonly providerName: string | undefined
}

declare module '@deepseek-ai/cordis' {
  interface Context {
    computerUse: Slot
    browserUse: Slot
  }
}

const JOBS = { computerUse: 'computer use', browserUse: 'browser use' } as const

/** Tells the user of a provider that does the same job as a tool of ours, and that our rules do not bind. */
export function reportOtherProviders(ctx: Context, page: Page, offersBrowser: () => boolean): void {
  const find = (): OtherProvider[] =>
    (['computerUse', 'browserUse'] as const).flatMap((slot) => {
      const name = ctx.get(slot)?.providerName
      return name === undefined || (slot === 'browserUse' && !offersBrowser()) ? [] : { slot, name }
    })
  page.serve<'otherProviders'>({
    otherProviders: { schema: z.strictObject({}), answer: async () => ({ providers: find() }) },
  })

  const warned = new Set<string>()
  const warnOnce = (): void => {
    for (const { slot, name } of find()) {
      const warning = `"${name}" also provides ${JOBS[slot]}, and the approvals, lists and stop key of this plugin do not hold for it. Turn one of the two off.`
      if (!warned.has(warning)) warn(ctx, warning)
      warned.add(warning)
    }
  }
  // A slot gives no notice, but a provider that has taken one then registers its tools.
  ctx.on('tools/change', warnOnce)
  warnOnce()
}
