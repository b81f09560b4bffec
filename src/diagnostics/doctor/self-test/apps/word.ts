import { ensure } from '../../check.ts'
import type { AppTrial } from './scratch.ts'

const PARAGRAPHS = Array.from({ length: 2000 }, (_, number) => `Paragraph ${number} of a report that goes on and on.`)
const ENDING = 'This is the very end.'

export const word: AppTrial = {
  names: ['Microsoft Word'],
  app: 'winword.exe',
  prepare: (scratch) => scratch.write('rtf', `{\\rtf1\\ansi ${[...PARAGRAPHS, ENDING].join('\\par\n')}}`),
  steps: {
    async 'find and read'(scratch) {
      const found = await scratch.ok({ action: 'find', text: ENDING }, ENDING)
      const offset = Number(/^offset (\d+)/m.exec(found)?.[1])
      ensure(offset > PARAGRAPHS.join('').length, 'text was lost before the end of the document')
      await scratch.ok({ action: 'read', offset }, `|${ENDING}`)
      return `to character ${offset}`
    },
  },
}
