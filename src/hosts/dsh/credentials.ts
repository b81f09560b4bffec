import type { Context } from '@deepseek-ai/cordis'
import type { CredentialStore } from '../../core/api.ts'

declare module '@deepseek-ai/cordis' {
  interface Context {
    /** Holds keys under the names of environment variables. A value may change between two calls. */
    credentials: { resolve(name: string): Promise<{ readonly value: string } | undefined> }
  }
}

/** DSH keeps nothing under any other name. */
const CREDENTIAL_NAME = /^[A-Za-z_]\w*$/

export function credentialsOf(ctx: Context): CredentialStore {
  return async (name) => (CREDENTIAL_NAME.test(name) ? (await ctx.get('credentials')?.resolve(name))?.value : undefined)
}
