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

const BUTTONS = { undoReject: 'accessUndo', allowForGood: 'accessForGood', takeBack: 'accessTakeBack' } as const

export function AccessList({ ask, t }: Props): ReactElement {
  const access = useAccess(ask, true)
  return (
    <section className="dshc-access-list">
      <h3>{t('accessHeading')}</h3>
      <p className="dshc-access-note">{t(access?.lines.length === 0 ? 'accessEmpty' : 'accessIntro')}</p>
      {access?.problem && <p role="alert">{access.problem}</p>}
      <Lines lines={access?.lines ?? []} showsPlace ask={ask} t={t} />
    </section>
  )
}

export function CallAccess({ callId, running, ask, t }: Props & { callId: string; running: boolean }): ReactNode {
  const lines = useAccess(ask, running)?.lines.filter(({ calls }) => calls.includes(callId))
  return <Lines lines={lines ?? []} showsPlace={false} ask={ask} t={t} />
}

function changesOf({ state, canLast }: AccessLine): AccessChange[] {
  return [
    ...(state === 'rejected' ? (['undoReject'] as const) : []),
    ...(canLast && state !== 'granted' ? (['allowForGood'] as const) : []),
    ...(state === 'allowed' || state === 'granted' ? (['takeBack'] as const) : []),
  ]
}

function resultOf(change: AccessChange, { state }: AccessLine, done: boolean): Label | undefined {
  if (!done) return 'accessNotConfirmed'
  if (change === 'takeBack') return 'accessTakenBack'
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
          <span className="dshc-access-state">{t(STATES[line.state])}</span>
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
