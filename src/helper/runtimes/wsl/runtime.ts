import type { Runtime, RuntimeOptions } from '../../runtime.ts'
import { ProgramGroup } from '../program-group.ts'
import { startOnWindows } from '../windows.ts'
import type { Wsl } from './host.ts'
import { toLinuxPath, toWindowsPath } from './paths.ts'
import { findWindowsSide, type WindowsSide } from './windows-side.ts'

/**
 * Runs the programs on Windows itself. The process that Linux sees is a relay of WSL's for the program's stdio. When
 * that is killed, WSL ends a console program such as the helper. A windowed one only finds its stdin closed, which
 * ends the fixture. `sourceRoot` lets tests build other sources.
 */
export function createWslRuntime(options: RuntimeOptions, wsl: Wsl, sourceRoot?: string): Runtime {
  const programs = new ProgramGroup()
  let side: WindowsSide | undefined
  return {
    kind: 'wsl',
    start: (program, args = []) =>
      programs.add(async (signal) => {
        side ??= await findWindowsSide(wsl, signal)
        return startOnWindows({ ...options, ...side, sourceRoot }, program, args, signal)
      }),
    toWindowsPath: (path) => toWindowsPath(wsl, path),
    toHostPath: (path) => toLinuxPath(wsl, path),
    dispose: () => programs.dispose(),
  }
}
