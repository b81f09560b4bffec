import type { WindowInfo } from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'

/** What is known about one toolkit or app. The routes and the reader act on these facts. */
export interface Profile {
  /** The FrameworkId of its elements. */
  readonly framework?: string
  /** For what is known by its window instead. */
  fits?(window: WindowInfo): boolean
  /** Mends an element that the toolkit describes wrongly, and drops its children that are only noise. */
  tidy?(element: Element): void
  /** Whether the tree lacks the window's content, which the app describes only some time after it is first asked. */
  isAsleep?(window: WindowInfo, root: Element): boolean

  /** Its controls are windows that take the documented messages. */
  readonly takesMessages?: boolean
  /** A bound control hands its value to the app only when it loses the focus. */
  readonly bindsOnLeave?: boolean
  /** A field keeps a focus of its own while the keyboard's is in a toolbar or menu, and so has not been left. */
  readonly barsShareFocus?: boolean
  /** A field keeps a value that the app has refused. Only a tooltip, a text or a colour says so. */
  readonly drawsRefusals?: boolean
  /** A binding may hand its value over some time after the last key, and nothing shows whether it does. */
  readonly delaysBindings?: boolean
  /** A slider takes values through its pattern that lie between the ticks that it snaps to. */
  readonly setsBetweenTicks?: boolean
  /** A cell's editor is a child of the cell, and stays open while the app refuses its value. */
  readonly editsInsideCells?: boolean
  /** A bar's name is never shown, and may be the text of a hidden label. */
  readonly misnamesBars?: boolean
  /** Its panels are no elements, so a hit test goes through one that covers a control. */
  readonly hidesPanels?: boolean
  /** Its menu items may have no place on the screen. UI Automation then works the real menu, by sending it keys. */
  readonly menusByPattern?: boolean

  /** It garbles keystrokes at any useful speed, so text is pasted. */
  readonly garblesKeystrokes?: boolean
  /** Pasted text shows some time after the app has read the clipboard. */
  readonly pastesLate?: boolean
  /** It keeps its own record of being hidden, and stays blank when shown from outside. */
  readonly managesOwnVisibility?: boolean
  /** The window does not say which app it shows, so the policy has not really been asked about that app. */
  readonly hidesItsApp?: boolean
  /** The window only says that its app is starting. */
  readonly isSplash?: boolean
  /** What to tell the agent when the window has no tree. */
  readonly withoutTree?: string
}
