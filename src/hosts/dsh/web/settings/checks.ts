// The doctor's checks, for a person with no command line.

import type { Label } from '../../../../words/index.ts'
import type { CheckView } from './contract.ts'

type Wording = readonly [name: Label, remedy: Label]

const OTHER: Wording = ['checkOther', 'remedyReport']

const CHECKS: ReadonlyMap<string, Wording> = new Map<string, Wording>([
  ['config', ['checkConfig', 'remedyConfig']],
  ['schema', ['checkSchema', 'remedyReinstall']],
  ['data folder', ['checkDataFolder', 'remedyDataFolder']],
  ['compiler', ['checkCompiler', 'remedyCompiler']],
  ['Wine', ['checkWine', 'remedyWine']],
  ['WSL', ['checkWsl', 'remedyWsl']],
  ['build', ['checkBuild', 'remedyBuild']],
  ['helper', ['checkHelper', 'remedyBlocked']],
  ['integrity level', ['checkIntegrity', 'remedyIntegrity']],
  ['test window', ['checkTestWindow', 'remedyBlocked']],
  ['UI Automation', ['checkReading', 'remedyReading']],
  ['DPI', ['checkScaling', 'remedyScaling']],
  ['capture: GraphicsCapture', ['checkCoveredCapture', 'remedyGraphics']],
  ['capture: PrintWindow', ['checkWindowCapture', 'remedyUncover']],
  ['capture: screen', ['checkScreenCapture', 'remedyUncover']],
  ['OCR', ['checkOcr', 'remedyOcr']],
])

/** These causes have one remedy, whichever check met them. */
const REMEDIES: ReadonlyMap<string | undefined, Label> = new Map<string, Label>([
  ['HELPER_BLOCKED', 'remedyBlocked'],
  ['DESKTOP_LOCKED', 'remedyUnlock'],
  ['UNSUPPORTED_PLATFORM', 'remedyPlatform'],
])

export function wordingOf({ name, code }: CheckView): { name: Label; remedy: Label } {
  const [label, remedy] = CHECKS.get(name) ?? OTHER
  return { name: label, remedy: REMEDIES.get(code) ?? remedy }
}
