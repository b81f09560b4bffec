// What the user has allowed and rejected: all of it for the settings, and a call's own part for its card.

import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactElement, type ReactNode, useState } from 'react'
import type { Label, Translate } from '../../../../words/index.ts'
import type { AskHost } from '../host.ts'
import type { AccessChange, AccessLine } from './contract.ts'
import { feedOf, useAccess } from './feed.ts'

interface Props {
  readonly ask: AskHost
  readonly t: Translate
}

const STATES = {
  asking: 'accessAsking',
  allowed: 'accessAllowed',
  granted: 'accessGranted',
  rejected: 'accessRejected',
} as const

const OVERRULED = { allowed: 'accessListed', denied: 'listOverruled' } as const

const BUTTONS = { undoReject: 'accessUndo', allowForGood: 'accessForGood', takeBack: 'accessTakeBack' } as const

/** Either what is allowed for good, or the answers that hold for one conversation. */
export function AnswerList({ forGood, ask, t }: Props & { forGood: boolean }): ReactElement {
  const { lines, problem } = useAccess(ask, true) ?? {}
  const own = lines?.filter(({ state }) => (state === 'granted') === forGood)
  return (
    <div className="dshc-access-list">
      {forGood && problem && <p role="alert">{problem}</p>}
      {!forGood && own?.length === 0 && <p className="dshc-access-note">{t('accessEmpty')}</p>}
      <Lines lines={own ?? []} showsPlace ask={ask} t={t} />
    </div>
  )
}

export function CallAccess({ callId, running, ask, t }: Props & { callId: string; running: boolean }): ReactNode {
  const lines = useAccess(ask, running)?.lines.filter(({ calls }) => calls.includes(callId))
  return <Lines lines={lines ?? []} showsPlace={false} ask={ask} t={t} />
}

function changesOf({ state, canLast, overruled }: AccessLine): AccessChange[] {
  return [
    ...(state === 'rejected' && !overruled ? (['undoReject'] as const) : []),
    ...(canLast && state !== 'granted' && !overruled ? (['allowForGood'] as const) : []),
    ...(state === 'allowed' || state === 'granted' ? (['takeBack'] as const) : []),
  ]
}

function resultOf(change: AccessChange, { state, overruled }: AccessLine, done: boolean): Label | undefined {
  if (!done) return 'accessNotConfirmed'
  if (change === 'takeBack') return overruled ? undefined : 'accessTakenBack'
  return state === 'rejected' ? 'accessRetry' : undefined
}

function Lines({
  lines,
  showsPlace,
  ask,
  t,
}: Props & { lines: readonly AccessLine[]; showsPlace: boolean }): ReactNode {
  const [busy, setBusy] = useState(false)
  const [notice, setNotice] = useState<string>()

  async function send(change: AccessChange, line: AccessLine): Promise<void> {
    // Taking back never waits for a confirmation that is open.
    const waits = change !== 'takeBack'
    if (waits) setBusy(true)
    setNotice(waits ? t('accessConfirming') : undefined)
    try {
      const result = resultOf(change, line, (await ask(change, { key: line.key })).done)
      setNotice(result && t(result))
    } catch (error) {
      setNotice(error instanceof Error ? error.message : String(error))
    }
    await feedOf(ask).refresh()
    if (waits) setBusy(false)
  }

  if (lines.length === 0 && !notice) return null
  return (
    <div className="dshc-access">
      {lines.map((line) => (
        <div key={`${line.state} ${line.key}`} className="dshc-access-line" data-state={line.state}>
          <span className="dshc-access-name">
            {line.name}
            {showsPlace && line.place && <small>{line.place}</small>}
          </span>
          <span className="dshc-access-state">
            {t(line.overruled ? OVERRULED[line.overruled] : STATES[line.state])}
          </span>
          {changesOf(line).map((change) => (
            <Button
              key={change}
              variant="outline"
              size="sm"
              disabled={busy && change !== 'takeBack'}
              onClick={() => void send(change, line)}
            >
              {t(BUTTONS[change])}
            </Button>
          ))}
        </div>
      ))}
      {notice && (
        <p className="dshc-access-note" role="status">
          {notice}
        </p>
      )}
    </div>
  )
}
