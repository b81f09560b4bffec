import * as z from 'zod'
import type { Handlers } from './page.ts'
import type { StopKeyNames } from './web/card/stop-keys.ts'

/** Lets a card name the keys that do the same as its buttons. */
export function stopKeysEndpoint(config: StopKeyNames): Handlers<'stopKeys'> {
  return {
    stopKeys: {
      schema: z.strictObject({}),
      answer: async () => ({ stopKey: config.stopKey, resumeKey: config.resumeKey }),
    },
  }
}
