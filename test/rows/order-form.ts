import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { CallContext } from '../../src/core/api.ts'
import type { ConfigInput } from '../../src/index.ts'
import { scratch } from '../cli/command.ts'
import { button, type Control, focusedIn, liveDesktop, text } from '../unit/support/live-desktop.ts'

const [BACKSPACE, TAB, CTRL] = [8, 9, 17]

export const STEPS = [
  { action: 'set_value', target: 'Customer', value: '${Customer}' },
  { action: 'click', target: 'Save', expect: 'Saved' },
]

/** A stand-in for an app with a form. `saved` is its own data. It refuses a customer whose name starts with "bad". */
export async function orderForm(config?: ConfigInput) {
  const folder = await scratch()
  const desktop = liveDesktop({ dataDir: join(folder, 'data'), config })
  let isSelected = false
  const field = (name: string): Control => {
    const control: Control = { role: 'edit', name, value: '', can: ['value'] }
    control.onType = (typed, pasted) => {
      if (!pasted) form.keys.push(...(typed.match(/[\r\n\t]/g) ?? []))
      control.value = (isSelected ? '' : control.value) + typed
      isSelected = false
    }
    return control
  }
  const [customer, notes, status] = [field('Customer'), field('Notes'), text('Ready')]
  const form = {
    saved: [] as string[],
    /** The line breaks and tabs that came as keys. */
    keys: [] as string[],
    onSave(name: string) {
      if (!name.startsWith('bad')) form.saved.push(name)
      status.name = name.startsWith('bad') ? 'Save failed' : `Saved ${form.saved.length}`
    },
  }
  const save = button('Save', () => form.onSave(customer.value ?? ''))
  desktop.app.onKeys = (window, keys) => {
    const [first] = keys.map((key) => ('vk' in key ? key.vk : 0))
    if (first === CTRL) isSelected = true
    if (first === BACKSPACE && isSelected) focusedIn(window)?.onType?.('')
    if (first !== TAB) return
    for (const control of window.controls) control.states = control === save ? ['focused'] : []
  }
  const window = await desktop.start(customer, notes, save, status)

  /** Each call is a new conversation, as after a restart. */
  const run = (args: object, context: CallContext = {}) =>
    desktop.computer
      .conversation()
      .call({ action: 'batch', app: 'Ledger', steps: STEPS, ...args }, { workspace: folder, ...context })
  return Object.assign(form, {
    ...{ desktop, window, folder, customer, status, run },
    /** Runs over orders.csv. */
    enter: async (args: object = {}, context?: CallContext) =>
      (await run({ file: 'orders.csv', ...args }, context)).text,
    write: (...lines: string[]) => writeFile(join(folder, 'orders.csv'), ['Customer', ...lines, ''].join('\r\n')),
  })
}

/** The whole calls that an answer gives. */
export function callsIn(answer: string): object[] {
  return [...answer.matchAll(/call (\{"action":"batch".*?\})(?= to |$)/gm)].map(([, call]) => JSON.parse(call))
}
