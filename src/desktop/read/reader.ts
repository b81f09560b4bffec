import { isDeepStrictEqual } from 'node:util'
import type { Timer } from '../../core/clock.ts'
import type { CoreConfig } from '../../core/config.ts'
import { ToolError, unless } from '../../core/errors.ts'
import type { Permission } from '../../core/permission.ts'
import type { Look, Methods } from '../../helper/methods.ts'
import type { Desktop, WindowInfo } from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'
import { closest, descendants, is } from '../../view/element.ts'
import { findWindow, popupsOf } from '../../view/windows.ts'
import { subjectOfWindow } from '../permit.ts'
import { profileOf } from '../profiles/index.ts'
import { isComboList } from '../profiles/win32.ts'
import { repeatsComboItems } from '../profiles/wpf.ts'
import { factsAbout, hasPopups } from './facts.ts'
import type { BatchLog, Memory } from './memory.ts'
import type { Scene } from './scene.ts'
import { elementAt, handleOf, isWhole } from './scene.ts'
import { keepFocusWhileSetAside } from './set-aside.ts'
import { buildTree } from './tree.ts'
import { keepMarksOutOfView } from './unseen-marks.ts'

/** More is read than one view shows, so that targets and queries reach further. */
const MAX_NODES_READ = 12_000
const FEW_CONTROLS = 400
/** An ample time for UI Automation to describe a control that is a window of its own. */
const MS_PER_CONTROL = 10
const MAX_POPUPS = 6
/** Longer than it takes to start the next step, and shorter than any wait or question to the user. */
const FRESH_MS = 150
export const MAX_DOCUMENT_CHARS = 5_000_000

/** Reads the list of windows, a window's tree, and an element's whole text. */
export class Reader {
  constructor(
    private readonly ask: Look,
    private readonly memory: Memory,
    private readonly permission: Permission,
    private readonly config: Pick<CoreConfig, 'timeoutMs'>,
    private readonly timer: Timer,
  ) {}

  async desktop(): Promise<Desktop> {
    this.memory.desktop = await this.ask('windows', {})
    return this.memory.desktop
  }

  async scene(desktop: Desktop, window: WindowInfo): Promise<Scene> {
    await this.permission.require(subjectOfWindow(window))
    const scene = await this.sceneOf(desktop, window, await this.tree(window.id))
    this.memory.timeline.noteReading(scene, this.timer.now())
    return scene
  }

  async reread({ window }: Scene): Promise<Scene> {
    const desktop = await this.desktop()
    const present = findWindow(desktop, window.id)
    if (!present) throw new ToolError('WINDOW_NOT_FOUND', `window ${window.id} has closed`)
    return this.scene(desktop, present)
  }

  /** In a batch, the reading on which a step came to rest is also the one from which the next starts. */
  async settledOrFresh(
    batch: BatchLog | undefined,
    desktop: Desktop,
    window: WindowInfo,
    index?: number,
  ): Promise<Scene> {
    const { scene, at = 0 } = batch?.settled ?? {}
    if (batch) batch.settled = undefined
    if (scene?.window.id !== window.id || this.timer.now() - at > FRESH_MS) return this.scene(desktop, window)
    if (!scene.partlyStale && isDeepStrictEqual(scene.desktop, desktop)) return scene
    const element = index === undefined ? undefined : elementAt(scene, index)
    const now = element && (await this.rereadControl(desktop, scene, element))
    if (!now) return this.scene(desktop, window)
    // A click on anything else may show only in where the focus is, which the pixels do not vouch for.
    const goesOn = scene.paintedAs !== undefined && ['button', 'checkbox', 'radio'].includes(element.role)
    return goesOn ? { ...now, partlyStale: false, paintedAs: scene.paintedAs } : now
  }

  /** The scene with just this control read again. Undefined if a window has changed, or the control has gone or is out of use. */
  async rereadControl(desktop: Desktop, scene: Scene, element: Element): Promise<Scene | undefined> {
    const now = await this.rereadControls(desktop, scene, [element])
    const same = now && elementAt(now, element.index)
    return same && !is(same, 'offscreen') && !is(same, 'disabled') ? now : undefined
  }

  /** The same for the controls that an action has repainted, which left the window's pixels with the hash `paintedAs`. */
  async rereadRepainted(
    desktop: Desktop,
    scene: Scene,
    controls: readonly Element[],
    paintedAs: string,
  ): Promise<Scene | undefined> {
    const now = await this.rereadControls(desktop, scene, controls)
    if (!now || !isWhole(now)) return undefined
    const fresh = now.elements.filter((element) => closest(element, ({ key }) => controls.some((c) => c.key === key)))
    this.memory.timeline.rhythms.note(factsAbout(fresh), this.timer.now())
    return { ...now, paintedAs }
  }

  private async rereadControls(
    desktop: Desktop,
    scene: Scene,
    controls: readonly Element[],
  ): Promise<Scene | undefined> {
    if (!controls.every((control) => isReadAlone(scene, control)) || !isDeepStrictEqual(scene.desktop, desktop))
      return undefined
    let nodes = [...scene.nodes]
    for (const control of controls) {
      const branch = await unless(['ELEMENT_UNAVAILABLE'], this.tree(scene.window.id, control.key))
      if (branch?.source !== 'uia') return undefined
      const start = nodes.findIndex(({ key }) => key === control.key)
      const end = nodes.findIndex(({ depth }, position) => position > start && depth <= control.depth)
      const fresh = branch.nodes.map((node) => ({ ...node, depth: node.depth + control.depth }))
      nodes = nodes.toSpliced(start, (end < 0 ? nodes.length : end) - start, ...fresh)
    }
    return { ...(await this.sceneOf(desktop, scene.window, { nodes, source: 'uia' })), partlyStale: true }
  }

