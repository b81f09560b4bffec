import { countTokens } from 'gpt-tokenizer/encoding/o200k_base'
import { type Figure, timed } from './figures.ts'
import { type Call, demand, indexOf, type Part, type Stage } from './stage.ts'

const WORK = 'a routine after a restart'
const TITLE = 'Sign-up'
const TEXTS = { 'First name': 'Ada', 'Last name': 'Lovelace', Email: 'ada@example.org', 备注: '加急' }
const CHOICES = { Country: 'France', Age: 36, Newsletter: true, Plan: 'Pro', Rating: 8, Colour: 'Green' }
const set = ([target, value]: [string, unknown]): object => ({ action: 'set_value', target, value })

/** The baseline is the same work with no routine: a look at the window, and one batch. */
export const routine: Part = async (stage) => {
  await day(stage, async (call) => {
    await fillIn(call)
    await call({ action: 'routine', op: 'save', name: 'Sign up' })
  })
  const product = await day(stage, (call) => call({ action: 'routine', op: 'run', name: 'Sign up' }))
  const baseline = await day(stage, fillIn)
  const figure = (measure: string, key: keyof typeof product, unit = ''): Figure => ({
    work: WORK,
    measure,
    unit,
    product: product[key],
    baseline: baseline[key],
  })
  return [figure('calls, against a look and a batch', 'calls'), figure('tokens', 'tokens'), figure('time', 'ms', 'ms')]
}

async function fillIn(call: Call): Promise<void> {
  const view = await call({ action: 'observe', app: TITLE })
  const texts = Object.entries(TEXTS).map(([name, value]) => ({
    action: 'set_value',
    element_index: indexOf(view, `edit "${name}"`),
    value,
  }))
  const submit = { action: 'click', element_index: indexOf(view, 'button "Submit"') }
  const confirm = { action: 'click', target: 'Yes', expect: 'Submitted' }
  await call({ action: 'batch', steps: [...texts, ...Object.entries(CHOICES).map(set), submit, confirm] })
}

/** A new process of the app, and a new helper and conversation. The helper's start is not timed. */
async function day(
  stage: Stage,
  work: (call: Call) => Promise<unknown>,
): Promise<{ calls: number; tokens: number; ms: number }> {
  const app = await stage.open({ page: 'form', title: TITLE })
  const computer = stage.computer()
  await computer.warm()
  const call = stage.converse(computer)
  const spent = { calls: 0, tokens: 0 }
  const ms = await timed(() =>
    work(async (args) => {
      const answer = await call(args)
      spent.calls++
      spent.tokens += countTokens(JSON.stringify(args)) + countTokens(answer)
      return answer
    }),
  )
  const submitted = Object.values((await app.state()).submitted ?? {})
  demand(
    Object.values({ ...TEXTS, ...CHOICES }).every((value) => submitted.includes(value)),
    'The form was not submitted.',
  )
  await Promise.all([app.close(), computer.dispose()])
  return { ...spent, ms }
}
