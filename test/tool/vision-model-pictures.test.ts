import { expect, it, onTestFinished } from 'vitest'
import { locateWithModel } from '../../src/desktop/pixels/model/locate.ts'
import { listObjects } from '../../src/desktop/pixels/model/objects.ts'
import { HelperClient } from '../../src/helper/client.ts'
import type { Ask } from '../../src/helper/methods.ts'
import type { Box, Point } from '../../src/helper/protocol.ts'
import { centre } from '../../src/view/geometry.ts'
import { openFixture } from '../support/fixture.ts'
import { testRuntime } from '../support/runtime.ts'
import { startScriptedVision } from '../support/scripted-vision.ts'

const COLOURS = { red: [255, 0, 0], lime: [0, 255, 0], magenta: [255, 0, 255] } as const

function missBy(box: Box | undefined, wanted: Point): number {
  return box ? Math.max(Math.abs(centre(box).x - wanted.x), Math.abs(centre(box).y - wanted.y)) : Infinity
}

it("finds the canvas's markers in the helper's pictures, of the window and of the whole screen", async () => {
  const runtime = testRuntime()
  const helper = new HelperClient(runtime, { timeoutMs: 30_000, idleMs: 600_000 })
  onTestFinished(async () => {
    await helper.dispose()
    await runtime.dispose()
  })
  const app = await openFixture(runtime)
  onTestFinished(() => app.close())
  const ask: Ask = (method, args) => helper.request(method, args)
  const { bounds, markers } = (await app.state()).controls.canvas

  for (const [name, window] of [
    ['red', app.hwnd],
    ['lime', app.hwnd],
    ['magenta', 0],
  ] as const) {
    const model = await startScriptedVision(COLOURS[name], name)
    onTestFinished(() => model.close())
    const frame = await ask('grab', { window, popups: [], mayRaise: true })
    const models = [{ baseUrl: model.baseUrl, model: 'scripted' }]
    const request = { ask, frame, models, signal: new AbortController().signal }
    const wanted = { x: bounds.x + markers[name].x, y: bounds.y + markers[name].y }

    const found = await locateWithModel(request, `the ${name} square`)
    expect(found.problems, name).toEqual([])
    expect(missBy(found.bounds, wanted), name).toBeLessThanOrEqual(1)
    expect(model.requests.map(({ kind }) => kind)).toEqual(['cell', 'point', 'hit'])

    const { objects } = await listObjects(request)
    expect(objects.map((object) => object.name)).toEqual([name])
    expect(missBy(objects[0].bounds, wanted), name).toBeLessThanOrEqual(2)

    expect(await locateWithModel(request, 'a teapot')).toEqual({ problems: ['scripted: did not see the target'] })
    expect(Math.max(...model.requests.map(({ width, height }) => width * height))).toBeLessThanOrEqual(640_000)
  }
})
