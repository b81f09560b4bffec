import type { Element } from '../../view/element.ts'
import { ancestors, descendants } from '../../view/element.ts'
import type { Profile } from './profile.ts'

const FILE_NAME = 'fileName'

/** The ids that Windows gives these in any language: in Save, in Open, and in the dialogs of old programs. */
const FIELDS: Readonly<Record<string, readonly string[]>> = {
  [FILE_NAME]: ['FileNameControlHost', '1148', '1152'],
  fileType: ['FileTypeControlHost', '1136'],
}
const BUTTONS: Readonly<Record<string, string>> = { accept: '1', cancel: '2' }
const FOLDER_VIEWS = ['DUIViewWndClassName', 'SHELLDLL_DefView']

/** The Open, Save and Select Folder dialogs. Their controls get ids of ours, so a call needs neither their language nor a look. */
export const fileDialog: Profile = {
  tidy(root) {
    if (root.parent || root.className !== '#32770') return
    const parts = descendants(root)
    if (!parts.some(({ className = '' }) => FOLDER_VIEWS.includes(className))) return
    for (const [alias, ids] of Object.entries(FIELDS)) {
      const fields = parts.filter(({ role }) => role === 'combobox' || role === 'edit')
      const field = ids.flatMap((id) => fields.filter((part) => idsOf(part).includes(id)))[0]
      if (field) field.knownAs = alias
    }
    for (const [alias, id] of Object.entries(BUTTONS)) {
      const button = root.children.find(({ automationId, role }) => automationId === id && role.endsWith('button'))
      if (button) button.knownAs = alias
    }
    // A file's id is its position, so #1 would mean the second file as well as the Open button.
    for (const file of parts.filter(({ className }) => className === 'UIItem'))
      Object.assign(file, { automationId: undefined })
    // Each drop-down's arrow is named Open, like the button that opens the file.
    for (const arrow of parts.filter(({ automationId }) => automationId === 'DropDown'))
      arrow.parent?.children.splice(arrow.parent.children.indexOf(arrow), 1)
  },
}

/** The dialog takes only a name that was typed. */
export function isFileNameBox(element: Element): boolean {
  return [element, ...ancestors(element)].some(({ knownAs }) => knownAs === FILE_NAME)
}

/** A pane may frame the field, and have the id in its place. */
function idsOf({ automationId, parent }: Element): (string | undefined)[] {
  return [automationId, parent?.role === 'pane' && parent.children.length === 1 ? parent.automationId : undefined]
}
