// Whatever came from the screen or the model reaches the page only as a text node, never as markup or Markdown.

import { DisclosureRow, StateDot } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactElement, useState } from 'react'
import { CallAccess } from '../access/access.tsx'
import { callKey } from '../access/contract.ts'
import type { ToolViewProps } from '../dsh.ts'
import { Icon } from '../icons.tsx'
import { useFailureNotice } from '../notice.tsx'
import type { ViewProps } from '../services.ts'
import { callIn } from './call.ts'
import { isPlaceless } from './deed.ts'
import type { Place } from './facts.ts'
import { phrase, quoted } from './phrase.ts'
import { Picture } from './picture.tsx'
import { RunProgress } from './progress.tsx'
import { causeOf } from './reason.ts'
import { Sentence } from './sentence.tsx'
import { type SessionProps, useSurroundings } from './session.ts'
import { StopControls } from './stop.tsx'
import { type State, summarise } from './summary.ts'

const ICONS: Record<State, ReactElement> = {
  running: <StateDot state="ongoing" />,
  done: <Icon name="screen" size={14} />,
  unchanged: <Icon name="unchanged" size={14} />,
  unsure: <Icon name="unsure" size={14} />,
  stopped: <Icon name="stop" size={14} />,
  failed: <Icon name="failed" size={14} />,
}

export function CallCard(props: ToolViewProps & SessionProps & ViewProps): ReactElement {
  const { block, toolName, sessionId, inspect, services, t } = props
  const call = callIn(block)
  const callId = callKey(sessionId, block.callId)
  const { place, isNewest, isLive } = useSurroundings(props, call)
  const { state, sentence, detail, steps } = summarise(t, call, place)
  const [open, setOpen] = useState(false)
  const [toast, report] = useFailureNotice(t)
  // Whoever takes the mouse is likely reaching for Stop, and the agent has not been stopped by that.
  const tookMouse = call.failure !== undefined && causeOf(call.failure) === 'cause.mouse'
  const canStop = call.running || (tookMouse ? isLive || isNewest : isLive && isNewest)
  const app = isPlaceless(call) ? undefined : untoldApp(place)
  return (
    <div className="dshc-card" data-tool={toolName} data-state={state}>
      <DisclosureRow
        className="dshc-card-row"
        rowClassName="dshc-card-line"
        leadingClassName="dshc-card-icon"
        icon={ICONS[state]}
        title={toolName === 'computer' || toolName === 'browser' ? t(toolName) : toolName}
        open={open}
        onToggle={() => setOpen(!open)}
        expandable
        expandOnRowClick
        keepContentWhenOpen
        collapsedContent={
          <span className="dshc-card-words">
            <span className="dshc-card-headline">
              <Sentence phrase={sentence} state={state} t={t} />
            </span>
            {app && (
              <span className="dshc-card-app">
                <Sentence phrase={phrase(t, 'say.app', { it: quoted(app) })} t={t} />
              </span>
            )}
          </span>
        }
      />
      {(canStop || state === 'stopped' || isNewest) && (
        <StopControls canStop={canStop} services={services} t={t} report={report} />
      )}
      {call.running && <RunProgress callId={callId} argsRaw={call.request} services={services} t={t} />}
      {detail && (
        <p className="dshc-card-detail">
          <Sentence phrase={detail} t={t} />
        </p>
      )}
      {steps.length > 0 && (
        <ol className="dshc-card-steps">
          {steps.map((step) => (
            <li key={step.number} value={step.number}>
              <Sentence phrase={step.sentence} state={step.state} t={t} />
            </li>
          ))}
        </ol>
      )}
      <CallAccess callId={callId} running={call.running} ask={services.ask} t={t} />
      {!open && !call.running && state !== 'done' && (
        <button type="button" className="dshc-pill" onClick={() => setOpen(true)}>
          {t('showAll')}
        </button>
      )}
      {open && (
        <div className="dshc-card-text">
          {call.answer.length > 0 && <pre className="dshc-card-answer">{call.answer.join('\n')}</pre>}
          <details open={call.answer.length === 0}>
            <summary>{t('showRequest')}</summary>
            <pre>{call.request}</pre>
          </details>
        </div>
      )}
      {call.images.map((image) => (
        <Picture key={image.attachmentId} image={image} sessionId={sessionId} services={services} t={t} />
      ))}
      {open && inspect && (
        <button type="button" className="dshc-pill" onClick={inspect}>
          {t('inspect')}
        </button>
      )}
      {toast}
    </div>
  )
}

/** A title need not say which program a window belongs to. */
function untoldApp(place: Place | undefined): string | undefined {
  return place?.app && !place.name.toLowerCase().includes(place.app.toLowerCase()) ? place.app : undefined
}
