import type { RowFacts } from '../../core/steps.ts'
import type { Frame } from '../../helper/pixel-protocol.ts'
import type { Box, Desktop, Point, WindowInfo } from '../../helper/protocol.ts'
import type { Layer } from '../../view/drawn.ts'
import { drawnElement } from '../../view/drawn.ts'
import type { Raster } from '../../view/geometry.ts'
import { IndexTable, MAX_WINDOWS } from '../../view/identity.ts'
import type { Mention } from '../../view/mentions.ts'
import { RecentMap } from '../../view/recent.ts'
import { Veils } from '../../view/veil.ts'
import { ReadableWindows } from './readable.ts'
import type { Scene } from './scene.ts'
import { filledFrom } from './scene.ts'
import { Timeline } from './timeline.ts'

/** What the agent last knew of a window. The next change is told against it. */
export interface Baseline {
  readonly scene: Scene
  /** False when the agent acted on the window without ever being shown it. */
  readonly shown: boolean
}

export interface LastPicture extends Raster {
  /** Absent for a picture of the whole screen. */
  readonly window?: { readonly id: number; readonly bounds: Box }
  /** What it was made from, to compare with the screen before a press. */
  readonly frame: Frame
  /** Where the agent has pressed since, and whether it has scrolled. */
  readonly gestures: Box[]
  scrolled?: boolean
}

/** Where a secret was typed into a field that is only drawn. */
export interface SecretSpot {
  readonly window: number
  /** The frame from just before, and the part of the screen that the text must have gone to. */
  readonly entry: { readonly before: number; readonly line: Box | undefined }
  /** How the place looked with the secret in it, in the window's own pixels. */
  strips: readonly { readonly bounds: Box; readonly signature: string }[]
}

/** What the steps of a batch leave for the next step, and for its one combined change. */
export interface BatchLog {
  readonly touched: Map<number, WindowInfo>
  /** The dialog that the last step opened: a window, or an element inside one. */
  dialog?: { readonly window: WindowInfo; readonly element?: number; readonly expected: boolean } | undefined
  /** The batch's own `expect`, with where it was in each window before the first action there. `due` once the steps have run. */
  readonly expected?:
    | { readonly text: string; readonly earlier: Map<number, readonly Mention[]>; due: boolean }
    | undefined
  /** Set for one of many rows, with what its steps have entered into each field, by the field's index. */
  readonly row?: (RowFacts & { readonly entered: Map<number, string> }) | undefined
  /** Whether any step has had an effect, and whether the last was read back. */
  changed?: boolean
  readBack?: boolean
  /** The step after this one is a click by index that expects nothing. */
  clickFollows?: boolean
  /** The step after this one sets a value, and cannot be skipped. */
  entryFollows?: boolean
  /** The reading on which the last step came to rest, until anything else is sent. */
  settled?: { readonly scene: Scene; readonly at: number } | undefined
}

/** What one conversation knows of the desktop. */
export class Memory {
  readonly indices = new IndexTable()
  readonly timeline = new Timeline()
  readonly veils = new Veils()
  /** The window last used, then those that take over when it closes. */
  windowChain: readonly number[] = []
  desktop: Desktop = { windows: [], foreground: 0 }
  readonly readable = new ReadableWindows(() => this.desktop)
  picture: LastPicture | undefined
  /** The keys of the last few branches that were observed because a window's reading had cut them. */
  openedBranches: readonly string[] = []
  /** The indices of the fields that got a secret, with its placeholder. */
  readonly secretFields = new Map<number, string>()
  /** What the tooltips of nameless buttons say, by index; empty for one that has none. */
  readonly tooltips = new RecentMap<number, string>(1000)
  /** The field that the last action set and then left, so that the app would take its value. */
  leftField: { readonly window: number; readonly index: number } | undefined
  /** A dialog inside a window that an error has shown, or that a batch foresaw. */
  knownDialog: number | undefined
  /** The indices of the tabs that the agent has chosen or opened, as opposed to those that it merely found in front. */
  readonly chosenTabs = new Set<number>()
  /** Where the last click went. */
  lastClick: Point | undefined
  readonly secretSpots: SecretSpot[] = []
  /** How many controls each window had that has very many. */
  readonly crowds = new RecentMap<number, number>(MAX_WINDOWS)
  readonly layers = new RecentMap<number, Layer>(MAX_WINDOWS)
  private readonly baselines = new RecentMap<number, Baseline>(MAX_WINDOWS)
  private pixelKeys = 0

  newPixelKey(): string {
    return `pixels/${++this.pixelKeys}`
  }

  /** A dialog hands back to its owner. Any other window hands back to none, so input never strays into an earlier app. */
  use(window: WindowInfo): void {
    const beneath = this.desktop.windows.filter(
      ({ id, thread, enabled }) => id === window.owner || (thread === window.thread && !enabled),
    )
    this.timeline.noteUse(window)
    this.windowChain = [window.id, ...beneath.map(({ id }) => id)]
  }

  baseline(window: number): Baseline | undefined {
    return this.baselines.get(window)
  }

  /** Takes this reading as what the agent knows. */
  remember(scene: Scene, shown: boolean): void {
    const { id } = scene.window
    this.timeline.told.add(id)
    this.baselines.set(id, { scene: filledFrom(scene, this.baseline(id)?.scene), shown })
  }

  /** Gives a baseline to a window that has none, and fills in what the last one lacked, so that a change there is told. */
  completeBaseline(scene: Scene): void {
    const known = this.baseline(scene.window.id)
    this.baselines.set(scene.window.id, {
      scene: known ? filledFrom(known.scene, scene) : scene,
      shown: known?.shown ?? false,
    })
  }

  /** Adds the window's drawn elements as they are now known, and gives every element its index. */
  withDrawn(scene: Omit<Scene, 'drawn' | 'showsDrawn'>): Scene {
    const { window, tops } = scene
    const layer = this.layers.get(window.id)
    const drawn = (layer?.items ?? []).map((item) => drawnElement(item, window, scene.elements))
    this.indices.assign(window.id, [...tops, ...drawn])
    return { ...scene, drawn, showsDrawn: layer?.shown ?? false }
  }
}
