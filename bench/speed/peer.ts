import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { execa } from 'execa'
import { packageRoot } from '../../src/helper/build/package-root.ts'
import type { WineDesktop } from '../../src/helper/runtime.ts'
import { toWinePath, wineEnvironment } from '../../src/helper/runtimes/wine/environment.ts'
import { askerOf } from './large-window.ts'

export interface Peer {
  /** All that pywinauto reads of the window's controls, as JSON. */
  read(window: number): Promise<string>
  dispose(): Promise<void>
}

/** `python` is a conda environment for Windows, and `sources` the folder that holds the `pywinauto` package. */
export function startPeer(desktop: WineDesktop, python: string, sources: string): Peer {
  // On Linux, micromamba puts the packages that suit any platform under `lib`, which then hides `Lib` from Python.
  const lib = join(python, 'lib')
  const portable = (existsSync(lib) ? readdirSync(lib) : []).map((version) => join(lib, version, 'site-packages'))
  const packages = [sources, join(python, 'Lib', 'site-packages'), ...portable]
  const script = toWinePath(join(packageRoot(), 'bench', 'speed', 'peer.py'))
  const peer = execa('wine', [join(python, 'python.exe'), '-B', script, ...packages.map(toWinePath)], {
    env: {
      ...wineEnvironment(desktop),
      PYTHONPATH: ['Lib', 'DLLs'].map((folder) => toWinePath(join(python, folder))).join(';'),
      WINEPATH: toWinePath(join(python, 'Library', 'bin')),
    },
    extendEnv: false,
    buffer: { stdout: false },
    reject: false,
  })
  const ask = askerOf(peer)
  return {
    read: (window) =>
      ask(String(window)).catch(async () => Promise.reject(new Error(`pywinauto failed:\n${(await peer).stderr}`))),
    async dispose() {
      peer.stdin.end()
      await peer
    },
  }
}
