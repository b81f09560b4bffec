import { Button, StateDot } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useCallback, useEffect, useRef, useState } from 'react'
import type { Translate } from '../../../../words/index.ts'
import type { Decision, Sentence } from './contract.ts'

const POLL_MS = 500
/** A change that needs no confirming is done sooner, and must not flash a request to confirm it. */
const WAITING_AFTER_MS = 400

/** Resolves to whether it was done. */
export type Submit = (request: (signal: AbortSignal) => Promise<Decision>) => Promise<boolean>

export function failureOf(error: unknown): Sentence {
  return { label: 'settingsFailed', blanks: { reason: error instanceof Error ? error.message : String(error) } }
}

/** Sends requests that the person may have to confirm, and says how the last one stands. A new one withdraws it. */
export function useRequests(t: Translate): [status: ReactNode, submit: Submit] {
  const [state, setState] = useState<Sentence | 'waiting'>()
  const open = useRef<AbortController>()
  useEffect(() => () => open.current?.abort(), [])
  const submit: Submit = async (request) => {
    if (state === 'waiting') open.current?.abort()
    const own = new AbortController()
    open.current = own
    const show = (next: typeof state): void => void (open.current === own && setState(next))
    show(undefined)
    const timer = setTimeout(() => show('waiting'), WAITING_AFTER_MS)
    const { refusal } = await request(own.signal).catch(
      (error): Decision => ({ refusal: own.signal.aborted ? { label: 'settingsDeclined' } : failureOf(error) }),
    )
    clearTimeout(timer)
    show(refusal)
    return !refusal
  }
  const status = state && (
    <div className="dshc-set-status" role="status">
      <StateDot state={state === 'waiting' ? 'ongoing' : 'warning'} />
      <span className="dshc-set-grow">{state === 'waiting' ? t('settingsWaiting') : t(state.label, state.blanks)}</span>
      <Button
        size="sm"
        variant="outline"
        onClick={() => (state === 'waiting' ? open.current?.abort() : setState(undefined))}
      >
        {t(state === 'waiting' ? 'settingsCancel' : 'settingsDismiss')}
      </Button>
    </div>
  )
  return [status, submit]
}

export interface Loaded<Value> {
  readonly value?: Value | undefined
  readonly failure?: Sentence | undefined
  reload(): void
}

/** Loads a value, and does so again and again while it `isMoving`. Both functions must keep their identity. */
export function useLoaded<Value>(
  load: (signal: AbortSignal) => Promise<Value>,
  isMoving?: (value: Value) => boolean,
): Loaded<Value> {
  const [state, setState] = useState<Omit<Loaded<Value>, 'reload'>>({})
  const following = useRef<AbortController>()
  const reload = useCallback(async () => {
    following.current?.abort()
    following.current = new AbortController()
    const { signal } = following.current
    try {
      while (!signal.aborted) {
        const value = await load(signal)
        if (!signal.aborted) setState({ value })
        if (!isMoving?.(value)) return
        await new Promise((resume) => setTimeout(resume, POLL_MS))
      }
    } catch (error) {
      if (!signal.aborted) setState({ failure: failureOf(error) })
    }
  }, [load, isMoving])
  useEffect(() => {
    void reload()
    return () => following.current?.abort()
  }, [reload])
  return { ...state, reload }
}
