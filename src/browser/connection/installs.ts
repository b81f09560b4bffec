import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, join } from 'node:path'
import { ToolError } from '../../core/errors.ts'
import { quote } from '../../view/quote.ts'

/** Where each browser keeps its program and its default profile, in the order of preference. */
const BROWSERS = [
  {
    windows: { folder: 'Google/Chrome', exe: 'chrome.exe' },
    mac: { app: 'Google Chrome', data: 'Google/Chrome' },
    linux: { commands: ['google-chrome', 'google-chrome-stable'], data: 'google-chrome' },
  },
  {
    windows: { folder: 'Microsoft/Edge', exe: 'msedge.exe' },
    mac: { app: 'Microsoft Edge', data: 'Microsoft Edge' },
    linux: { commands: ['microsoft-edge', 'microsoft-edge-stable'], data: 'microsoft-edge' },
  },
  {
    windows: { folder: 'Chromium', exe: 'chrome.exe' },
    mac: { app: 'Chromium', data: 'Chromium' },
    linux: { commands: ['chromium', 'chromium-browser'], data: 'chromium' },
  },
] as const

export function findBrowser(configured: string | undefined): string {
  const found = (configured === undefined ? programs() : [configured]).find((path) => existsSync(path))
  if (found) return found
  const problem =
    configured === undefined ? 'no Chrome, Edge or Chromium is installed' : `${quote(configured)} does not exist`
  throw new ToolError('BROWSER_UNAVAILABLE', problem, {
    next: 'ask the user to install one, or to give its full path in the browserPath config',
  })
}

export function defaultProfiles(): string[] {
  const { LOCALAPPDATA = join(homedir(), 'AppData', 'Local'), XDG_CONFIG_HOME } = process.env
  return BROWSERS.map(({ windows, mac, linux }) => {
    if (process.platform === 'win32') return join(LOCALAPPDATA, windows.folder, 'User Data')
    if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', mac.data)
    return join(XDG_CONFIG_HOME || join(homedir(), '.config'), linux.data)
  })
}

function programs(): string[] {
  const { env, platform } = process
  return BROWSERS.flatMap(({ windows, mac, linux }) => {
    if (platform === 'win32') {
      const roots = [env.LOCALAPPDATA, env.PROGRAMFILES, env['PROGRAMFILES(X86)']]
      return roots.flatMap((root) => (root ? join(root, windows.folder, 'Application', windows.exe) : []))
    }
    if (platform === 'darwin') {
      const roots = ['/Applications', join(homedir(), 'Applications')]
      return roots.map((root) => join(root, `${mac.app}.app`, 'Contents', 'MacOS', mac.app))
    }
    const folders = (env.PATH ?? '').split(delimiter).filter(Boolean)
    return linux.commands.flatMap((command) => folders.map((folder) => join(folder, command)))
  })
}
