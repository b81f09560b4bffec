import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { frameworkReferences, windowsDotnetVersion, wineFonts } from '../../wine/toolchain.mjs'
import { isOnPath } from './shell.mjs'

/**
 * @typedef {{ packages: string[], isPresent: () => boolean }} DebianPart
 * @typedef {{ folder: string, spec: string, platform?: string }} CondaPart `folder` is under the toolchain's root
 * @typedef {{ debian: DebianPart[], conda: CondaPart[] }} Parts
 */

/** @type {(command: string, ...packages: string[]) => DebianPart} */
const command = (name, ...packages) => ({ packages, isPresent: () => isOnPath(name) })

/** @type {(path: string, ...packages: string[]) => DebianPart} */
const files = (path, ...packages) => ({ packages, isPresent: () => existsSync(path) })

/** @type {(name: string) => boolean} The folder of the languages differs between versions, so the program is asked. */
const hasTesseractLanguage = (name) =>
  (spawnSync('tesseract', ['--list-langs'], { encoding: 'utf8' }).stdout ?? '').split('\n').includes(name)

/** @type {Parts} */
export const compilerParts = {
  debian: [files(frameworkReferences, 'mono-devel')],
  conda: [
    { folder: 'dotnet-sdk', spec: 'dotnet-sdk=10' },
    { folder: 'dotnet-windows', spec: `dotnet-desktop=${windowsDotnetVersion}`, platform: 'win-64' },
  ],
}

/** @type {Parts} */
export const desktopParts = {
  debian: [
    command('wine', 'wine', 'wine64'),
    // Without it, about one start in 2,500 fails: the randomly placed heap lies where Wine needs a fixed address.
    files('/usr/lib/wine/wine64-preloader', 'wine64-preloader'),
    command('Xvfb', 'xvfb'),
    files(`${wineFonts}/tahoma.ttf`, 'fonts-wine'),
    files('/usr/share/fonts/truetype/liberation', 'fonts-liberation'),
    files('/usr/share/fonts/truetype/wqy/wqy-microhei.ttc', 'fonts-wqy-microhei'),
    command('tesseract', 'tesseract-ocr', 'tesseract-ocr-eng'),
    { packages: ['tesseract-ocr-chi-sim'], isPresent: () => hasTesseractLanguage('chi_sim') },
  ],
  conda: [],
}

/** @type {Parts} xdotool plays the user, Chromium shows pages, and the DSH host does not start on Node 20. */
export const testParts = {
  debian: [command('xdotool', 'xdotool'), command('chromium', 'chromium')],
  conda: [{ folder: 'node22', spec: 'nodejs=22' }],
}

/** @type {Parts} */
export const tkParts = { debian: [], conda: [{ folder: 'tk-windows', spec: 'tk=8.6', platform: 'win-64' }] }

/** @type {Parts} Programs of other toolkits, for the long tests. */
export const toolkitParts = {
  debian: [command('makensis', 'nsis')],
  conda: [...tkParts.conda, { folder: 'java-windows', spec: 'openjdk=17', platform: 'win-64' }],
}

/** @type {Parts} */
export const actionlintParts = { debian: [], conda: [{ folder: 'actionlint', spec: 'actionlint' }] }
