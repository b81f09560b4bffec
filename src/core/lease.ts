import type { HelperClient } from '../helper/client.ts'
import type { Ask } from '../helper/methods.ts'
import type { HandBack } from '../helper/protocol.ts'
import { quote } from '../view/quote.ts'
import type { Language } from '../words/index.ts'
import { translator } from '../words/index.ts'
import type { Timer } from './clock.ts'
import { ToolError } from './errors.ts'

const TYPING_LIMIT_MS = 15_000
const TYPING_POLL_MS = 100

let conversations = 0

/** What the screen says while a conversation has the mouse and keyboard. The key is written as on a keyboard. */
export function noticeOf(stopKey: string, language: Language): string {
  const keys = stopKey.split('+').map((key) => key.trim().replace(/^./, (first) => first.toUpperCase()))
  return translator(language)('deskNotice', { key: keys.join('+') })
}

/** Resolves once the user has paused in their typing. */
export async function awaitPause(ask: Ask, timer: Timer): Promise<void> {
  const paused = async (): Promise<true | undefined> => {
    const { typing, stopped } = await ask('conditions', { windows: [] })
    return stopped || !typing || undefined
  }
  if (await timer.poll(TYPING_LIMIT_MS, paused, TYPING_POLL_MS)) return
  throw new ToolError('DESKTOP_BUSY', `the user is typing, and has not paused in ${TYPING_LIMIT_MS / 1000} s`, {
    next: 'repeat, which waits again; or ask the user to say when the keyboard is free',
  })
}

/** One conversation's claim on the mouse and keyboard, from its first use in a call to the end of that call. */
export class Lease {
  /** What becomes of the pointer and the foreground when the call ends. The actions say. */
  handBack: HandBack = { pointer: 'back', foreground: 'back' }
  private readonly name = `conversation ${++conversations} of process ${process.pid}`
  private claimed = false

  constructor(private readonly helper: Pick<HelperClient, 'request' | 'running'>) {}

  /** Asks each time, since a lease goes with the helper that held it. False while the user is typing. */
  async take(ask: Ask, notice: string): Promise<boolean> {
    this.claimed = true
    const { holder = '', typing } = await ask('takeDesktop', { holder: this.name, notice })
    if (typing) return false
    if (holder !== this.name) throw new ToolError('DESKTOP_BUSY', `${quote(holder)} is using the mouse and keyboard`)
    return true
  }

  /** A pointer that was put somewhere on purpose stays there until an action moves it again. */
  notePointerMove(): void {
    this.handBack = { ...this.handBack, pointer: 'back' }
  }

  /** True if that took the foreground from the app. A desk that cannot be put back is no failure of the call. */
  async leave(): Promise<boolean> {
    const { handBack, claimed } = this
    this.handBack = { pointer: handBack.pointer, foreground: 'back' }
    this.claimed = false
    if (!claimed || !this.helper.running) return false
    const left = await this.helper.request('leaveDesktop', { holder: this.name, ...handBack }).catch(() => undefined)
    return left?.setAside ?? false
  }
}
