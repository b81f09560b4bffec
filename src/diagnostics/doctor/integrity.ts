import { join } from 'node:path'
import { loadExeca } from '../../helper/load-execa.ts'
import type { Wsl } from '../../helper/runtimes/wsl/host.ts'
import { findWindowsSide } from '../../helper/runtimes/wsl/windows-side.ts'
import { type Check, ensure, Skip } from './check.ts'

const MEDIUM = 0x2000
const HIGH = 0x3000

/** The helper inherits this process's level, so it can be told even when no helper starts. */
export const integrityCheck: Check = {
  name: 'integrity level',
  remedy: 'start DSH from an ordinary terminal, outside any sandbox',
  async run() {
    if (process.platform !== 'win32') throw new Skip('only Windows enforces it')
    return levelUnder(process.env.SystemRoot ?? 'C:\\Windows')
  },
}

/** Under WSL the helper has the level of wsl.exe, as any other program that interop starts. */
export function integrityCheckUnder(wsl: Wsl): Check {
  return { ...integrityCheck, needs: ['WSL'], run: async () => levelUnder((await findWindowsSide(wsl)).windowsFolder) }
}

async function levelUnder(windowsFolder: string): Promise<string> {
  const whoami = join(windowsFolder, 'System32', 'whoami.exe')
  // Its output names the user's groups, so a failure must not repeat it.
  const execa = await loadExeca()
  return judgeIntegrity((await execa(whoami, ['/groups'], { reject: false, stdin: 'ignore' })).stdout ?? '')
}

/** The label's name is translated, but its SID is not. */
export function judgeIntegrity(groups: string): string {
  const level = Number(/\bS-1-16-(\d+)/.exec(groups)?.[1])
  ensure(!Number.isNaN(level), 'whoami did not give it')
  ensure(level >= MEDIUM, 'low: Windows discards input to ordinary apps')
  return level >= HIGH ? 'high: apps that run as administrator can be operated too' : 'medium'
}
