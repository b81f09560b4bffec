import { countTokens } from 'gpt-tokenizer/encoding/o200k_base'
import type { Figure } from './figures.ts'
import { type Call, demand, type Part } from './stage.ts'
import { TASKS, type Task } from './task-list.ts'

const OBSERVE = { action: 'observe' }

export const tasks: Part = async (stage) => {
  const computer = stage.computer()
  const figures: Figure[] = []
  for (const [work, setUp] of Object.entries(TASKS)) {
    const task = await setUp(stage, 0)
    if (!task) continue
    const product = await cost(stage.converse(computer), work, task, [
      task.look,
      { action: 'batch', steps: task.steps },
    ])
    const again = await setUp(stage, 1)
    if (!again) continue
    const watched = again.steps
      .flatMap((step) => ('op' in step && step.op === 'close' ? [step] : [step, OBSERVE]))
      .filter((step, position, all) => !(again.closes && step === OBSERVE && position === all.length - 1))
    const baseline = await cost(stage.converse(computer), work, again, [again.look, ...watched])
    figures.push(
      {
        work,
        measure: 'calls, against observing each step',
        unit: '',
        product: product.calls,
        baseline: baseline.calls,
      },
      { work, measure: 'tokens', unit: '', product: product.tokens, baseline: baseline.tokens },
    )
  }
  return figures
}

/** The tokens are those of the calls and of their answers. */
async function cost(
  call: Call,
  name: string,
  task: Task,
  calls: readonly object[],
): Promise<{ calls: number; tokens: number }> {
  let tokens = 0
  for (const args of calls) tokens += countTokens(JSON.stringify(args)) + countTokens(await call(args))
  demand(await task.isDone(), `The task to ${name} was not done.`)
  return { calls: calls.length, tokens }
}
