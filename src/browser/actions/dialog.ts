import { invalid, ToolError } from '../../core/errors.ts'
import { carryOut } from '../acting/outcome.ts'
import { watched } from '../connection/watch.ts'
import { currentTab } from '../scene/browsing.ts'
import { dialogLine } from '../scene/view.ts'
import { addressOf, permitSite } from '../sites.ts'
import { defineAction } from './action.ts'

export const dialog = defineAction({
  name: 'dialog',
  summary: "Accepts or dismisses the page's alert, confirm, prompt or question on leaving. `text` answers a prompt.",
  changes: true,
  required: ['accept'],
  optional: ['text', 'expect'],
  async run(context, { accept, text, expect }) {
    const tab = currentTab(context.browsing)
    await permitSite(context, addressOf(tab))
    const open = tab.dialog
    if (!open)
      throw new ToolError('TARGET_NOT_FOUND', `tab ${tab.id} shows no dialog; one drawn in the page takes a click`)
    if (text && (open.type() !== 'prompt' || !accept)) throw invalid('text', 'only a prompt that is accepted takes it')
    return carryOut(context, tab, {
      what: `${accept ? 'accept' : 'dismiss'} ${dialogLine(context.secrets, open)}`,
      via: 'browser',
      expect,
      unread: true,
      async send() {
        tab.forgetDialog(open)
        await watched(context, undefined, () => (accept ? open.accept(text ?? open.defaultValue()) : open.dismiss()))
        return { verify: async () => ({ held: true, notes: [] }) }
      },
    })
  },
})
