import { readFile } from 'node:fs/promises'
import { eventually } from '../../check.ts'
import { type AppTrial, FIRST_FILE, LAST_FILE } from './scratch.ts'

const TEXT = `${'word '.repeat(1000)}END`
const TYPED = ' (typed, 1 + 1)'

export const notepad: AppTrial = {
  names: ['Notepad', 'Microsoft.WindowsNotepad_8wekyb3d8bbwe!App'],
  app: 'notepad.exe',
  prepare: (scratch) => scratch.write('txt', TEXT),
  steps: {
    async read(scratch) {
      await scratch.ok({ action: 'read' }, TEXT)
    },
    async 'type, saved'(scratch, path) {
      await scratch.ok({ action: 'key', key: 'ctrl+End' })
      await scratch.ok({ action: 'type', text: TYPED })
      await scratch.ok({ action: 'key', key: 'ctrl+s' })
      const isSaved = async (): Promise<boolean> => (await readFile(path, 'utf8').catch(() => '')) === TEXT + TYPED
      await eventually(isSaved, 'the saved file lacks what was typed')
    },
    async 'Open dialog'(scratch) {
      const folder = scratch.runtime.toWindowsPath(await scratch.crowdedFolder('many', '.txt'))
      await scratch.ok({ action: 'key', key: 'ctrl+o' })
      await scratch.ok({ action: 'wait', until: 'element', target: '#fileName' })
      try {
        await scratch.ok({ action: 'set_value', target: '#fileName', value: folder })
        await scratch.ok({ action: 'key', key: 'Return', expect: FIRST_FILE })
        // The user may have extensions hidden.
        const withExtension = await scratch.call({ action: 'select', target: `${LAST_FILE}.txt` })
        if (!withExtension.ok) await scratch.ok({ action: 'select', target: LAST_FILE })
        await scratch.ok({ action: 'observe', target: '#fileName' }, LAST_FILE)
      } finally {
        await scratch.ok({ action: 'click', target: '#cancel' })
      }
    },
  },
}
