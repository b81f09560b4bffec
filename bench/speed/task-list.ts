import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { execa } from 'execa'
import { wineEnvironment } from '../../src/helper/runtimes/wine/environment.ts'
import { fillInTk, renameInWinefile } from './drawn-tasks.ts'
import type { Stage } from './stage.ts'
import { boldWords } from './task-rtf.ts'
import { wpfOrderTask } from './wpf-task.ts'

/** A task as an agent would go about it: it looks at the window, and then knows all the steps. */
export interface Task {
  readonly look: object
  readonly steps: readonly object[]
  /** The last step closes the window, so that there is nothing to observe after it. */
  readonly closes?: boolean
  /** Judges by the app's own state. */
  isDone(): Promise<boolean>
}

const click = (target: string, more = {}): object => ({ action: 'click', target, ...more })
const set = (target: string, value: unknown): object => ({ action: 'set_value', target, value })

/** Each sets its task up afresh. `turn` tells the two runs apart. Undefined where it cannot run. */
export const TASKS: Record<string, (stage: Stage, turn: number) => Promise<Task | undefined>> = {
  async 'fill in and confirm a ten-field form'(stage) {
    const app = await stage.open({ page: 'form' })
    const names = { 'First name': 'Ada', 'Last name': 'Lovelace', Email: 'ada@example.org', 备注: '加急' }
    const choices = { Country: 'France', Age: 36, Newsletter: true, Plan: 'Pro', Rating: 8, Colour: 'Green' }
    const fields = Object.entries({ ...names, ...choices })
    return {
      look: { action: 'observe', window_id: app.hwnd },
      steps: [
        ...fields.map(([target, value]) => set(target, value)),
        click('Submit'),
        click('Yes', { expect: 'Submitted' }),
      ],
      async isDone() {
        const submitted = Object.values((await app.state()).submitted ?? {})
        return fields.every(([, value]) => submitted.includes(value))
      },
    }
  },

  async 'edit and save an order'(stage) {
    const app = await stage.open({ page: 'main' })
    return {
      look: { action: 'observe', window_id: app.hwnd },
      steps: [
        set('Customer', 'Ada'),
        set('Parts', 'Part 35'),
        set('Row 2 > Price', '9.75'),
        click('Express'),
        click('Save'),
      ],
      async isDone() {
        const { status, fields, controls } = await app.state()
        const edited = fields.customer === 'Ada' && fields.parts === 'Part 35' && fields.express === true
        return edited && status === 'Saved 1 order' && controls.prices?.cells?.[1]?.[1] === '9.75'
      },
    }
  },

  async 'delete two rows far down a grid'(stage) {
    const app = await stage.open({ page: 'lists', rows: 200 })
    return {
      look: { action: 'observe', window_id: app.hwnd },
      steps: [click('Stock > 1142 > Delete'), click('Stock > 1077 > Delete')],
      async isDone() {
        const deleted = (await app.state()).events.filter(({ event }) => event === 'delete')
        return deleted.map(({ value }) => value).join() === '1142,1077'
      },
    }
  },

  'fill in and export an order in WPF': wpfOrderTask,

  async "write and save a note in Wine's Notepad"(stage, turn) {
    if (!stage.options.wineDesktop) return undefined
    const file = join(stage.folder, `note${turn}.txt`)
    return {
      look: { action: 'launch', app: 'notepad' },
      steps: [
        { action: 'type', text: 'Buy bolts' },
        { action: 'key', key: 'ctrl+s', expect: 'Encoding' },
        set('File name', stage.runtime.toWindowsPath(file)),
        click('button:Save'),
        { action: 'wait', until: 'window', app: `note${turn}` },
        { action: 'window', op: 'close' },
      ],
      closes: true,
      isDone: async () => (await readFile(file, 'utf8')) === 'Buy bolts',
    }
  },

  async "write a letter with a bold word in Wine's WordPad, save it and open it again"(stage, turn) {
    if (!stage.options.wineDesktop) return undefined
    const file = join(stage.folder, `letter${turn}.rtf`)
    const path = stage.runtime.toWindowsPath(file)
    return {
      look: { action: 'launch', app: 'wordpad' },
      steps: [
        { action: 'type', text: 'Dear Ada,\nthe bolts are urgent.' },
        { action: 'select', text: 'urgent' },
        click('Ctrl+B'),
        click('Save', { expect: 'File name' }),
        set('File name', path),
        click('Save', { expect: `letter${turn}.rtf` }),
        { action: 'window', op: 'close' },
        { action: 'launch', file: path, expect: 'urgent' },
        { action: 'window', op: 'close' },
      ],
      closes: true,
      isDone: async () => boldWords(await readFile(file, 'latin1')) === 'Dear Ada,the bolts are *urgent*.',
    }
  },

  'open a folder and rename a file in winefile': renameInWinefile,
  'fill in and save a form in Tk': fillInTk,

  async 'change a setting in winecfg'({ options: { wineDesktop } }, turn) {
    if (!wineDesktop) return undefined
    const on = turn % 2 === 0
    const query = ['reg', 'query', 'HKCU\\Software\\Wine\\X11 Driver', '/v', 'GrabFullscreen']
    return {
      look: { action: 'launch', app: 'winecfg' },
      steps: [
        { action: 'select', target: 'Graphics' },
        { action: 'toggle', target: 'Automatically capture the mouse*', value: on },
        click('OK'),
      ],
      closes: true,
      async isDone() {
        const { stdout } = await execa('wine', query, { env: wineEnvironment(wineDesktop), extendEnv: false })
        return new RegExp(`REG_SZ\\s+${on ? 'Y' : 'N'}`).test(stdout)
      },
    }
  },
}
