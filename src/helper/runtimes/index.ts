import { HelperError } from '../helper-error.ts'
import type { Runtime, RuntimeOptions } from '../runtime.ts'
import { createWindowsRuntime } from './windows.ts'
import { createWineRuntime } from './wine/runtime.ts'

export { startWineDesktop } from './wine/desktop.ts'

/** Never throws and does no work: whatever is wrong with this machine is reported by `start`. */
export function createRuntime(options: RuntimeOptions): Runtime {
  const { platform, arch } = process
  if (platform === 'win32') return createWindowsRuntime(options)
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
