/** Notices what an action has set going. It runs in the page, so it may use nothing outside itself. */
export function createActivityWatch() {
  const AWAITED_DELAY_MS = 1000
  const LINGER_MS = 3000
  let watch: { reacted: boolean; timers: number; extend(): void; end(): void } | undefined

  /** Until just after the last `report`, the page's own `setTimeout` is observed. */
  function start(): void {
    watch?.end()
    const original = window.setTimeout
    const later = original.bind(window)
    let ending = 0
    const observer = new MutationObserver(() => {
      own.reacted = true
    })
    const observed = new Proxy(original, {
      apply(target, self, args) {
        const id = Reflect.apply(target, self, args)
        own.reacted = true
        const delay = Number(args[1]) || 0
        if (delay < AWAITED_DELAY_MS && watch === own) {
          own.timers++
          later(() => own.timers--, delay)
        }
        return id
      },
    })
    const own = {
      reacted: false,
      timers: 0,
      extend(): void {
        clearTimeout(ending)
        ending = later(own.end, LINGER_MS)
      },
      end(): void {
        clearTimeout(ending)
        observer.disconnect()
        if (window.setTimeout === observed) window.setTimeout = original
        watch = undefined
      },
    }
    observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true })
    window.setTimeout = observed
    watch = own
    own.extend()
  }

  function report(): { reacted: boolean; timersPending: boolean } {
    watch?.extend()
    return { reacted: watch?.reacted ?? false, timersPending: (watch?.timers ?? 0) > 0 }
  }

  return { start, report }
}
