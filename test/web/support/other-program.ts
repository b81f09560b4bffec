import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { PNG } from 'pngjs'
import { afterEach, beforeAll, expect } from 'vitest'
import { createPlatformRuntime } from '../../build/platform.ts'
import { type Probe, startProbe } from '../../runtime/probe.ts'
import { runtimeOptions } from '../../support/runtime.ts'

/** Red, green, blue and alpha. */
export type Colour = readonly [number, number, number, number]
export const RED: Colour = [220, 30, 40, 255]
export const GREEN: Colour = [20, 180, 90, 255]
export const BLUE: Colour = [30, 60, 230, 255]

/** The tests that need this would replace the user's real snip. */
export const hasRealSnip = process.platform === 'win32'

export interface OtherProgram {
  /** `private` is marked as not for clipboard monitors. `noise` does not compress. */
  copy(colour: Colour, options?: { kind?: 'bitmap' | 'png' | 'private' | 'noise'; size?: number[] }): Promise<void>
  copyText(): Promise<void>
  /** Registers a handler of ms-screenclip: for this test. A `broken` one shows nothing; a `brokered` one only cancels. */
  installSnip(kind?: 'working' | 'broken' | 'brokered'): Promise<void>
  snipIsOpen(): Promise<boolean>
  /** Waits for the snip, and ends it with 120 by 80 pixels of this colour, or cancels it. */
  endSnip(choice: Colour | 'cancel'): Promise<void>
}

/** A real Windows program beside the helper. After each test the clipboard holds text, and there is no snip. */
export function useOtherProgram(): OtherProgram {
  let probe: Probe
  beforeAll(async () => {
    // A short path, because Wine cuts the command line of a URL's handler at about 260 characters.
    const dataDir = await mkdtemp(join(tmpdir(), 'dsh-other-program-'))
    const sources = fileURLToPath(new URL('other-program', import.meta.url))
    const runtime = createPlatformRuntime({ ...runtimeOptions(), dataDir }, sources)
    probe = await startProbe(runtime)
    await tell('copyText')
    return async () => {
      await runtime.dispose()
      await rm(dataDir, { recursive: true, force: true, maxRetries: 5 })
    }
  })
  afterEach(async () => {
    await tell('copyText')
    if (hasRealSnip) return
    await tell('install none')
    if (await other.snipIsOpen()) await other.endSnip('cancel')
  })

  const tell = async (line: string): Promise<void> => expect(await probe.ask(line)).toBe('done')
  const argb = ([red, green, blue, alpha]: Colour): number => (alpha << 24) | (red << 16) | (green << 8) | blue
  const other: OtherProgram = {
    copy: (colour, { kind = 'bitmap', size = [64, 48] } = {}) => tell(`copy ${kind} ${argb(colour)} ${size.join(' ')}`),
    copyText: () => tell('copyText'),
    installSnip: (kind = 'working') => tell(`install ${kind}`),
    snipIsOpen: async () => (await probe.ask('snipIsOpen')) === 'True',
    async endSnip(choice) {
      await expect.poll(other.snipIsOpen).toBe(true)
      await tell(choice === 'cancel' ? 'cancel' : `choose ${argb(choice)}`)
      await expect.poll(other.snipIsOpen).toBe(false)
    },
  }
  return other
}

/** A PNG's size, and the colour of its middle. */
export function describePng(png: Buffer | string | undefined): { size: number[]; colour: number[] } {
  const { width, height, data } = PNG.sync.read(Buffer.isBuffer(png) ? png : Buffer.from(png ?? '', 'base64'))
  const middle = (Math.floor(height / 2) * width + Math.floor(width / 2)) * 4
  return { size: [width, height], colour: [...data.subarray(middle, middle + 4)] }
}
