import { dirname, join, resolve } from 'node:path'
import type { WineDesktop } from '../../runtime.ts'

/** No Gecko download, no crash dialog that waits for a click, and no entries in the user's menus. */
export const DLL_OVERRIDES = 'mshtml=;winedbg.exe=;winemenubuilder.exe='

/** The whole environment of a program on `desktop`. Nothing else of the host's gets in, as it may hold API keys. */
export function wineEnvironment(desktop: WineDesktop): NodeJS.ProcessEnv {
  // No TMPDIR: Debian's Wine 10 aborts when it is set.
  return {
    PATH: process.env.PATH,
    TZ: process.env.TZ,
    // Whatever Wine and its libraries write to the home folder lands beside the prefix, and is removed with it.
    HOME: dirname(desktop.prefix),
    // Wine decodes file names and arguments by the locale.
    LC_ALL: 'C.UTF-8',
    ...displayEnvironment(desktop),
    WINEPREFIX: desktop.prefix,
    WINEDEBUG: '-all',
    WINEDLLOVERRIDES: DLL_OVERRIDES,
    DSH_COMPUTER_BRIDGE_COUNTS: process.env.DSH_COMPUTER_BRIDGE_COUNTS,
  }
}

/** What an X client needs to be admitted. wine/supervisor.sh writes the cookie. */
export function displayEnvironment({ prefix, display }: WineDesktop): { DISPLAY: string; XAUTHORITY: string } {
  return { DISPLAY: display, XAUTHORITY: join(dirname(prefix), '.Xauthority') }
}

/** Wine's Z: drive is the root of the file system. */
export function toWinePath(path: string): string {
  return `Z:${resolve(path).replaceAll('/', '\\')}`
}
