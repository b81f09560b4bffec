import type { Tab } from '../connection/tab.ts'
import type { DocumentReading } from '../page/protocol.ts'
import type { PageDocument } from './document.ts'
import type { Item } from './refs.ts'

export const MAX_ITEMS = 10_000

export interface SceneItem extends Item {
  /** The ref of the item that holds it, or 0. */
  readonly parent: number
  readonly depth: number
  /** Why a frame's content is missing. */
  readonly withheld?: 'off limits' | 'not read'
}

export interface Part {
  readonly document: PageDocument
  readonly reading: DocumentReading
  /** The frame element that it lies in. */
  readonly holder?: Item | undefined
}

/** One reading of a tab with its frames. */
export interface Scene {
  readonly tab: Tab
  readonly url: string
  readonly main: Part
  readonly parts: readonly Part[]
  readonly items: readonly SceneItem[]
}

/** The item that has the keyboard, inside frames too. */
export function focusOf(scene: Scene, part = scene.main): SceneItem | undefined {
  const item = scene.items.find(({ document, node }) => document === part.document && node.id === part.reading.focus)
  const inner = item && scene.parts.find(({ holder }) => holder?.ref === item.ref)
  return (inner && focusOf(scene, inner)) || item
}
