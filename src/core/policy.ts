// What the config says may be read and operated.

import { win32 } from 'node:path'
import * as z from 'zod'
import { fold } from '../view/names.ts'
import { exeStem } from '../view/windows.ts'

const names = z.array(z.string().trim().min(1))
const origin = z
  .string()
  .refine((site) => URL.canParse(site) && new URL(site).origin === site, 'write an origin, such as https://example.com')

export const policyConfig = {
  allowApps: names
    .default([])
    .describe(
      'Apps that need no approval, by name, exe, script, path or AUMID, and sites by domain; also `screen`, `clipboard`, and `*` for all that are not denied by default.',
    ),
  denyApps: names
    .default([])
    .describe(
      'Apps that are never read or operated, named likewise or by part of a window title. Overrides `allowApps`.',
    ),
  requireApprovalFor: names.default([]).describe('Actions that the user must approve every time.'),
  readOnly: z.boolean().default(false).describe('Allows only the actions that change nothing.'),
  secrets: z
    .record(
      z.string().regex(/^[\w.-]{1,64}$/),
      z
        .strictObject({
          env: z.string().min(1),
          apps: names.default([]),
          sites: z.array(origin).default([]),
          passwordFieldsOnly: z.boolean().default(true),
        })
        .refine(({ apps, sites }) => apps.length + sites.length > 0, 'list the apps or sites that it may go to'),
    )
    .default({})
    .describe(
      'For each name that `secret` may give: the environment variable `env`, the `apps` and `sites` it may go to, and `passwordFieldsOnly` (true).',
    ),
}

export type PolicyConfig = z.output<z.ZodObject<typeof policyConfig>>

/** Why something is denied by default. */
export interface Hazard {
  readonly kind: string
  /** Set where only one window of an app is denied: this word allows it, and the app's name does not. */
  readonly allowedBy?: string
}

/** Something that the policy decides about: an app, one of its windows, the screen or the clipboard. */
export interface Subject {
  /** Approval is remembered under this. */
  readonly id: string
  /** The id would not mean the same on another day, so it cannot be allowed for good. */
  readonly passing?: boolean | undefined
  readonly kind: 'app' | 'site' | 'screen' | 'clipboard' | 'file' | 'browser'
  /** For the agent. */
  readonly label: string
  /** For the user, in no language: its name, and the path that tells it from others of that name. */
  readonly name?: string | undefined
  readonly place?: string | undefined
  /** What a list in the config can call it, the most natural first. */
  readonly names: readonly string[]
  /** Names that it may have. They deny it, also as the end of a path, but never allow it. */
  readonly likelyNames?: readonly string[] | undefined
  /** An app chooses its title, and a web page its browser's, so a title can deny but never allow. */
  readonly title?: string
  readonly hazard?: Hazard | undefined
}

export const SCREEN: Subject = { id: 'screen', kind: 'screen', label: 'the whole screen', names: ['screen'] }
export const CLIPBOARD: Subject = { id: 'clipboard', kind: 'clipboard', label: 'the clipboard', names: ['clipboard'] }

export const HOST_TITLE = /deepseek[ -]harness/i

export type Ruling =
  | { readonly kind: 'allowed' }
  | { readonly kind: 'ask' }
  /** `allowedBy` is the entry of allowApps that would lift a denial by default. */
  | { readonly kind: 'denied'; readonly why: string; readonly allowedBy?: string | undefined }

/** What the config says of a subject, before anyone is asked. */
export function rulingOn(
  { allowApps, denyApps }: Pick<PolicyConfig, 'allowApps' | 'denyApps'>,
  { names, likelyNames = [], title, hazard }: Pick<Subject, 'names' | 'likelyNames' | 'title' | 'hazard'>,
): Ruling {
  const byTitle = title !== undefined && denyApps.some((entry) => fold(title).includes(fold(entry)))
  const listed = isListed(allowApps, names)
  const isLikely = isListed(
    denyApps.map((entry) => win32.basename(entry)),
    likelyNames,
  )
  if (byTitle || isLikely || isListed(denyApps.map(originOrName), names) || (denyApps.includes('*') && !listed))
    return { kind: 'denied', why: 'it is listed in the denyApps config' }
  if (hazard && !(hazard.allowedBy ? isListed(allowApps, [hazard.allowedBy]) : listed)) {
    return { kind: 'denied', why: `it is ${hazard.kind}`, allowedBy: hazard.allowedBy ?? names[0] }
  }
  return { kind: hazard || listed || allowApps.includes('*') ? 'allowed' : 'ask' }
}

/** An address that was copied from a browser denies its site. */
function originOrName(entry: string): string {
  return /^https?:/i.test(entry) && URL.canParse(entry) ? new URL(entry).origin : entry
}

export function isListed(list: readonly string[], names: readonly string[]): boolean {
  const plain = (name: string): string => exeStem(name.replaceAll('/', '\\'))
  return list.some((entry) => names.some((name) => plain(name) === plain(entry)))
}
