import fs from 'node:fs/promises'
import { syncBuiltinESMExports } from 'node:module'
import { onTestFinished, vi } from 'vitest'

/** Spies on `writeFile` for one test, also in modules that have imported it already. */
export function spyOnWriteFile() {
  const spy = vi.spyOn(fs, 'writeFile')
  syncBuiltinESMExports()
  onTestFinished(() => {
    spy.mockRestore()
    syncBuiltinESMExports()
  })
  return spy
}
