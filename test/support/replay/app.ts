import type { InputStep, KeySpec, Point, WindowInfo } from '../../../src/helper/protocol.ts'
import type { RecordedNode, Recording } from '../../../src/helper/recording.ts'
import { area, contains } from '../../../src/view/geometry.ts'
import { aWindow } from '../sample-windows.ts'
import { boundsOf, isOffscreen, nodesOf, patternsOf } from './nodes.ts'

const PID = 7
const LINE = 20
const WIDTH = 800
const FIELDS = ['Edit', 'Document', 'ComboBox']
// biome-ignore format: a table
const REACTING = [
  'Button', 'CheckBox', 'RadioButton', 'ComboBox', 'Hyperlink', 'SplitButton', 'Slider', 'Spinner', 'ScrollBar',
  'MenuItem', 'TabItem', 'ListItem', 'TreeItem',
]
// biome-ignore format: a table
const KEY_NAMES = {
  8: 'BackSpace', 9: 'Tab', 13: 'Return', 16: 'shift', 17: 'ctrl', 18: 'alt', 27: 'Escape', 32: 'space', 35: 'End',
  36: 'Home', 37: 'Left', 38: 'Up', 39: 'Right', 40: 'Down', 46: 'Delete', 91: 'win',
}

export interface ReplayedWindow {
  info: WindowInfo
  readonly tree: RecordedNode
}

/** A reaction of the app. `false` leaves out what a control does by itself, such as toggling or taking the text. */
type Reaction<Input> = (input: Input) => unknown

/** An app whose windows are recorded trees. A test changes the nodes as the app would, and the next reading shows that. */
export class ReplayedApp {
  /** From front to back. */
  readonly windows: ReplayedWindow[] = []
  readonly clicked: RecordedNode[] = []
  readonly typed: string[] = []
  readonly pasted: string[] = []
  /** Chords, as in `ctrl+a`. */
  readonly keys: string[] = []
  onKey: Reaction<string> = () => {}
  /** For text that is typed or pasted. */
  onText: Reaction<string> = () => {}
  private readonly clickReactions = new Map<RecordedNode, Reaction<RecordedNode>>()
  private readonly keyOfNode = new Map<RecordedNode, string>()
  private aimedAt: RecordedNode | undefined
  private selectedAll = false
  private lastWindow = 0
  private lastLine = 0

  /** The first window is 1. A popup needs `kind` and `owner`. */
  open(tree: Recording, info: Partial<WindowInfo> = {}): ReplayedWindow {
    const exe = tree.app?.exe.replace(/\.exe$/i, '') ?? 'recorded'
    const wholeScreen = { x: 0, y: 0, width: WIDTH, height: LINE * (nodesOf(tree).length + 500) }
    // Qt tells UI Automation of its own classes, not of the window's.
    const className = tree.app?.windowClass ?? (tree.FrameworkId === 'Qt' ? 'Qt5QWindowIcon' : (tree.ClassName ?? ''))
    const minimized = tree.BoundingRectangle !== undefined && !boundsOf(tree) && info.kind !== 'popup'
    const own = { title: tree.Name ?? '', className, minimized, bounds: boundsOf(tree) ?? wholeScreen }
    const app = { pid: PID, aumid: tree.app?.aumid, ...info.app }
    const window = { tree, info: aWindow(++this.lastWindow, exe, { ...own, thread: 1, ...info, app }) }
    tree.NativeWindowHandle ??= window.info.id
    this.windows.unshift(window)
    for (const popup of tree.popups ?? [])
      this.open(popup, { kind: 'popup', owner: window.info.id, app: window.info.app })
    return window
  }

  close(tree: RecordedNode): void {
    const position = this.windows.findIndex((window) => window.tree === tree)
    if (position >= 0) this.windows.splice(position, 1)
  }

  /** Also for a click on anything inside the node. The innermost reaction is the one that runs. */
  onClick(node: RecordedNode, reaction: Reaction<RecordedNode>): void {
    this.clickReactions.set(node, reaction)
  }

  get nodes(): RecordedNode[] {
    return this.windows.flatMap(({ tree }) => nodesOf(tree))
  }

  get focused(): RecordedNode | undefined {
    return this.nodes.findLast((node) => node.HasKeyboardFocus)
  }

  /** A node keeps its key for as long as it is the same object. */
  readonly keyOf = (node: RecordedNode): string => {
    const key = this.keyOfNode.get(node) ?? node.RuntimeId?.join('.') ?? `7.${this.keyOfNode.size}`
    this.keyOfNode.set(node, key)
    return key
  }

  byKey(key: string): RecordedNode | undefined {
    return this.nodes.find((node) => this.keyOf(node) === key)
  }

  /** Where no rectangle was recorded, each leaf gets a line of its own, and its parent the box around its children. */
  layOut({ tree, info }: ReplayedWindow): void {
    const place = (node: RecordedNode): void => {
      for (const child of node.Children ?? []) place(child)
      if (node.BoundingRectangle || node.IsOffscreen || node === tree) return
      const boxes = (node.Children ?? []).flatMap((child) => boundsOf(child) ?? [])
      const lines = Math.max(1, Math.floor(info.bounds.height / LINE))
      const y = boxes[0]?.y ?? info.bounds.y + LINE * (this.lastLine++ % lines)
      const bottom = Math.max(y + LINE, ...boxes.map((box) => box.y + box.height))
      node.BoundingRectangle = [info.bounds.x, y, Math.min(WIDTH, info.bounds.width), bottom - y]
    }
    place(tree)
  }

