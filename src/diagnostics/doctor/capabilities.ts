import { Ocr } from '../../desktop/pixels/ocr/index.ts'
import type { Frame } from '../../helper/pixel-protocol.ts'
import { type Fixture, openFixture } from '../fixture/client.ts'
import { type Check, ensure, eventually, REPORT_IT, Skip } from './check.ts'
import { MARKERS, type Marker, markerRegion, showsMarker } from './colour.ts'
import { BUILD_DEADLINE_MS, type Patient } from './installation.ts'

export const TEST_WINDOW = 'test window'
const UNCOVER = `keep the test window uncovered and the desktop unlocked; if it still fails, ${REPORT_IT}`

/** What the helper can do on this desktop, each tried on the test window. `close` takes that away again. */
export function capabilityChecks(patient: Patient, selfTest: boolean): { checks: Check[]; close(): Promise<void> } {
  const { config, runtime, ask } = patient
  let fixture: Fixture
  const grab = (window: number): Promise<Frame> => ask('grab', { window, popups: [], mayRaise: true })

  /** The frame must show the canvas's colours where the window itself says that they are. */
  async function capture(method: string, window: number): Promise<void> {
    const state = await fixture.state()
    await eventually(async () => {
      const { frame, method: used } = await grab(window)
      if (used !== method && runtime.kind === 'wine') throw new Skip(`Wine gives no picture this way; ${used} is used`)
      ensure(used === method, `it gave no picture, so ${used} was used`)
      for (const marker of Object.keys(MARKERS) as Marker[]) {
        const region = markerRegion(state, marker)
        const { base64 } = await ask('encode', { frame, region, maxPixels: 10_000, maxSide: 100, format: 'png' })
        if (!showsMarker(Buffer.from(base64, 'base64'), marker)) return false
      }
      return true
    }, "the picture does not show the test window's colours in their places")
  }

  const onWindow: Check[] = [
    {
      name: 'UI Automation',
      remedy: `restart Windows, and repair it with "sfc /scannow"; if it still fails, ${REPORT_IT}`,
      async run() {
        const { uiaProblem } = await ask('status', {})
        ensure(uiaProblem === undefined, `${uiaProblem}`)
        const { nodes, source } = await ask('tree', { window: fixture.hwnd, maxNodes: 300, budgetMs: 8000 })
        ensure(source === 'uia', 'only standard controls could be read')
        ensure(
          nodes.some(({ name, can }) => name === 'Save' && can.includes('invoke')),
          'the Save button was not seen',
        )
        return `${nodes.length} elements`
      },
    },
    {
      name: 'DPI',
      remedy: "turn off any high DPI override in the Compatibility tab of the helper's properties",
      async run() {
        const { monitors } = await ask('status', {})
        ensure(monitors.length > 0, 'there is no monitor')
        const { nodes } = await ask('tree', { window: fixture.hwnd, maxNodes: 300, budgetMs: 8000 })
        const own = (await fixture.state()).controls.save
        const seen = nodes.find(({ hwnd }) => hwnd === own?.hwnd)?.bounds
        const agree = (['x', 'y', 'width', 'height'] as const).every((side) => seen?.[side] === own?.bounds[side])
        ensure(agree, `a button at ${JSON.stringify(own?.bounds)} is seen at ${JSON.stringify(seen)}`)
        return monitors
          .map(({ bounds, dpi }) => `${bounds.width}x${bounds.height} at ${Math.round(dpi / 0.96)}%`)
          .join(', ')
      },
    },
    {
      name: 'capture: GraphicsCapture',
      remedy: 'update Windows (it needs version 1903) and the graphics driver; until then the other methods are used',
      async run() {
        const { graphicsCapture } = await ask('pixelStatus', {})
        if (graphicsCapture !== 'ok' && runtime.kind === 'wine') throw new Skip('Wine does not have it')
        ensure(graphicsCapture === 'ok', graphicsCapture)
        await capture('GraphicsCapture', fixture.hwnd)
      },
    },
    {
      name: 'capture: PrintWindow',
      remedy: UNCOVER,
      async run() {
        // Where GraphicsCapture works it comes first, but it takes only top-level windows.
        const { graphicsCapture } = await ask('pixelStatus', {})
        const child = graphicsCapture === 'ok' ? (await fixture.state()).controls.canvas?.hwnd : undefined
        await capture('PrintWindow', child ?? fixture.hwnd)
      },
    },
    { name: 'capture: screen', remedy: UNCOVER, run: () => capture('screen', 0) },
    {
      name: 'OCR',
      remedy: 'add English with its optical character recognition feature, or set ocrLanguage',
      async run() {
        const { ocrLanguages } = await ask('pixelStatus', {})
        const { engine, language, lines } = await new Ocr(config).read(ask, await grab(fixture.hwnd))
        ensure(
          lines.some(({ text }) => /Customer|Hammer/.test(text)),
          `${engine} (${language}) misread the test window`,
        )
        return `${engine}, reading ${language}; Windows has: ${ocrLanguages.join(', ') || 'none'}`
      },
    },
  ]
  const open: Check = {
    name: TEST_WINDOW,
    needs: ['helper'],
    deadlineMs: BUILD_DEADLINE_MS,
    async run() {
      fixture = await openFixture(runtime).catch((error: Error) => {
        // What keeps a compiled helper from running stops this window too, and the tool does not need it.
        throw config.helperPath && !selfTest ? new Skip(error.message) : error
      })
      // A window that stays behind shows in the capture checks.
      await ask('window', { window: fixture.hwnd, op: 'activate' }).catch(() => {})
    },
  }
  return {
    checks: [open, ...onWindow.map((check) => ({ ...check, needs: [TEST_WINDOW] }))],
    close: async () => fixture?.close(),
  }
}
