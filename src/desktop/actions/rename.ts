// What `set_value` does to a file in the shell's view of a folder.

import { invalid } from '../../core/errors.ts'
import type { Element } from '../../view/element.ts'
import { quote } from '../../view/quote.ts'
import type { Plan } from '../actor.ts'
import { listOfFile, mayShareSelection, selectedFiles } from '../profiles/explorer.ts'
import { readBackOf } from '../verify/verifier.ts'
import type { Uses } from './action.ts'

const RENAME_MS = 3000
/** The shell drops these as they are typed, and takes the rest for the name. */
const FORBIDDEN = /[\\/:*?"<>|\p{Cc}]/u

export function renamePlan({ sender }: Uses<'sender'>, file: Element, name: string): Plan {
  if (name.trim() === '') throw invalid('value', 'a file needs a name')
  const [forbidden] = FORBIDDEN.exec(name) ?? []
  if (forbidden) throw invalid('value', `a file's name cannot hold ${quote(forbidden)}`)
  // Under its new name the file is another element. It is the one that stays selected.
  const shownIn = (list: Element): string | undefined => selectedFiles(list)[0]?.name
  const holds = (list: Element): boolean | undefined => {
    const shown = shownIn(list)
    const hidesExtension = shown !== name && shown !== file.name && shown === name.replace(/\.[^.]*$/, '')
    return shown === undefined || hidesExtension ? undefined : shown === name.trim()
  }
  return {
    intent: { kind: 'setText', text: name },
    readBack: readBackOf(listOfFile(file) ?? file, holds, (list) => `it is named ${quote(shownIn(list) ?? '')}`),
    patienceMs: RENAME_MS,
    blind: true,
    async onReady(place) {
      if (mayShareSelection(place.element ?? file)) await sender.perform(place, { kind: 'select' })
      return undefined
    },
  }
}
