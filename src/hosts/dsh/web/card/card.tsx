// Whatever came from the screen or the model reaches the page only as a text node, never as markup or Markdown.

import { DisclosureRow, StateDot } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactElement, useMemo, useState } from 'react'
import type { ToolViewProps } from '../dsh.ts'
import { Icon } from '../icons.tsx'
import { useFailureNotice } from '../notice.tsx'
import type { ViewProps } from '../services.ts'
import { Picture } from './picture.tsx'
import { RunProgress } from './progress.tsx'
import { ResumeButton, StopButton } from './stop.tsx'
import { summarise } from './summary.ts'

const PREVIEW_LINES = 6
const DOTS = { running: 'ongoing', stopped: 'warning', failed: 'error' } as const

export function CallCard({
  block,
  toolName,
  sessionId,
  inspect,
  services,
  t,
}: ToolViewProps & ViewProps): ReactElement {
  const { state, call, headline, lines, linesMatter, images } = useMemo(() => summarise(block), [block])
  const [open, setOpen] = useState(false)
  const [toast, report] = useFailureNotice(t)
  const preview = linesMatter ? lines.slice(0, PREVIEW_LINES) : []
  const shown = open ? [...(linesMatter ? [headline] : []), ...lines] : preview
  return (
    <div className="dshc-card" data-tool={toolName} data-state={state}>
      <div className="dshc-card-head">
        <DisclosureRow
          className="dshc-card-row"
          icon={state === 'done' ? <Icon name="screen" size={14} /> : <StateDot state={DOTS[state]} />}
          title={toolName === 'computer' || toolName === 'browser' ? t(toolName) : toolName}
          open={open}
          onToggle={() => setOpen(!open)}
          expandable
          expandOnRowClick
          keepContentWhenOpen
          collapsedContent={
            <>
              {state !== 'done' && <span className="dshc-card-spoken">{t(state)}</span>}
              <span className="dshc-card-headline">{headline}</span>
            </>
          }
        />
        {!('kind' in block) && <RunProgress call={block} services={services} t={t} />}
        {state === 'running' && <StopButton services={services} t={t} report={report} />}
        {state === 'stopped' && <ResumeButton services={services} t={t} report={report} />}
      </div>
      {(open || shown.length > 0) && (
        <div className="dshc-card-text">
          {open && <pre className="dshc-card-call">{call}</pre>}
          {shown.length > 0 && <pre>{shown.join('\n')}</pre>}
        </div>
      )}
      {!open && linesMatter && lines.length > preview.length && (
        <button type="button" className="dshc-pill" onClick={() => setOpen(true)}>
          {t('moreLines', { count: lines.length })}
        </button>
      )}
      {images.map((image) => (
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
