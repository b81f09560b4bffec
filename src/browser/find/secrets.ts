import * as z from 'zod'
import { ToolError } from '../../core/errors.ts'
import { notAPasswordField, usable } from '../../core/secrets.ts'
import { quote } from '../../view/quote.ts'
import type { Watching } from '../connection/watch.ts'
import type { PageDocument } from '../scene/document.ts'
import { type Item, labelOf } from '../scene/refs.ts'
import type { Scene } from '../scene/scene.ts'
import { addressOf, originOf } from '../sites.ts'

/** The value of the secret, if it may go into this field. The frame's own origin counts, not the tab's. */
export function secretFor(context: Watching, name: string, field: Item): string {
  const secret = context.secrets.named(name)
  const origin = originOf(field.document.frame.url())
  if (!secret.sites.includes(origin)) {
    throw new ToolError('APP_DENIED', `the secret ${name} may not go to ${quote(origin)}`, {
      next: `ask the user to enter it, or to add the site to secrets.${name}.sites in the config`,
    })
  }
  if (secret.passwordFieldsOnly && !field.node.states.includes('password')) throw notAPasswordField(labelOf(field))
  return usable(secret).value
}

/** A script could encode what it reads, or lie in wait for it, so hiding the value in its result would not be enough. */
export async function requireNothingToSteal(context: Watching, scene: Scene, document: PageDocument): Promise<void> {
  const next = 'use snapshot, click and type instead'
  if (takesSecrets(context, document))
    throw new ToolError('APP_DENIED', 'no script may run on a site that a secret is configured for', { next })
  const origin = originOf(addressOf(scene.tab, document.frame))
  for (const { document: other } of scene.parts) {
    if (originOf(addressOf(scene.tab, other.frame)) !== origin) continue
    if (await other.ask(context, z.boolean(), (reader) => reader.holdsPassword(), undefined))
      throw new ToolError('APP_DENIED', 'no script may run while a password field is filled in', { next })
  }
}

/** Some pages copy a field's text into an attribute, which partial matches could then spell out. */
export function requireNoSecretProbe(context: Watching, document: PageDocument, selector: string): void {
  if (!takesSecrets(context, document) || !/[$*^|~](\s|\/\*.*?\*\/)*=/s.test(selector)) return
  throw new ToolError('APP_DENIED', 'on a site that a secret is configured for, attributes must match whole', {
    next: 'use a ref, or a selector with plain =',
  })
}

function takesSecrets({ secrets }: Watching, { tab, frame }: PageDocument): boolean {
  const origin = originOf(addressOf(tab, frame))
  return secrets.names.some((name) => secrets.get(name)?.sites.includes(origin))
}
