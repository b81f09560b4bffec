import { quote } from '../view/quote.ts'
import type { CredentialStore } from './api.ts'
import { invalid, ToolError } from './errors.ts'
import type { PolicyConfig } from './policy.ts'

/** The fields of the helper's and the browser's results that hold text from the screen. */
const TEXT_FIELDS: ReadonlySet<string> = new Set([
  'name',
  'description',
  'chosen',
  'problem',
  'value',
  'excerpt',
  'formula',
  'relative',
  'shown',
  'before',
  'text',
  'title',
  'rows',
  'headers',
  'files',
  'options',
])

/** Without this, a field that changes the case of a secret would seem to hold it. */
const OTHER_CASE = ' (in another letter case)'

export interface Secret {
  /** Undefined when its variable is not set. */
  readonly value: string | undefined
  /** What stands for it in answers. */
  readonly placeholder: string
  readonly env: string
  readonly apps: readonly string[]
  /** The origins that the browser tool may enter it on. */
  readonly sites: readonly string[]
  readonly passwordFieldsOnly: boolean
}

/** A page may show a value in an address, in JSON or in markup, or with its spaces run together. */
function spellings(value: string): string[] {
  const inForm = new URLSearchParams({ '': value }).toString().slice(1)
  const inMarkup = value.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')
  const tidied = value.replace(/\s+/g, ' ').trim() || value
  const inAddress = [inForm, encodeURIComponent(value), encodeURI(value)]
  return [...new Set([value, ...inAddress, inMarkup, JSON.stringify(value).slice(1, -1), tidied])]
}

export class Secrets {
  /** Every value that one has had. A password that was changed may still be on the screen. */
  known: readonly UsableSecret[] = []
  private readonly byName = new Map<string, Secret>()
  /** Longest first, so that no secret is found inside another. */
  private forms: readonly { text: string; placeholder: string }[] = []

  constructor(
    private readonly config: PolicyConfig['secrets'],
    private readonly env: NodeJS.ProcessEnv,
  ) {
    for (const [name, entry] of Object.entries(config)) this.learn(name, entry, env[entry.env])
  }

  /** Before each call. One that went ahead without a value could show it to the model. */
  async refresh(store: CredentialStore | undefined): Promise<void> {
    if (store === undefined) return
    for (const [name, entry] of Object.entries(this.config)) {
      const stored = await store(entry.env).catch(() => Promise.reject(unreadable(name)))
      this.learn(name, entry, stored || this.env[entry.env])
    }
  }

  private learn(name: string, entry: PolicyConfig['secrets'][string], found: string | undefined): void {
    const secret = { ...entry, value: found || undefined, placeholder: `<secret:${name}>` }
    this.byName.set(name, secret)
    if (!found || this.known.some(({ value, placeholder }) => value === found && placeholder === secret.placeholder))
      return
    this.known = [...this.known, { ...secret, value: found }]
    this.forms = this.known
      .flatMap(({ value, placeholder }) => [
        ...spellings(value).map((text) => ({ text, placeholder })),
        // Letters such as ß change their length with their case, which a pattern that ignores case does not allow for.
        ...[value.toUpperCase(), value.toLowerCase()]
          .flatMap(spellings)
          .map((text) => ({ text, placeholder: placeholder + OTHER_CASE })),
      ])
      .sort((a, b) => b.text.length - a.text.length)
  }

  get names(): string[] {
    return [...this.byName.keys()]
  }

  get(name: string): Secret | undefined {
    return this.byName.get(name)
  }

  /** The secret that a call names. */
  named(name: string): Secret {
    const secret = this.byName.get(name)
    if (secret) return secret
    throw invalid(
      'secret',
      `${quote(name, 64)} is not in the secrets config, which has ${this.names.join(', ') || 'none'}`,
    )
  }

  /** Done where text enters, before anything is matched or cut: a search could otherwise spell a secret out. */
  hideIn<Data>(data: Data): Data {
    if (this.forms.length === 0) return data
    // One pass, so that no secret is found inside a placeholder.
    const pattern = new RegExp(this.forms.map(({ text }) => `(${literal(text)})`).join('|'), 'giu')
    const standIn = (found: string, ...groups: unknown[]): string => {
      const exact = this.forms.find(({ text }) => text === found)
      const { placeholder = '' } = this.forms[groups.indexOf(found)] ?? {}
      return exact?.placeholder ?? placeholder.replace(OTHER_CASE, '') + OTHER_CASE
    }
    const visit = (item: unknown, isText: boolean): unknown => {
      if (typeof item === 'string') return isText ? item.replace(pattern, standIn) : item
      if (Array.isArray(item)) return item.map((part) => visit(part, isText))
      if (typeof item !== 'object' || item === null) return item
      return Object.fromEntries(Object.entries(item).map(([key, part]) => [key, visit(part, TEXT_FIELDS.has(key))]))
    }
    return visit(data, true) as Data
  }

  /** Whether `hideIn` has found a secret in this text. */
  wasHiddenIn(text: string | undefined): boolean {
    return this.known.some(({ placeholder }) => text?.includes(placeholder))
  }

  /** Where text that has not been through `hideIn` spells a secret, however it is spaced. */
  spansIn(text: string): { start: number; end: number }[] {
    return this.forms.flatMap((form) => {
      const spaced = [...form.text.replace(/\s/g, '')].map(literal).join('\\s*')
      const matches = spaced === '' ? [] : [...text.matchAll(new RegExp(spaced, 'giu'))]
      return matches.map(({ index, 0: found }) => ({ start: index, end: index + found.length }))
    })
  }
}

/** Without the store's own words, which may quote its file. */
function unreadable(name: string): ToolError {
  return new ToolError('INVALID_ARGUMENT', `the host's credentials could not be read for the secret ${quote(name)}`, {
    dispatch: 'not_sent',
    next: 'ask the user to repair them, or to take that secret out of the config',
  })
}

function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
}

export type UsableSecret = Secret & { readonly value: string }

export function usable(secret: Secret): UsableSecret {
  const { value } = secret
  // A control character would be typed as a key that submits the form or leaves the field.
  if (value === undefined || /\p{Cc}/u.test(value)) {
    const problem = value === undefined ? 'is not set' : 'holds a new line or other control character'
    throw new ToolError('INVALID_ARGUMENT', `secret: the variable ${secret.env} ${problem}`, {
      next: 'ask the user to set it and restart',
    })
  }
  return { ...secret, value }
}

export function notAPasswordField(what: string): ToolError {
  return new ToolError('APP_DENIED', `${what} is not a password field`, {
    next: "name the password field, or ask the user to turn off this secret's passwordFieldsOnly config",
  })
}