  /** A recording does not say where it would come to lie, so it goes to the middle of the nearest thing that shows. */
  scrollIntoView(node: RecordedNode): void {
    const chain = this.chainOf(node)
    const shown = chain.slice(1).find((other) => boundsOf(other) && !isOffscreen(other))
    const { x, y, width, height } = (shown && boundsOf(shown)) ?? this.windows[0].info.bounds
    for (const moved of nodesOf(node))
      Object.assign(moved, { IsOffscreen: false, BoundingRectangle: [x, y + Math.floor(height / 2), width, LINE] })
  }

  /** Nor does it say what lies on top. So the node that the tool asks about is taken to. Returns a control of its own there. */
  aimAt(node: RecordedNode, point: Point): RecordedNode | undefined {
    this.aimedAt = node
    const hit = this.hitTest(point)
    return hit === node ? undefined : hit
  }

  focus(node: RecordedNode): void {
    for (const other of this.nodes) if (other.HasKeyboardFocus) other.HasKeyboardFocus = false
    node.HasKeyboardFocus = true
    this.selectedAll = false
  }

  selectAll(): void {
    this.selectedAll = true
  }

  play(steps: readonly InputStep[]): void {
    let point: Point | undefined
    for (const step of steps) {
      if (step.kind === 'move' || step.kind === 'glide') point = step
      const hit = step.kind === 'buttonUp' && point ? this.hitTest(point) : undefined
      if (hit) this.click(hit)
      if (step.kind === 'chord') this.press(step.keys.map(keyName).join('+'))
      if (step.kind === 'text') this.enter(step.text, this.typed)
    }
    this.aimedAt = undefined
  }

  enter(text: string, log: string[]): void {
    log.push(text)
    if (this.onText(text) !== false) this.insert(text)
  }

  /** Puts text into the focused field. */
  insert(text: string): void {
    const { focused, selectedAll } = this
    const value = focused && pattern(focused, 'Value')
    if (value) value.Value = (selectedAll ? '' : (value.Value ?? '')) + text
    this.selectedAll = false
  }

  private hitTest(point: Point): RecordedNode | undefined {
    const smallestAt = (nodes: RecordedNode[]): RecordedNode | undefined =>
      nodes
        .filter((node) => isAt(node, point))
        .reverse()
        .sort((a, b) => area(boundsOf(a)) - area(boundsOf(b)))[0]
    const { aimedAt } = this
    if (aimedAt && isAt(aimedAt, point)) {
      const controls = nodesOf(aimedAt).filter(({ ControlType = '' }) => REACTING.includes(ControlType))
      return smallestAt(controls) ?? aimedAt
    }
    const window = this.windows.find(({ info }) => contains(info.bounds, point))
    return smallestAt(window ? nodesOf(window.tree) : this.nodes)
  }

  private click(node: RecordedNode): void {
    this.clicked.push(node)
    const chain = this.chainOf(node)
    const isArrow = node.ControlType === 'Button' && chain[1]?.ControlType === 'ComboBox'
    const control =
      chain.slice(Number(isArrow)).find(({ ControlType = '' }) => [...REACTING, ...FIELDS].includes(ControlType)) ??
      node
    if (chain.map((other) => this.clickReactions.get(other)).find(Boolean)?.(node) === false) return
    if (!this.focused || nodesOf(chain.at(-1) ?? node).includes(this.focused)) this.focus(control)
    const [toggle, expansion] = [pattern(control, 'Toggle'), pattern(control, 'ExpandCollapse')]
    if (toggle) toggle.ToggleState = toggle.ToggleState === 1 ? 0 : 1
    if (expansion && expansion.ExpandCollapseState !== 3 && control.ControlType !== 'TreeItem')
      expansion.ExpandCollapseState = expansion.ExpandCollapseState === 1 ? 0 : 1
    if (pattern(control, 'SelectionItem')) this.select(control, chain[chain.indexOf(control) + 1])
  }

  select(item: RecordedNode, list = this.chainOf(item)[1]): void {
    for (const sibling of list?.Children ?? [])
      Object.assign(pattern(sibling, 'SelectionItem') ?? {}, { IsSelected: sibling === item })
  }

  private press(chord: string): void {
    this.keys.push(chord)
    if (this.onKey(chord) === false) return
    if (chord === 'ctrl+a') this.selectAll()
    if (this.selectedAll && ['BackSpace', 'Delete'].includes(chord)) this.insert('')
    if (chord !== 'Tab') return
    const stops = this.nodes.filter(({ ControlType = '' }) => [...REACTING, ...FIELDS].includes(ControlType))
    const next = stops[(stops.findIndex((stop) => stop.HasKeyboardFocus) + 1) % stops.length]
    if (next) this.focus(next)
  }

  /** The node, and then its ancestors. */
  chainOf(node: RecordedNode): RecordedNode[] {
    const parent = this.nodes.find(({ Children }) => Children?.includes(node))
    return parent ? [node, ...this.chainOf(parent)] : [node]
  }
}

/** A pattern's properties, for changing them. */
export function pattern(node: RecordedNode, name: string): Record<string, unknown> | undefined {
  node.Patterns = patternsOf(node)
  return node.Patterns[name]
}

function isAt(node: RecordedNode, point: Point): boolean {
  const bounds = boundsOf(node)
  return bounds !== undefined && !isOffscreen(node) && contains(bounds, point)
}

function keyName(key: KeySpec): string {
  if ('character' in key) return key.character
  if (key.vk >= 112 && key.vk <= 135) return `F${key.vk - 111}`
  return KEY_NAMES[key.vk] ?? String.fromCharCode(key.vk).toLowerCase()
}
