import { useEffect, useRef } from 'react'

/** While `active`, Escape does this and nothing else, wherever in the page the focus is. */
export function useEscape(active: boolean, onEscape: () => void): void {
  const latest = useRef(onEscape)
  latest.current = onEscape
  useEffect(() => {
    if (!active) return undefined
    const listener = (event: KeyboardEvent): void => {
      // An input method uses Escape to drop what is being composed.
      if (event.key !== 'Escape' || event.isComposing) return
      event.stopPropagation()
      latest.current()
    }
    window.addEventListener('keydown', listener, true)
    return () => window.removeEventListener('keydown', listener, true)
  }, [active])
}
