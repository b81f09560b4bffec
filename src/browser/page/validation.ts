/** Notices a submit that a form's validation blocks. It runs in the page, so it may use nothing outside itself. */
export function createValidationWatch() {
  const MAX_FIELDS = 10
  let listening: AbortController | undefined
  /** The last click or Enter. `form` is the one that it should submit. */
  let attempt: { origin: unknown; form: HTMLFormElement | null; invalid: Set<Element>; submitted: boolean } | undefined

  function formSubmittedBy(event: Event): HTMLFormElement | null {
    const path = event.composedPath()
    if (event.type === 'keydown') return path[0] instanceof HTMLInputElement ? path[0].form : null
    const button = path.find((node) => node instanceof HTMLButtonElement || node instanceof HTMLInputElement)
    return button && /^(submit|image)$/.test(button.type) ? button.form : null
  }

  function start(): void {
    listening?.abort()
    listening = new AbortController()
    attempt = undefined
    const options = { capture: true, signal: listening.signal }
    const begin = (event: Event): void => {
      if (event instanceof KeyboardEvent && event.key !== 'Enter') return
      const own = {
        origin: event.composedPath()[0],
        form: formSubmittedBy(event),
        invalid: new Set<Element>(),
        submitted: false,
      }
      attempt = own
      // These events do not leave a shadow root.
      const root = own.form?.getRootNode() ?? document
      root.addEventListener('invalid', ({ target }) => own.invalid.add(target as Element), options)
      root.addEventListener('submit', () => Object.assign(own, { submitted: true }), options)
      root.addEventListener('reset', () => Object.assign(own, { form: null, invalid: new Set() }), options)
    }
    addEventListener('click', begin, options)
    addEventListener('keydown', begin, options)
  }

  function messageOf(field: Element): string {
    const root = field.getRootNode() as Document | ShadowRoot
    const ids = (field.getAttribute('aria-errormessage') ?? field.getAttribute('aria-describedby') ?? '').split(' ')
    const described = ids.map((id) => root.getElementById(id)?.textContent ?? '').join(' ')
    return (field as HTMLInputElement).validationMessage || described.trim()
  }

  function refusals(): { field: Element; message: string; handled: boolean }[] {
    if (!attempt) return []
    const { origin, form, invalid, submitted } = attempt
    // A script may check a form at any click. Only a check that is reported moves the focus to the field.
    const isReported = [...invalid].some((field) => field !== origin && field.matches(':focus'))
    const marked = form?.querySelectorAll('[aria-invalid=true]') ?? []
    const fields = new Set([...(form || isReported ? invalid : []), ...marked])
    return [...fields]
      .filter((field) => field.isConnected)
      .slice(0, MAX_FIELDS)
      .map((field) => ({ field, message: messageOf(field), handled: submitted || !invalid.has(field) }))
  }

  return { start, refusals }
}
