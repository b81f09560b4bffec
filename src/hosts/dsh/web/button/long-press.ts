import { type DOMAttributes, useEffect, useRef, useState } from 'react'
import { useEscape } from './escape.ts'

export const HOLD_MS = 900
const PRESS_KEYS = ['Enter', ' ']

interface Actions {
  /** Without it, a press of any length is a plain one. */
  readonly canHold: boolean
  onPress(): void
  onHold(): void
}

/** Tells a press from a hold, by pointer, Enter or Space. Shift+Enter is a hold at once, for those who cannot hold. */
export function useLongPress({ canHold, onPress, onHold }: Actions): {
  holding: boolean
  handlers: DOMAttributes<Element>
} {
  const [pressed, setPressed] = useState<'plainly' | 'holding'>()
  const timer = useRef<number>()
  /** The present press has been used or abandoned, so its release does nothing. */
  const spent = useRef(false)
  const keyIsDown = useRef(false)
  useEffect(() => () => clearTimeout(timer.current), [])
  useEscape(pressed !== undefined, abandon)

  function stopTimer(): void {
    clearTimeout(timer.current)
    setPressed(undefined)
  }

  function abandon(): void {
    stopTimer()
    spent.current = true
  }

  function hold(): void {
    abandon()
    onHold()
  }

  function begin(): void {
    stopTimer()
    spent.current = false
    setPressed(canHold ? 'holding' : 'plainly')
    if (canHold) timer.current = setTimeout(hold, HOLD_MS)
  }

  const handlers: DOMAttributes<Element> = {
    onPointerDown: ({ button }) => button === 0 && begin(),
    onPointerUp: stopTimer,
    onPointerLeave: ({ buttons }) => buttons !== 0 && abandon(),
    onPointerCancel: abandon,
    // A press by pointer itself moves the focus, to the message.
    onBlur() {
      if (keyIsDown.current) abandon()
      keyIsDown.current = false
    },
    // A long touch would open the browser's menu.
    onContextMenu: (event) => canHold && event.preventDefault(),
    // A screen reader clicks with no press before it, and with a count of 0.
    onClick: ({ detail }) => (detail === 0 || !spent.current) && onPress(),
    onKeyDown(event) {
      if (!PRESS_KEYS.includes(event.key)) return
      // The browser would click as Enter goes down, and again at each repeat.
      event.preventDefault()
      if (event.repeat) return
      keyIsDown.current = true
      if (event.shiftKey && event.key === 'Enter') hold()
      else begin()
    },
    onKeyUp(event) {
      if (!PRESS_KEYS.includes(event.key) || !keyIsDown.current) return
      event.preventDefault()
      keyIsDown.current = false
      stopTimer()
      if (!spent.current) onPress()
    },
  }
  return { holding: pressed === 'holding', handlers }
}
