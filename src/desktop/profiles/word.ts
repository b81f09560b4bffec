import type { Element } from '../../view/element.ts'
import { descendants, is } from '../../view/element.ts'
import type { Profile } from './profile.ts'

/** Word, and the editor of Outlook's messages. */
export const word: Profile = {
  tidy(element) {
    if (isWordDocument(element)) mergePages(element)
  },
}

/** Its text is read from it, whatever elements it holds. */
export function isWordDocument({ className, role }: Element): boolean {
  return className === '_WwG' && role === 'document'
}

/** Each page poses as a text field, in which selecting all and typing would replace every other page too. */
function mergePages(document: Element): void {
  const pages = document.children.filter(({ automationId }) => automationId?.startsWith('UIA_AutomationId_Word_Page_'))
  const bodies = descendants(document).filter(({ role, automationId }) => role === 'edit' && automationId === 'Body')
  for (const part of [...pages, ...bodies]) {
    if (is(part, 'focused') && !is(document, 'focused'))
      Object.assign(document, { states: [...document.states, 'focused'] })
    const states = part.states.filter((state) => state !== 'focused')
    Object.assign(part, { role: 'group', name: undefined, automationId: undefined, can: [], states })
  }
}
