import { Script } from 'node:vm'
import { atMostOne } from '../../core/action.ts'
import { invalid, ToolError } from '../../core/errors.ts'
import { quote, startOf } from '../../view/quote.ts'
import { carryOut } from '../acting/outcome.ts'
import { elementFields } from '../call/fields.ts'
import { watched } from '../connection/watch.ts'
import { locate, namesElement } from '../find/locate.ts'
import { requireNothingToSteal } from '../find/secrets.ts'
import type { Reader } from '../page/reader.ts'
import { currentTab } from '../scene/browsing.ts'
import type { PageDocument } from '../scene/document.ts'
import { readScene } from '../scene/read.ts'
import { labelOf } from '../scene/refs.ts'
import type { BrowserContext } from './action.ts'
import { defineAction } from './action.ts'

const RESULT_CHARS = 4000

export const evaluate = defineAction({
  name: 'evaluate',
  summary: "Runs JavaScript in the page, or in the element's frame, and gives the result as JSON.",
  changes: true,
  required: ['script'],
  optional: [...elementFields, 'expect'],
  check(args) {
    atMostOne(args, ...elementFields)
    runnable(args.script)
  },
  async run(context, args) {
    const found = namesElement(args) ? await locate(context, args) : undefined
    const scene = found?.scene ?? (await readScene(context, currentTab(context.browsing)))
    const { document } = found?.item ?? scene.main
    await requireNothingToSteal(context, scene, document)
    return carryOut(context, scene.tab, {
      what: found ? `evaluate ${labelOf(found.item)}` : 'evaluate',
      via: 'script',
      expect: args.expect,
      blind: true,
      // Most scripts only read. Timers and requests that one sets off are still awaited.
      patienceMs: 0,
      send: async () => ({
        notes: [await resultLine(context, document, runnable(args.script), found?.item.node.id ?? 0)],
      }),
    })
  },
})

/** Models write an expression, a function, statements, or a function's body. Compiling here runs nothing. */
function runnable(script: string): string {
  const forms = [`(async () => (${script.replace(/;\s*$/, '')}\n))()`, script, `(async () => {${script}\n})()`]
  let problem = ''
  for (const form of forms) {
    try {
      new Script(form)
      return form
    } catch (error) {
      if (form === script) problem = (error as Error).message
    }
  }
  throw invalid('script', `it is not JavaScript: ${problem}`)
}

async function resultLine(
  context: BrowserContext,
  { tab, reader }: PageDocument,
  script: string,
  id: number,
): Promise<string> {
  try {
    const json = await watched(context, tab, async () => {
      const value = await reader.evaluateHandle(script)
      return value.evaluate(asJson, { reader, id }).finally(() => value.dispose().catch(() => {}))
    })
    const text = context.secrets.hideIn(String(json))
    const shown = startOf(text, RESULT_CHARS)
    return `result: ${shown}${shown === text ? '' : `(+${text.length - shown.length} chars)`}`
  } catch (error) {
    if (!(error instanceof ToolError)) throw error
    if (error.code === 'ELEMENT_UNAVAILABLE') return 'note: the page was left before the script gave a result'
    if (error.code !== 'INTERNAL') throw error
    throw new ToolError('SCRIPT_FAILED', `the script threw ${quote(error.message, 500)}`, { dispatch: 'sent' })
  }
}

/** It runs in the page. */
async function asJson(value: unknown, { reader, id }: { reader: Reader; id: number }): Promise<string> {
  const result = typeof value === 'function' ? await value(reader.elementOf(id)) : value
  const plain = (_key: string, part: unknown): unknown => {
    if (part instanceof Element) return part.outerHTML
    if (part instanceof Map || part instanceof Set || part instanceof NodeList || part instanceof HTMLCollection)
      return [...part]
    return typeof part === 'bigint' || part instanceof Error ? String(part) : part
  }
  try {
    return JSON.stringify(result, plain) ?? 'undefined'
  } catch {
    return JSON.stringify(String(result))
  }
}
