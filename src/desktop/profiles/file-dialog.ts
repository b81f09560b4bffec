import type { WindowInfo } from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'
import { ancestors, descendants } from '../../view/element.ts'
import type { Profile } from './profile.ts'

const DIALOG_CLASS = '#32770'
const FILE_NAME = 'fileName'
const SAVE_NAME_ID = 'FileNameControlHost'
/** An older Save dialog has the ids of an Open dialog. In other languages, what happens on disk tells them apart. */
const SAVING = /save|保存|另存|儲存|存檔|저장|speichern|enregistrer|guardar|salva|opslaan|сохран/i
const OPENING = /open|打开|開|열기|öffnen|ouvrir|abrir|apri|откры/i

/** The ids that Windows gives these in any language: in Save, in Open, and in the dialogs of old programs. */
const FIELDS: Readonly<Record<string, readonly string[]>> = {
  [FILE_NAME]: [SAVE_NAME_ID, '1148', '1152'],
  fileType: ['FileTypeControlHost', '1136'],
}
const BUTTONS: Readonly<Record<string, string>> = { accept: '1', cancel: '2' }
const FOLDER_VIEWS = ['DUIViewWndClassName', 'SHELLDLL_DefView']

/** The Open, Save and Select Folder dialogs. Their controls get ids of ours, so a call needs neither their language nor a look. */
export const fileDialog: Profile = {
  tidy(root) {
    if (root.parent || (root.className ?? DIALOG_CLASS) !== DIALOG_CLASS) return
    const parts = descendants(root)
    const hasId = (id: string): boolean => parts.some(({ automationId }) => automationId === id)
    // A Save dialog may have its folders hidden.
    const hasFields = hasId(SAVE_NAME_ID) || (hasId('1148') && hasId('1136'))
    if (!hasFields && !parts.some(({ className = '' }) => FOLDER_VIEWS.includes(className))) return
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

export interface FileDialog {
  readonly nameBox: Element
  readonly accept: Element
  /** Absent where neither its ids nor its captions tell. */
  readonly kind?: 'open' | 'save'
}

export function fileDialogOf({ title }: WindowInfo, elements: readonly Element[]): FileDialog | undefined {
  const [nameBox, accept] = [FILE_NAME, 'accept'].map((alias) => elements.find(({ knownAs }) => knownAs === alias))
  if (!nameBox || !accept) return undefined
  // With a folder selected, the button of a Save dialog says Open.
  const captions = `${accept.name} ${title}`
  const saves = idsOf(nameBox).includes(SAVE_NAME_ID) || SAVING.test(accept.name ?? '')
  if (saves) return { nameBox, accept, kind: 'save' }
  return { nameBox, accept, ...(OPENING.test(captions) && !SAVING.test(captions) && { kind: 'open' }) }
}

/** The dialog takes only a name that was typed. */
export function isFileNameBox(element: Element): boolean {
  return [element, ...ancestors(element)].some(({ knownAs }) => knownAs === FILE_NAME)
}

/** A pane may frame the field, and have the id in its place. */
function idsOf({ automationId, parent }: Element): (string | undefined)[] {
  return [automationId, parent?.role === 'pane' && parent.children.length === 1 ? parent.automationId : undefined]
}
