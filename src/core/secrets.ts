import { quote } from '../view/quote.ts'
import { invalid, ToolError } from './errors.ts'
import type { PolicyConfig } from './policy.ts'

/** The fields of the helper's and the browser's results that hold text from the screen. */
const TEXT_FIELDS: ReadonlySet<string> = new Set([
  'name',
  'value',
  'text',
  'title',
  'rows',
  'headers',
  'files',
  'options',
])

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
  private readonly byName: ReadonlyMap<string, Secret>

  constructor(config: PolicyConfig['secrets'], env: NodeJS.ProcessEnv) {
    this.byName = new Map(
      Object.entries(config).map(([name, entry]) => [
        name,
        { ...entry, value: env[entry.env] || undefined, placeholder: `<secret:${name}>` },
      ]),
    )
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
    const known = [...this.byName.values()].flatMap(({ value, placeholder }) =>
      (value ? spellings(value) : []).map((spelling) => ({ value: spelling, placeholder })),
    )
    if (known.length === 0) return data
    // One pass, longest first, so that no secret is found inside another or inside a placeholder.
    known.sort((a, b) => b.value.length - a.value.length)
    const pattern = new RegExp(known.map(({ value }) => value.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|'), 'g')
    const visit = (item: unknown, isText: boolean): unknown => {
      if (typeof item === 'string')
        return isText
          ? item.replace(pattern, (found) => known.find(({ value }) => value === found)?.placeholder ?? '')
          : item
      if (Array.isArray(item)) return item.map((part) => visit(part, isText))
      if (typeof item !== 'object' || item === null) return item
      return Object.fromEntries(Object.entries(item).map(([key, part]) => [key, visit(part, TEXT_FIELDS.has(key))]))
    }
    return visit(data, true) as Data
  }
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
