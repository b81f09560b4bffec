import { expect, test } from 'vitest'
import { replay, uia } from '../support/replay/index.ts'

const TIPS = ['Refresh', 'Archive', 'Discard']

/** Three nameless icons. `leaving` is what shows for a moment once the pointer has left Archive. */
function toolbar({ archiveShows, leaving }) {
  const icons = TIPS.map((_, place) => uia('Button', '', { BoundingRectangle: [40 * place, 0, 40, 40] }))
  const tree = uia('Window', 'Records', { BoundingRectangle: [0, 0, 400, 300] }, [uia('ToolBar', '', icons)])
  const [bar] = tree.Children
  const show = (tip: string | undefined, x: number) => {
    tree.Children = tip ? [bar, uia('ToolTip', tip, { BoundingRectangle: [x, 60, 50, 20] })] : [bar]
  }
  const input = ({ steps }) => {
    const { x } = steps.find(({ kind }) => kind === 'move')
    const tip = TIPS[Math.floor(x / 40)]
    show(tip === 'Discard' ? leaving : undefined, x)
    if (tip !== 'Archive' || archiveShows) tool.after(100, () => show(tip, x))
    return undefined
  }
  const tool = replay(tree, { methods: { input } })
  return { ...tool, pressed: () => tool.app.clicked.map((node) => TIPS[icons.indexOf(node)]) }
}

test('a tooltip that lingers does not name the next button', async () => {
  const { call, pressed } = toolbar({ archiveShows: true, leaving: 'Archive' })
  await call({ action: 'click', target: 'Archive' })
  await call({ action: 'click', target: 'Discard' })
  expect(pressed()).toEqual(['Archive', 'Discard'])
})

test('nor does one that comes late', async () => {
  const { call, pressed } = toolbar({ archiveShows: false, leaving: 'Archive' })
  expect(await call({ action: 'click', target: 'Archive' })).toMatch(/^TARGET_NOT_FOUND/)
  expect(pressed()).toEqual([])
})
