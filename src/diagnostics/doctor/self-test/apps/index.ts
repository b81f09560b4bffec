import type { Conversation } from '../../../../core/api.ts'
import type { PolicyConfig } from '../../../../core/policy.ts'
import { rulingOn } from '../../../../core/policy.ts'
import type { Runtime } from '../../../../helper/runtime.ts'
import type { Check } from '../../check.ts'
import { ensure, Skip } from '../../check.ts'
import { excel } from './excel.ts'
import { explorer } from './explorer.ts'
import { notepad } from './notepad.ts'
import type { AppTrial } from './scratch.ts'
import { Scratch } from './scratch.ts'
import { word } from './word.ts'

/** Only apps that work on a scratch document belong here. In a chat app, a trial could send something to a person. */
const TRIALS = { excel, word, notepad, explorer } satisfies Record<string, AppTrial>
const DEADLINE_MS = 120_000

export type AppName = keyof typeof TRIALS
export const APP_NAMES = Object.keys(TRIALS) as AppName[]

/** Checks on the user's own apps. `removeAll` deletes their scratch files. */
export function appChecks(
  apps: readonly AppName[],
  runtime: Pick<Runtime, 'toWindowsPath'>,
  converse: () => Conversation,
  policy: Pick<PolicyConfig, 'allowApps' | 'denyApps'>,
  signal: AbortSignal,
): { checks: Check[]; removeAll(): Promise<void> } {
  const scratches: Scratch[] = []

  function checksOf(name: AppName): Check[] {
    const trial = TRIALS[name]
    const opening = `${name}: open`
    let opened: { scratch: Scratch; path: string } | undefined
    const open = async (): Promise<void> => {
      // A name that only its window has would stop the app once it had started.
      const names = [...trial.names, trial.app ?? name]
      const subject = { id: name, label: name, names, title: trial.names.join(' ') }
      if (rulingOn(policy, subject).kind === 'denied') throw new Skip('the config denies it')
      const scratch = await Scratch.create(converse(), runtime, signal)
      scratches.push(scratch)
      opened = { scratch, path: await trial.prepare(scratch) }
      await scratch.open(trial.app, opened.path)
    }
    const steps: AppTrial['steps'] = { ...trial.steps, close: (scratch) => scratch.close() }
    return [
      { name: opening, deadlineMs: DEADLINE_MS, run: open },
      ...Object.entries(steps).map(([step, run]) => ({
        name: `${name}: ${step}`,
        needs: [opening],
        ...(step === 'close' && { remedy: 'close the document whose name starts with dsh-test, without saving it' }),
        run() {
          ensure(opened, 'no document is open')
          return run(opened.scratch, opened.path)
        },
      })),
    ]
  }

  return {
    checks: apps.flatMap(checksOf),
    // An app that still has its document open may keep the file from being deleted.
    removeAll: async () => void (await Promise.allSettled(scratches.map((scratch) => scratch.remove()))),
  }
}
