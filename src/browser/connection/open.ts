import { existsSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import type { BrowserContext, BrowserType } from 'playwright-core'
import { ToolError } from '../../core/errors.ts'
import type { PolicyConfig } from '../../core/policy.ts'
import { quote } from '../../view/quote.ts'
import type { BrowserConfig, Mode } from '../config.ts'
import { defaultProfiles, findBrowser } from './installs.ts'
import { debuggingAddress, isDefaultProfile, isInUse } from './profile.ts'
import { causeOf } from './watch.ts'

/** Long enough for the user to answer the browser's own question about the connection. */
const OPEN_TIMEOUT_MS = 60_000
const ALLOW_DEBUGGING = 'turn on remote debugging at chrome://inspect/#remote-debugging in their running browser'
/** With these, a browser cannot decrypt the logins that it saved in ordinary use. */
const HARMFUL_TO_A_REAL_PROFILE = ['--password-store=basic', '--use-mock-keychain', '--disable-extensions']
const RESOLVER_RULES = '--host-resolver-rules='

export interface Opening {
  readonly config: BrowserConfig & Pick<PolicyConfig, 'secrets'>
  readonly dataDir: string
  readonly hostPort: number | undefined
}

export interface OpenBrowser {
  readonly context: BrowserContext
  /** False for a browser that was running already. */
  readonly started: boolean
  /** Ends a browser that was started here, and only disconnects from any other. */
  close(): Promise<void>
}

export async function openBrowser(mode: Mode, opening: Opening): Promise<OpenBrowser> {
  if (mode === 'isolated') return start(mode, join(opening.dataDir, 'browser-profile'), opening)
  const { browserAddress, browserProfile: profile } = opening.config
  const address = browserAddress ?? (profile ? [profile] : defaultProfiles()).map(debuggingAddress).find(Boolean)
  if (address) return attach(address)
  if (profile === undefined || isDefaultProfile(profile)) {
    if (profile !== undefined && isInUse(profile)) throw inUse(mode, profile)
    throw new ToolError(
      'BROWSER_UNAVAILABLE',
      "the user's browser is not open to debugging, and Chrome cannot be started that way on its default profile",
      { next: `ask the user to ${ALLOW_DEBUGGING}, or to set the browserProfile or browserAddress config` },
    )
  }
  if (!existsSync(profile))
    throw new ToolError('BROWSER_UNAVAILABLE', `browserProfile ${quote(profile)} does not exist`)
  return start(mode, profile, opening)
}

async function attach(address: string): Promise<OpenBrowser> {
  const chromium = await loadPlaywright()
  const browser = await chromium
    .connectOverCDP(address, { noDefaults: true, timeout: OPEN_TIMEOUT_MS })
    .catch((error) => {
      // The path of the address is a key to the browser.
      const cause = causeOf(error).replace(/((?:ws|http)s?:\/\/[^/\s]+)\S*/g, '$1')
      throw new ToolError('BROWSER_UNAVAILABLE', `no browser let us in at ${new URL(address).host}: ${cause}`, {
        next: `ask the user to ${ALLOW_DEBUGGING} and allow the connection, or to check the browserAddress config`,
      })
    })
  const [context = await browser.newContext()] = browser.contexts()
  return { context, started: false, close: () => browser.close() }
}

/** The browser is driven over a pipe, so it opens no port, and it exits when this process dies. */
async function start(mode: Mode, profile: string, { config, hostPort }: Opening): Promise<OpenBrowser> {
  if (isInUse(profile)) throw inUse(mode, profile)
  const executablePath = findBrowser(config.browserPath)
  const chromium = await loadPlaywright()
  const secretNames = Object.values(config.secrets).map(({ env }) => env.toUpperCase())
  try {
    await mkdir(profile, { recursive: true, mode: 0o700 })
    const context = await chromium.launchPersistentContext(profile, {
      executablePath,
      headless: config.browserHeadless ?? !hasDisplay(),
      // Chromium refuses to run as root inside its sandbox.
      chromiumSandbox: process.getuid?.() !== 0,
      // An error page that reloads itself would repeat its request unasked, and change between two calls.
      args: ['--window-size=1280,900', '--disable-auto-reload', ...withHostCutOff(config.browserArgs, hostPort)],
      ignoreDefaultArgs: mode === 'user' ? HARMFUL_TO_A_REAL_PROFILE : [],
      env: Object.fromEntries(
        Object.entries(process.env).filter(([name]) => !secretNames.includes(name.toUpperCase())),
      ),
      viewport: null,
      acceptDownloads: false,
      // Signals belong to the host.
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
      timeout: OPEN_TIMEOUT_MS,
    })
    return { context, started: true, close: () => context.close() }
  } catch (error) {
    if (/already in use|ProcessSingleton/.test(String(error))) throw inUse(mode, profile)
    throw new ToolError('BROWSER_UNAVAILABLE', `${quote(executablePath)} did not start: ${causeOf(error)}`)
  }
}

/** No page, redirect or script of this browser can then reach the host's port. Only one such switch counts. */
function withHostCutOff(args: readonly string[], hostPort: number | undefined): readonly string[] {
  if (hostPort === undefined) return args
  const hosts = hostPort === 80 || hostPort === 443 ? ['localhost', '*.localhost', '127.*', '[::1]'] : ['*']
  const theirs = args.filter((arg) => arg.startsWith(RESOLVER_RULES))
  const rules = [
    ...hosts.map((host) => `MAP ${host}:${hostPort} ~NOTFOUND`),
    ...theirs.map((arg) => arg.slice(RESOLVER_RULES.length)),
  ]
  return [...args.filter((arg) => !theirs.includes(arg)), RESOLVER_RULES + rules.join(',')]
}

function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
}

function inUse(mode: Mode, profile: string): ToolError {
  const remedy = mode === 'user' ? `${ALLOW_DEBUGGING}, or to close it` : 'close the other agent that is using it'
  return new ToolError('PROFILE_IN_USE', `a running browser holds the profile ${quote(profile)}`, {
    next: `ask the user to ${remedy}, then repeat`,
  })
}

async function loadPlaywright(): Promise<BrowserType> {
  try {
    return (await import('playwright-core')).chromium
  } catch (error) {
    throw new ToolError('BROWSER_UNAVAILABLE', `playwright-core cannot be loaded: ${causeOf(error)}`, {
      next: 'ask the user to run "npm install --omit=dev" in the folder of dsh-computer, and to restart',
    })
  }
}
