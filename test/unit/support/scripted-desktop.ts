import type { WindowInfo } from '../../../src/helper/protocol.ts'
import { instantClock } from '../../support/clocks.ts'
import { testComputer } from '../../support/computer.ts'
import { standInRuntime } from '../../support/stand-in-runtime.ts'
import { rawNodes, type Sketch } from './trees.ts'

export interface Screen {
  title: string
  tops: Sketch[]
  text?: string
  rows?: string[][]
  /** Replaces `tops` when something is sent. */
  next?: Sketch[]
  source?: 'uia' | 'win32'
  /** Collects the op, or else the method, of each request that sends something. */
  sent?: string[]
}

/** The whole tool over a stand-in for the helper that shows one window, for texts that no real app would hold. */
export function scriptedComputer(screen: Screen, clock = instantClock(), config = {}) {
  const answer = scriptedHelper(screen)
  const runtime = standInRuntime((method, args) => ({ result: answer(method, args) }))
  return testComputer({ runtime, clock, config })
}

/** Gives the result of each request. */
export function scriptedHelper(screen: Screen) {
  const window: WindowInfo = {
    id: 1,
    title: screen.title,
    className: 'Test',
    kind: 'normal',
    thread: 1,
    owner: 0,
    bounds: { x: 0, y: 0, width: 800, height: 600 },
    enabled: true,
    hidden: false,
    minimized: false,
    maximized: false,
    app: { pid: 1, name: screen.title, path: `C:\\${screen.title} .exe` },
  }
  let { tops } = screen
  const { text = '', rows = [] } = screen
  return (method: string, { offset = 0, limit = 0, holder = '', op = method, x = 0, y = 0 }): object => {
    if (method === 'conditions') return { stopped: false, desktop: 'open', integrity: 0x2000, windowIntegrity: [] }
    if (['listen', 'takeDesktop', 'leaveDesktop', 'stayAwake'].includes(method)) return { holder }
    if (method === 'windows') return { windows: [window], foreground: 1 }
    if (method === 'glance' || method === 'selection') return {}
    if (method === 'clickPoint') return { x, y }
    if (method === 'tree') return { nodes: rawNodes(tops), source: screen.source ?? 'uia' }
    if (method === 'text' || method === 'readClipboard') return { text }
    if (method === 'rows')
      return { total: rows.length, headers: rows[0] ?? [], rows: rows.slice(offset, offset + limit) }
    screen.sent?.push(op)
    tops = screen.next ?? tops
    return { returned: true }
  }
}
