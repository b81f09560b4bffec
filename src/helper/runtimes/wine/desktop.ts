import { spawn } from 'node:child_process'
import type { Socket } from 'node:net'
import { tmpdir } from 'node:os'
import { resolve } from 'node:path'
import { HelperError } from '../../helper-error.ts'
import type { WineDesktop } from '../../runtime.ts'
import { wineEnvironment } from './environment.ts'
import { installInAppPart } from './in-app.ts'
import { createPrefix } from './prefix.ts'
import { configurePrefix } from './registry.ts'
import { type OwnedWineDesktop, type ScreenSize, startSupervisor } from './supervisor.ts'
import { requireCommands } from './tools.ts'

export interface WineDesktopOptions {
  /** 96 is 100%, 144 is 150%. */
  readonly dpi?: number
  readonly size?: ScreenSize
  /** The full path of a folder to serve as C:. Left out, the drive goes with the desktop. */
  readonly keptDrive?: string
}

const BOOT_TIMEOUT_MS = 120_000

/** Starts a desktop with its own X server and prefix. It lasts until `stop`, or until this process ends. */
export async function startWineDesktop(options: WineDesktopOptions = {}): Promise<OwnedWineDesktop> {
  const { dpi = 96, size = { width: 1280, height: 800 }, keptDrive } = options
  requireCommands('wine', 'wineserver', 'Xvfb')
  let desktop: OwnedWineDesktop | undefined
  try {
    desktop = await startSupervisor(resolve(tmpdir()), size)
    await createPrefix(desktop.prefix, keptDrive)
    await configurePrefix(desktop.prefix, size, dpi, await installInAppPart(desktop))
    await boot(desktop)
    return desktop
  } catch (error) {
    await desktop?.stop()
    const folders = [tmpdir(), ...(keptDrive ? [keptDrive] : [])].join(' and ')
    throw new HelperError('HELPER_BUILD_FAILED', `the Wine desktop did not start: ${(error as Error).message}`, {
      next: `ask the user to check that Wine and Xvfb run, and that there is room to write in ${folders}`,
    })
  }
}

/** Wine closes a desktop when its last program ends, so an idle, windowless command prompt stays on it. */
async function boot(desktop: WineDesktop): Promise<void> {
  const prompt = spawn('wine', ['cmd', '/k', 'echo ready'], {
    cwd: '/',
    env: wineEnvironment(desktop),
    stdio: ['pipe', 'pipe', 'ignore'],
    detached: true,
  })
  const timer = setTimeout(() => prompt.kill('SIGKILL'), BOOT_TIMEOUT_MS)
  await new Promise((ready, reject) => {
    prompt.stdout.once('data', ready)
    prompt.once('error', reject).once('exit', (code, signal) => reject(new Error(`wine ended with ${code ?? signal}`)))
  }).finally(() => clearTimeout(timer))
  for (const handle of [prompt, prompt.stdin as Socket, prompt.stdout as Socket]) handle.unref()
}
