import type { Mention, Passage } from '../../view/mentions.ts'
import { APART, errorOf, newsIn } from '../../view/mentions.ts'
import type { Browsing } from './browsing.ts'
import { factId } from './facts.ts'
import type { Scene, SceneItem } from './scene.ts'

const BOXES = /^(alert|alertdialog|dialog)$/
const COMMANDS = /^(button|menuitem\w*|tab|checkbox|radio|switch)$/
const FIELDS = /^(textbox|searchbox|combobox|spinbutton)$/
const PROSE = /^(text|link|clickable)$/

/** Where the title or the page has the text, which may run on from one element into the next. */
export function mentionsOn({ entries, rhythms }: Browsing, scene: Scene, text: string): Mention[] {
  const errors = errorBoxesIn(scene)
  const passages: Passage[] = [{ text: scene.main.reading.title }]
  let prose = ''
  let previous: SceneItem | undefined
  for (const item of scene.items) {
    const { role, name, value } = item.node
    const own = {
      errorBox: errors.get(item.ref),
      caption: COMMANDS.test(role) || undefined,
      entered: entries.get(item.ref),
      unsteady: rhythms.ticks(factId(item)) || undefined,
    }
    const isSpecial = Object.values(own).some((about) => about !== undefined)
    if (isSpecial) passages.push({ ...own, text: name, entered: undefined }, { ...own, text: value })
    const runsOn = previous && PROSE.test(previous.node.role) && PROSE.test(role)
    if (!isSpecial) prose += `${runsOn ? '\n' : APART}${name}${value && APART + value}`
    previous = isSpecial ? undefined : item
  }
  return newsIn([...passages, { text: prose }], text)
}

/** For each item in an alert or a dialog that reports an error, all that this says. */
export function errorBoxesIn({ items }: Scene): Map<number, string> {
  const errors = new Map<number, string>()
  for (const [position, box] of items.entries()) {
    if (!BOXES.test(box.node.role)) continue
    const end = items.findIndex(({ depth }, at) => at > position && depth <= box.depth)
    const inside = items.slice(position + 1, end < 0 ? undefined : end)
    if (inside.some(({ node }) => FIELDS.test(node.role))) continue
    const message = inside.flatMap(({ node }) => (/^(text|heading)$/.test(node.role) ? node.name : [])).join('\n')
    const error = errorOf(box.node.name, message)
    if (error) for (const { ref } of [box, ...inside]) errors.set(ref, error)
  }
  return errors
}

/** The same for the browser's own alert or question. */
export function mentionsInDialog(message: string, text: string): Mention[] {
  return newsIn([{ text: message, errorBox: errorOf('', message) }], text)
}

/** A note on where a text could be, and was not looked for. */
export function unreadOn({ items, parts }: Scene, risk = 'it may be there'): string[] {
  const isPartial = items.some(({ withheld }) => withheld) || parts.some(({ reading }) => reading.cut)
  return isPartial ? [`note: part of the page could not be read, and ${risk}`] : []
}
