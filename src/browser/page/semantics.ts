export type Semantics = ReturnType<typeof createSemantics>

/** What an element is, is called and holds. It runs in the page, so it may use nothing outside itself. */
export function createSemantics() {
  // biome-ignore format: a table
  const TAG_ROLES: Record<string, string> = {
    button: 'button', summary: 'button', select: 'combobox', textarea: 'textbox', img: 'img', canvas: 'canvas',
    video: 'video', iframe: 'frame', frame: 'frame', dialog: 'dialog', nav: 'navigation', fieldset: 'group',
    progress: 'progressbar', meter: 'meter', h1: 'heading', h2: 'heading', h3: 'heading', h4: 'heading', h5: 'heading',
    h6: 'heading',
  }
  // biome-ignore format: a table
  const INPUT_ROLES: Record<string, string> = {
    button: 'button', submit: 'button', reset: 'button', image: 'button', checkbox: 'checkbox', radio: 'radio',
    range: 'slider', number: 'spinbutton', search: 'searchbox', file: 'file', color: 'color', date: 'date', time: 'time',
    'datetime-local': 'datetime', month: 'month', week: 'week',
  }
  const NAMED_BY_CONTENT = /^(button|link|checkbox|radio|switch|tab|option|menuitem\w*|treeitem|heading|clickable)$/
  const OTHER_ROLES =
    /^(textbox|searchbox|combobox|slider|spinbutton|progressbar|img|(alert)?dialog|alert|navigation|menu|listbox|tablist|tree|(radio)?group)$/
  /** A field stays here when the page reveals it. */
  const passwords = new WeakSet<Element>()

  const tidy = (text: string | null | undefined): string => (text ?? '').replace(/\s+/g, ' ').trim()
  const isField = (element: Element): element is HTMLInputElement => /^(input|textarea|select)$/.test(element.localName)

  const parentOf = (element: Element): Element | undefined =>
    element.assignedSlot ?? element.parentElement ?? (element.getRootNode() as ShadowRoot).host

  /** As they are rendered: through shadow roots and slots. */
  function childrenOf(element: Element): Node[] {
    if (element instanceof HTMLDetailsElement && !element.open) return [...element.querySelectorAll(':scope>summary')]
    if (isField(element) || /^(iframe|video|canvas|noscript|style|script|title|desc)$/.test(element.localName))
      return []
    const slotted = element instanceof HTMLSlotElement ? element.assignedNodes() : []
    return slotted.length > 0 ? slotted : [...(element.shadowRoot ?? element).childNodes]
  }

  function isPassword(element: Element): boolean {
    if (element instanceof HTMLInputElement && (element.type === 'password' || /password/.test(element.autocomplete)))
      passwords.add(element)
    return passwords.has(element)
  }

  function isEditor(element: Element): boolean {
    return element instanceof HTMLElement && element.isContentEditable && !element.parentElement?.isContentEditable
  }

  /** Undefined for an element that only holds others. */
  function roleOf(element: Element): string | undefined {
    const given = element.getAttribute('role')?.trim().split(' ')[0] ?? ''
    if (NAMED_BY_CONTENT.test(given) || OTHER_ROLES.test(given)) return given
    if (element instanceof HTMLInputElement) return INPUT_ROLES[element.type] ?? 'textbox'
    if (element.localName === 'a' && element.hasAttribute('href')) return 'link'
    if (isEditor(element)) return 'textbox'
    return Object.hasOwn(TAG_ROLES, element.localName) ? TAG_ROLES[element.localName] : undefined
  }

  /** What it is in a table or list. */
  function partOf(element: Element): 'table' | 'row' | 'cell' | 'column' | 'listitem' | undefined {
    const kind = /^(none|presentation)?$/.test(element.role ?? '') ? element.localName : (element.role ?? '')
    if (/^(table|grid|treegrid)$/.test(kind)) return 'table'
    if (/^(tr|row)$/.test(kind)) return 'row'
    if (/^(li|listitem|article)$/.test(kind)) return 'listitem'
    if (kind === 'columnheader') return 'column'
    if (!/^(td|th|(grid)?cell|rowheader)$/.test(kind)) return undefined
    const heads = element.parentElement?.parentElement?.localName === 'thead'
    return heads || (kind === 'th' && !element.parentElement?.querySelector(':scope>td:not(:empty)'))
      ? 'column'
      : 'cell'
  }

  /** The name of a table, form or section. */
  function titleOf(element: Element): string {
    const caption = element.querySelector(':scope>caption')
    return nameOf(element, '') || (caption ? textOf(caption) : '')
  }

  /** The visible text, without what fields hold. */
  function textOf(element: Element): string {
    const collect = (node: Node): string => {
      if (!(node instanceof Element)) return node instanceof Text ? node.data : ''
      const { display, visibility } = getComputedStyle(node)
      if (display === 'none' || visibility !== 'visible' || isField(node) || passwords.has(node)) return ''
      const title = node.localName === 'svg' ? node.querySelector('title')?.textContent : undefined
      const label = node.getAttribute('aria-label') || node.getAttribute('alt') || title
      if (label || node.localName === 'br') return ` ${label ?? ''} `
      const text = childrenOf(node).map(collect).join('')
      return display === 'inline' || display === 'contents' ? text : ` ${text} `
    }
    return passwords.has(element) ? '' : tidy(childrenOf(element).map(collect).join(''))
  }

  function nameOf(element: Element, role: string): string {
    const root = element.getRootNode() as Document | ShadowRoot
    const ids = element.getAttribute('aria-labelledby')?.split(' ') ?? []
    const join = (labels: Iterable<Element>): string => [...labels].map(textOf).join(' ')
    const sources = [
      () => join(ids.flatMap((id) => root.getElementById(id) ?? [])),
      () => element.getAttribute('aria-label'),
      () => join((isField(element) && element.labels) || []),
      () => element.getAttribute('alt'),
      () => (isField(element) && role === 'button' ? element.value || element.type : ''),
      () => (NAMED_BY_CONTENT.test(role) ? textOf(element) : ''),
      () => (role === 'group' ? join(element.querySelectorAll(':scope>legend')) : ''),
      () => element.getAttribute('placeholder'),
      () => element.getAttribute('title'),
      () => (isField(element) ? element.name : ''),
    ]
    for (const source of sources) {
      const name = tidy(source())
      if (name) return name
    }
    return ''
  }

  function contentOf(element: Element): string {
    if (element instanceof HTMLSelectElement) return [...element.selectedOptions].map(({ label }) => label).join(', ')
    if (isField(element)) return /^(checkbox|radio|button|submit|reset|image)$/.test(element.type) ? '' : element.value
    if (element instanceof HTMLProgressElement || element instanceof HTMLMeterElement) return String(element.value)
    // biome-ignore lint/performance/useDomNodeTextContent: an editor's line breaks are those of its layout
    if (isEditor(element)) return (element as HTMLElement).innerText.replaceAll('\u00a0', ' ').replace(/\n$/, '')
    return element.getAttribute('aria-valuetext') ?? element.getAttribute('aria-valuenow') ?? ''
  }

  function statesOf(element: Element): string[] {
    const aria = (name: string): string | null => element.getAttribute(`aria-${name}`)
    const input = element instanceof HTMLInputElement ? element : undefined
    const details = element.localName === 'summary' ? element.closest('details') : null
    const states = {
      checked: input?.checked || aria('checked') === 'true',
      mixed: (input?.type === 'checkbox' && input.indeterminate) || aria('checked') === 'mixed',
      pressed: aria('pressed') === 'true',
      selected: aria('selected') === 'true',
      expanded: details?.open || aria('expanded') === 'true',
      collapsed: details?.open === false || aria('expanded') === 'false',
      disabled: element.matches(':disabled') || element.closest('[aria-disabled=true]') !== null,
      readonly: isField(element) && element.readOnly,
      required: (isField(element) && element.required) || aria('required') === 'true',
      invalid: aria('invalid') === 'true' || (isField(element) && element.matches(':user-invalid')),
      password: isPassword(element),
      filled: isPassword(element) && contentOf(element) !== '',
    }
    return Object.entries(states).flatMap(([state, holds]) => (holds ? state : []))
  }

  return {
    ...{ tidy, isField, isEditor, isPassword, passwords, parentOf, childrenOf },
    ...{ roleOf, partOf, textOf, titleOf, nameOf, contentOf, statesOf },
  }
}
