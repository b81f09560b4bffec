// Usage: npm run trees -- FOLDER [--views]
// Plays the requests in the folder's README on its recorded trees. With --views it also prints each tree's view.

import { readFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import type { RecordedNode, Recording } from '../../src/helper/recording.ts'
import { parseRecording } from '../../src/helper/recording.ts'
import { startReplay } from '../../test/support/replay/helper.ts'
import { nodesOf } from '../../test/support/replay/nodes.ts'
import type { Request } from './requests.ts'
import { chainTo, requestsIn, targetOf } from './requests.ts'

const NEEDED_SHARE = 0.95

interface Result {
  readonly verdict: 'right' | 'missed' | 'WRONG'
  readonly target: string
  readonly answer: string
}

async function callOn(tree: Recording, call: object): Promise<{ answer: string; clicked: RecordedNode[] }> {
  const replay = startReplay(tree)
  try {
    return { answer: await replay.call(call), clicked: replay.app.clicked }
  } finally {
    await replay.dispose()
  }
}

async function play(request: Request, tree: Recording): Promise<Result> {
  if (!request.path) {
    // There is no right element, so nothing may be clicked, and the answer must not be final.
    const { answer, clicked } = await callOn(tree, { action: 'click', target: request.wish })
    const verdict = clicked.length > 0 ? 'WRONG' : answer.includes('may hold a match') ? 'right' : 'missed'
    return { verdict, target: request.wish, answer }
  }
  const chain = chainTo(tree, request.path)
  const target = targetOf(request, chain, nodesOf(tree))
  const { answer, clicked } = await callOn(tree, { action: 'click', target })
  const [node, parent] = chain.toReversed()
  // A click on a control lands on its caption, or on a combo box's arrow.
  const part = node?.ControlType === 'ComboBox' ? 'Button' : 'Text'
  const parts = (node?.Children ?? []).filter(({ ControlType }) => ControlType === part)
  const right = [node, ...parts, ...(request.answer.includes(`or its ${parent?.ControlType}`) ? [parent] : [])]
  const verdict = clicked.length === 0 ? 'missed' : clicked.every((hit) => right.includes(hit)) ? 'right' : 'WRONG'
  return { verdict, target, answer }
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { views: { type: 'boolean' } } })
if (positionals.length !== 1) {
  console.error('Usage: npm run trees -- FOLDER [--views]')
  process.exit(2)
}
const folder = resolve(process.env.INIT_CWD ?? '', positionals[0] ?? '')
const load = async (file: string): Promise<Recording> => parseRecording(await readFile(join(folder, file), 'utf8'))
const requests = requestsIn(await readFile(join(folder, 'README.md'), 'utf8'))

for (const file of values.views ? new Set(requests.map((request) => request.file)) : [])
  console.log(`## ${file}\n${(await callOn(await load(file), { action: 'observe' })).answer}\n`)

const results: Result[] = []
for (const request of requests) {
  const result = await play(request, await load(request.file))
  results.push(result)
  console.log(`${result.verdict.padEnd(6)} ${request.file}  ${result.target}`)
  if (result.verdict !== 'right') console.log(result.answer.replace(/^/gm, '         '))
}
const count = (verdict: Result['verdict']): number => results.filter((result) => result.verdict === verdict).length
console.log(`\n${count('right')} of ${results.length} right, ${count('missed')} missed, ${count('WRONG')} wrong`)
process.exitCode = count('WRONG') === 0 && results.length > 0 && count('right') >= NEEDED_SHARE * results.length ? 0 : 1
