import { isIP } from 'node:net'
import type { Frame } from 'playwright-core'
import { cited } from '../core/consent/wording.ts'
import { ToolError } from '../core/errors.ts'
import type { Permission } from '../core/permission.ts'
import type { Subject } from '../core/policy.ts'
import { HOST_TITLE } from '../core/policy.ts'
import type { Secrets } from '../core/secrets.ts'
import { quote } from '../view/quote.ts'
import type { BrowserConfig } from './config.ts'
import type { Tab } from './connection/tab.ts'

export const ERROR_PAGE = 'chrome-error://chromewebdata/'
const BLANK = /^(about:(blank|srcdoc)([?#].*)?)?$/
const THIS_MACHINE = /^(localhost\.?|.*\.localhost\.?|127\.[\d.]+|0\.0\.0\.0|\[::1?\]|\[::ffff:7f.*\])$/

export interface SiteRules {
  readonly config: Pick<BrowserConfig, 'browserSchemes'>
  readonly permission: Permission
  readonly secrets: Secrets
  readonly hostPort: number | undefined
}

/** The address that answers for a frame's content. A frame with none of its own belongs to whatever made it. */
export function addressOf(tab: Tab, frame: Frame = tab.page.mainFrame()): string {
  const url = frame.url()
  const parent = frame.parentFrame()
  if (parent) return BLANK.test(url) || url.startsWith('data:') ? addressOf(tab, parent) : url.replace(/^blob:/, '')
  if (url === ERROR_PAGE) return tab.failedLoad?.url ?? 'about:blank'
  return (BLANK.test(url) ? (tab.opener?.url ?? 'about:blank') : url).replace(/^blob:/, '')
}

export function originOf(address: string): string {
  return URL.canParse(address) ? new URL(address).origin : 'null'
}

export function isLocal(hostname: string): boolean {
  return THIS_MACHINE.test(hostname)
}

/** Returns only if the site may be read and operated. The user is asked once in a conversation. */
export async function permitSite(context: SiteRules, address: string, title?: string): Promise<void> {
  const refusal = refusalOf(context, address, title)
  if (refusal) throw refusal
  if (!BLANK.test(address)) await context.permission.require(subjectOfSite(context, address, title))
}

/** For a frame, a link or another tab, which is not worth a question. */
export function isOffLimits(context: SiteRules, address: string, title?: string): boolean {
  if (BLANK.test(address)) return false
  if (refusalOf(context, address, title)) return true
  return context.permission.denies(subjectOfSite(context, address, title))
}

/** What neither the user's answer nor the list of allowed apps can lift. */
function refusalOf(context: SiteRules, address: string, title = ''): ToolError | undefined {
  if (BLANK.test(address)) return undefined
  const url = URL.canParse(address) ? new URL(address) : undefined
  const scheme = url?.protocol.slice(0, -1) ?? 'unknown'
  if (!url || !context.config.browserSchemes.includes(scheme)) {
    return new ToolError('APP_DENIED', `${quote(scheme, 40)} addresses are off limits`, {
      next: `use ${context.config.browserSchemes.join(' or ')}, or ask the user to add the scheme to the browserSchemes config`,
    })
  }
  if (!isHostPage(context, url, title)) return undefined
  return new ToolError('APP_DENIED', `${quote(url.host)} is DSH's own page, which is off limits`, {
    next: 'navigate elsewhere, or ask the user to do this step',
  })
}

function isHostPage({ hostPort }: SiteRules, url: URL, title: string): boolean {
  const port = Number(url.port || (url.protocol === 'https:' ? 443 : 80))
  // Any name can be made to lead to this machine, so an unusual port is refused on every host.
  if (port === hostPort && (url.port !== '' || isLocal(url.hostname))) return true
  return isLocal(url.hostname) && HOST_TITLE.test(title)
}

/** A list in the config names a site by its origin, its host, or a domain above it. */
function subjectOfSite(context: SiteRules, address: string, title: string | undefined): Subject {
  const url = new URL(address)
  const hostname = url.hostname.replace(/\.$/, '')
  const site = url.origin === 'null' ? url.protocol : url.origin
  const labels = isIP(hostname) ? [] : hostname.split('.')
  const domains = labels.slice(1, -1).map((_, position) => labels.slice(position + 1).join('.'))
  return {
    id: `site ${site}`,
    kind: 'site',
    label: `the site ${quote(context.secrets.hideIn(site))}`,
    name: cited(context.secrets.hideIn(site)),
    names: [url.host, hostname, ...domains, site].filter(Boolean),
    title,
  }
}
