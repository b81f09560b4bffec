// The file of what the person has set in the page.

import { readFileSync } from 'node:fs'
import { rename } from 'node:fs/promises'
import { join } from 'node:path'
import * as z from 'zod'
import { browserConfig } from '../browser/config.ts'
import { replaceFile } from '../core/files.ts'
import { checkKeysDiffer, stopConfig } from '../core/stop.ts'
import { isMisdecoded } from '../core/text-file.ts'

const VERSION = 1

/** One line of visible characters, since it is shown in the question that confirms it. */
export const appName = z
  .string()
  .trim()
  .regex(/^[^\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\ufffd]{1,260}$/u)
export const browserMode = browserConfig.browser.unwrap()
/** Kept as a pair, so that they fit each other whatever a host's config says. */
export const stopKeys = z
  .strictObject({ stopKey: stopConfig.stopKey.unwrap(), resumeKey: stopConfig.resumeKey.unwrap() })
  .superRefine(checkKeysDiffer)

const storedSchema = z.strictObject({
  allowApps: z.array(appName).default([]),
  denyApps: z.array(appName).default([]),
  readOnly: z.boolean().default(false),
  browser: browserMode.optional(),
  keys: stopKeys.optional(),
})

export type Stored = z.output<typeof storedSchema>

export const NOTHING_STORED: Stored = storedSchema.parse({})

/** Why the file cannot be used. */
export interface Damage {
  readonly path: string
  readonly isNewer: boolean
  readonly cause: string
}

export class SettingsFile {
  readonly path: string

  constructor(dataDir: string) {
    this.path = join(dataDir, 'settings.json')
  }

  /** Synchronous, so that calls which read it first still take their turns in order. */
  read(): Stored | Damage {
    const damage = (cause: string, isNewer = false): Damage => ({ path: this.path, isNewer, cause })
    let content: Record<string, unknown>
    try {
      const text = new TextDecoder().decode(readFileSync(this.path))
      if (isMisdecoded(text)) return damage('its encoding is not UTF-8')
      content = Object(JSON.parse(text))
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException
      if (code === 'ENOENT' || code === 'ENOTDIR') return NOTHING_STORED
      return damage(code ? `it cannot be read (${code})` : 'it is not JSON')
    }
    const { version, ...fields } = content
    if (typeof version === 'number' && version > VERSION)
      return damage(`its version ${version} needs a newer dsh-computer`, true)
    if (version !== VERSION) return damage(`version must be ${VERSION}`)
    const parsed = storedSchema.safeParse(fields)
    if (parsed.success) return parsed.data
    return damage(parsed.error.issues.map(({ path, message }) => [...path.slice(0, 1), message].join(': ')).join('; '))
  }

  /** Rejects what could not be read back. */
  async write(stored: Stored): Promise<void> {
    const content = { version: VERSION, ...storedSchema.parse(stored) }
    await replaceFile(this.path, `${JSON.stringify(content, undefined, 2)}\n`)
  }

  /** Keeps the file under another name. */
  setAside(): Promise<void> {
    const moment = new Date().toISOString().replace(/[:.]/g, '')
    return rename(this.path, this.path.replace(/\.json$/, ` ${moment}.json`))
  }
}
