import { ensure, eventually } from '../check.ts'
import type { Driver, Scenarios } from './driver.ts'

const operate = (app: Driver, op: string) => ({ action: 'window', window_id: app.fixture.hwnd, op })
const isOpen = async ({ fixture }: Driver, window: number): Promise<boolean> =>
  (await fixture.send('desktop')).windows.some(({ hwnd }) => hwnd === window)

/** Whole windows and apps, on the dynamic page. */
export const windows: Scenarios = {
  async 'window: states'(app) {
    await app.causes(operate(app, 'maximize'), ({ windowState }) => windowState === 'maximized')
    await app.causes(operate(app, 'restore'), ({ windowState }) => windowState === 'normal')
    await app.causes(operate(app, 'minimize'), ({ windowState }) => windowState === 'minimized')
    await app.causes(
      operate(app, 'activate'),
      ({ windowState, foreground }) => windowState === 'normal' && foreground === app.fixture.hwnd,
    )
  },
  async 'window: move'(app) {
    const { bounds } = await app.fixture.state()
    const region = { ...bounds, x: bounds.x + 100 }
    // Windows draws an invisible border of a few pixels.
    await app.causes({ ...operate(app, 'move'), region }, (state) => Math.abs(state.bounds.x - region.x) < 30)
  },
  async 'window: close'(app) {
    await app.causes({ action: 'click', target: 'Open second' }, (state) => state.windows.length === 2)
    const second = (await app.fixture.state()).controls.second?.hwnd
    await app.causes(
      { ...operate(app, 'close'), window_id: second ?? app.fixture.hwnd },
      (state) => state.windows.length === 1,
    )
  },
  async 'launch: hidden window'(app) {
    await app.fixture.send('hide')
    return app.causes({ action: 'launch', app: app.fixture.title }, ({ windowState }) => windowState === 'normal')
  },
  // The About Windows box is on every PC, and holds none of the user's work.
  async 'launch: installed app'(app) {
    const before = (await app.fixture.send('desktop')).windows
    const { text } = await app.ok({ action: 'launch', app: 'winver' })
    const window = Number(/^(?:window|dialog) (\d+) .* winver\.exe /im.exec(text)?.[1])
    ensure(
      !before.some(({ hwnd }) => hwnd === window) && (await isOpen(app, window)),
      'no new window of winver was reported',
    )
    await app.fixture.send('closeWindow', { window })
    await eventually(async () => !(await isOpen(app, window)), 'winver stayed open')
  },
}
