import { startWpfApp } from '../../test/wpf/app.ts'
import type { Stage } from './stage.ts'
import type { Task } from './task-list.ts'

const set = (target: string, value: string): object => ({ action: 'set_value', target, value })

/** Its bindings take a value only when a field is left. */
export async function wpfOrderTask(stage: Stage): Promise<Task> {
  const app = stage.own(await startWpfApp(stage.options))
  const controls = ['Menu', 'Customer', 'Owner', 'Due', 'Express', 'Stock']
  const window = await app.open({ toolkit: 'WPF', traits: ['bound'], controls })
  const wanted = {
    Customer: 'Ada',
    Owner: 'Owner 2',
    Due: '2025-03-04',
    Express: 'True',
    B30: '7',
    command: 'PDF with ',
  }
  return {
    look: { action: 'observe', window_id: window },
    steps: [
      set('Customer', 'Ada'),
      set('Owner', 'Owner 2'),
      set('Due', '2025-03-04'),
      set('Express', 'true'),
      set('Part 30 > Count', '7'),
      { action: 'menu', target: 'File > Export > PDF' },
    ],
    async isDone() {
      const { data } = await app.state()
      return Object.entries(wanted).every(([key, value]) => data[key] === value)
    },
  }
}
