import type { Element } from '../../view/element.ts'
import { exeOf } from '../../view/lines.ts'
import type { Profile } from './profile.ts'

const CHAT_ID = 'session_item_'
const MESSAGE_CLASS = /^mmui::Chat\w+ItemView$/

/** Version 4 is a Qt program, and has that profile too. */
export const weChat: Profile = {
  fits: (window) => /^(weixin|wechat)\.exe$/i.test(exeOf(window)) || /^(WeChatMainWnd|mmui::)/.test(window.className),
  tidy(element) {
    if (isChat(element)) nameChat(element)
    else if (MESSAGE_CLASS.test(element.className ?? '')) nameMessage(element)
  },
  garblesKeystrokes: true,
  pastesLate: true,
  withoutTree:
    'this app gives some accounts no tree; click what OCR reads, and check whose chat is open before you send',
}

function isChat({ role, className, automationId, parent }: Element): boolean {
  if (role !== 'listitem') return false
  return (
    className === 'mmui::ChatSessionCell' ||
    automationId?.startsWith(CHAT_ID) === true ||
    parent?.automationId === 'session_list'
  )
}

/** Its name goes on with the last message and its time. A message that says "Ann" must not make this Ann's chat. */
function nameChat(chat: Element): void {
  const { name: whole = '', automationId = '' } = chat
  const name = automationId.startsWith(CHAT_ID) ? automationId.slice(CHAT_ID.length) : whole.trim().split(/[\r\n]/)[0]
  if (!name) return
  chat.name = name
  chat.value = whole.replace(name, '').trim() || undefined
}

/** It is a row like a chat. A click on one that says "Ann" would leave another's chat open for what is typed next. */
function nameMessage(message: Element): void {
  message.name &&= `message: ${message.name.replace(/[\r\n]+/g, ' ')}`
}