  /** One element as it is now, read without the rest of its window. Undefined once it has gone. */
  async element({ window, key, index }: Element): Promise<Element | undefined> {
    const branch = await unless(['ELEMENT_UNAVAILABLE', 'WINDOW_NOT_FOUND'], this.tree(window, key))
    const start = branch?.nodes.findIndex((node) => node.key === key) ?? -1
    const own = branch?.nodes[start]
    if (!own) return undefined
    // Where UI Automation is blocked, the whole window comes.
    const end = branch.nodes.findIndex(({ depth }, position) => position > start && depth <= own.depth)
    const nodes = branch.nodes
      .slice(start, end < 0 ? undefined : end)
      .map((node) => ({ ...node, depth: node.depth - own.depth }))
    return Object.assign(buildTree(nodes, window), { index })
  }

  async wholeText(element: Element): Promise<string> {
    if (element.pixels) return (element.role === 'edit' ? element.value : element.name) ?? ''
    return (await this.ask('text', { ...handleOf(element), limit: MAX_DOCUMENT_CHARS })).text
  }

  /** A value as the tree has it, or all of it where the tree cut it. */
  async wholeValue(element: Element): Promise<string | undefined> {
    const inTree = element.valueLength === undefined && (element.value !== undefined || !element.can.includes('text'))
    return inTree || element.states.includes('password') ? element.value : this.wholeText(element)
  }

  /** A window of very many controls gets time for each, once a reading has shown how many they are. */
  private async tree(window: number, key?: string): Promise<Methods['tree']['result']> {
    const { crowds } = this.memory
    const allowed = crowds.get(window) ?? 0
    const extraMs = allowed * MS_PER_CONTROL
    const limits = { maxNodes: MAX_NODES_READ, budgetMs: Math.ceil(this.config.timeoutMs / 3) + extraMs }
    const tree = await this.ask('tree', { window, ...(key !== undefined && { key }), ...limits }, extraMs)
    const controls = Math.min(tree.controls ?? 0, MAX_NODES_READ)
    if (controls <= Math.max(FEW_CONTROLS, allowed)) return tree
    crowds.set(window, controls)
    return tree.nodes.length < MAX_NODES_READ && tree.nodes.some(({ cut }) => cut) ? this.tree(window, key) : tree
  }

  /** Adds the popups and the opened branches to a window's own tree. */
  private async sceneOf(desktop: Desktop, window: WindowInfo, main: Methods['tree']['result']): Promise<Scene> {
    const taken = new Set<string>()
    const popups: Element[] = []
    // An open combo box shows its own rows.
    const listsRows = main.nodes.some(({ control, states }) => control === 'combobox' && states.includes('expanded'))
    for (const popup of popupsOf(desktop, window).slice(-MAX_POPUPS)) {
      if ((listsRows && isComboList(popup)) || repeatsComboItems(main.nodes, popup)) continue
      const tree = await unless(['WINDOW_NOT_FOUND'], this.tree(popup.id))
      if (tree) popups.push(buildTree(tree.nodes, popup.id, taken))
    }
    const root = buildTree(main.nodes, window.id, taken)
    await this.readOpenedBranches(root, taken)
    const tops = [...root.children, ...popups]
    const elements = tops.flatMap((top) => [top, ...descendants(top)])
    const scene = this.memory.withDrawn({
      desktop,
      window,
      root,
      tops,
      elements,
      source: main.source,
      nodes: main.nodes,
    })
    for (const element of elements) {
      element.name ??= this.memory.tooltips.get(element.index) || undefined
      concealSecret(element, this.memory.secretFields.get(element.index))
    }
    this.memory.veils.mark(window.id, descendants(root), this.timer.now())
    const earlier = this.memory.baseline(window.id)?.scene
    keepFocusWhileSetAside(scene, earlier)
    keepMarksOutOfView(scene, earlier)
    return scene
  }

  /** Completes the branches that the limits cut and the agent has asked for, so that what it saw there can be acted on. */
  private async readOpenedBranches(root: Element, taken: Set<string>): Promise<void> {
    for (const key of this.memory.openedBranches) {
      const branch = descendants(root).find((element) => element.cut && element.key === key)
      const tree = branch && (await unless(['ELEMENT_UNAVAILABLE'], this.tree(root.window, key)))
      if (!branch?.parent || !tree) continue
      for (const known of descendants(branch)) taken.delete(known.key)
      const siblings = branch.parent.children
      siblings[siblings.indexOf(branch)] = Object.assign(buildTree(tree.nodes, root.window, taken), {
        parent: branch.parent,
      })
    }
  }
}

/** A control with a window of its own is the same control for as long as that exists. Such apps show no inner dialogs. */
export function isReadAlone(scene: Scene, element: Element): boolean {
  const plain = isWhole(scene) && !hasPopups(scene)
  return plain && element.hwnd !== undefined && scene.elements.every((other) => profileOf(other).takesMessages)
}

/** Once a secret has been edited, its text is no longer recognised, and the rest of it would show. */
function concealSecret(element: Element, placeholder: string | undefined): void {
  if (placeholder === undefined || element.value === '' || element.value === placeholder || is(element, 'password'))
    return
  // A tooltip or a complaint may repeat the text.
  const texts = { value: undefined, valueLength: undefined, description: undefined, problem: undefined }
  Object.assign(element, texts, {
    signs: element.signs?.map(({ kind }) => ({ kind })),
    states: [...element.states, 'password'],
  })
}
