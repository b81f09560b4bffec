import { HelperError } from '../helper-error.ts'
import type { Runtime, RuntimeOptions } from '../runtime.ts'
import { createWindowsRuntime } from './windows.ts'
import { createWineRuntime } from './wine/runtime.ts'
import { findWsl, type Wsl } from './wsl/host.ts'
import { createWslRuntime } from './wsl/runtime.ts'

export { startWineDesktop } from './wine/desktop.ts'

/** The WSL through which Windows is reached. Undefined outside WSL, and where the user has chosen Wine. */
export function wslInUse({ wineDesktop }: Pick<RuntimeOptions, 'wineDesktop'>): Wsl | undefined {
  return process.platform !== 'linux' || wineDesktop || process.env.DSH_COMPUTER_WINE === '1' ? undefined : findWsl()
}

/** Never throws and starts nothing: whatever is wrong with this machine is reported by `start`. */
export function createRuntime(options: RuntimeOptions): Runtime {
  const { platform, arch } = process
  if (platform === 'win32') return createWindowsRuntime(options)
  const wsl = wslInUse(options)
  if (wsl) return createWslRuntime(options, wsl)
  if (platform === 'linux' && arch === 'x64') return createWineRuntime(options)
  return {
    kind: 'wine',
    start: async () => {
      throw new HelperError('UNSUPPORTED_PLATFORM', `Windows programs cannot be run on ${platform} ${arch}`, {
        next: 'tell the user that this tool needs Windows, or x64 Linux with Wine',
      })
    },
    toWindowsPath: (path) => path,
    toHostPath: () => undefined,
    dispose: async () => {},
  }
}
