import { type Block, callIn } from '../../../src/hosts/dsh/web/card/call.ts'
import type { Phrase } from '../../../src/hosts/dsh/web/card/phrase.ts'
import { placeOf } from '../../../src/hosts/dsh/web/card/place.ts'
import { summarise } from '../../../src/hosts/dsh/web/card/summary.ts'
import { type Language, translator } from '../../../src/words/index.ts'

/** A call as the released version stored it, and as code mode does: text, and no facts. */
export function stored(args: object, text: string): Block {
  const isError = /^[A-Z_]+: .*\. Next: /.test(text)
  const content = [{ type: 'text', text: isError ? `Error: ${text}` : text }]
  return { kind: 'tool-result', call: { argsRaw: JSON.stringify(args) }, content, isError }
}

/** What the card of the last of these calls says. Text from the screen is in ‹angles›. */
export function cardOf(blocks: Block | readonly Block[], language: Language = 'en') {
  const calls = [blocks].flat().map(callIn)
  const call = calls.at(-1)
  const { state, sentence, detail, steps } = summarise(translator(language), call, placeOf(call, calls.slice(0, -1)))
  return {
    state,
    says: plain(sentence),
    detail: detail && plain(detail),
    steps: steps.map((step) => `${step.number} ${step.state}: ${plain(step.sentence)}`),
  }
}

function plain(phrase: Phrase): string {
  return phrase.map((part) => (typeof part === 'string' ? part : `‹${part.quoted}›`)).join('')
}
