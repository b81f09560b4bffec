import { receipt } from '../../core/answer.ts'
import { alreadySent, invalid, ToolError } from '../../core/errors.ts'
import { judge } from '../../core/judge.ts'
import { CLIPBOARD } from '../../core/policy.ts'
import { quote } from '../../view/quote.ts'
import { defineAction } from './action.ts'
import { textPage } from './read.ts'

export const clipboard = defineAction({
  name: 'clipboard',
  summary: 'Writes `text` to the clipboard and reads it back; without `text`, reads the clipboard.',
  changes: ({ text }) => Boolean(text),
  optional: ['text', 'offset', 'limit', 'background'],
  check({ text }) {
    if (text?.includes('\0')) throw invalid('text', 'the clipboard cannot hold a NUL character')
  },
  async run({ gateway, permission, secrets }, args) {
    if (!args.text) {
      await permission.require(CLIPBOARD)
      const { text, files = [], hasImage } = await gateway.ask('readClipboard', {})
      const lines = [
        ...(text ? textPage('clipboard', text, args) : []),
        ...files.map((file) => `file ${quote(file, 500)}`),
        ...(hasImage ? ['an image'] : []),
      ]
      return { lines: lines.length > 0 ? lines : ['the clipboard holds no text, file or image'] }
    }
    await gateway.ask('writeClipboard', { text: args.text })
    const { text } = await gateway.ask('readClipboard', {}).catch((error) => Promise.reject(alreadySent(error, 'sent')))
    if (text !== secrets.hideIn(args.text))
      throw new ToolError('EXPECTATION_FAILED', 'another program replaced what was written', {
        dispatch: 'sent',
        next: 'repeat, or use paste',
      })
    return { lines: [receipt('clipboard', 'win32', judge({ sent: true, readBack: 'holds' }))] }
  },
})
