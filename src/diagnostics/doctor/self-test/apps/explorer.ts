import { readdir } from 'node:fs/promises'
import { eventually } from '../../check.ts'
import { type AppTrial, LAST_FILE } from './scratch.ts'

export const explorer: AppTrial = {
  names: ['File Explorer', 'Windows Explorer'],
  prepare: (scratch) => scratch.crowdedFolder(scratch.name),
  steps: {
    async 'file out of view'(scratch) {
      await scratch.ok({ action: 'select', target: LAST_FILE }, 'effect=confirmed')
    },
    async rename(scratch, folder) {
      await scratch.ok({ action: 'set_value', target: LAST_FILE, value: 'Renamed' })
      const isRenamed = async (): Promise<boolean> => {
        const names = await readdir(folder)
        return names.includes('Renamed') && !names.includes(LAST_FILE)
      }
      await eventually(isRenamed, 'the file on the disk was not renamed')
    },
  },
}
