import { Tooltip } from '@deepseek-ai/dsh-client-ui-primitives'
import type { MouseEvent, ReactElement, ReactNode } from 'react'
import type { Label } from '../../../../words/index.ts'
import { Icon } from '../icons.tsx'
import type { ViewProps } from '../services.ts'
import { keyCaps } from '../settings/labels.ts'
import { useSettings } from '../settings/store.ts'
import { useStatus } from '../status.ts'

interface Props extends ViewProps {
  /** The card shows a failure, since the button may have gone by then. */
  report(label: Label, error: unknown): void
}

/** Resume shows for as long as the user's stop holds, whether a button or the stop key imposed it. */
export function StopControls({ canStop, ...props }: Props & { canStop: boolean }): ReactNode {
  const { stopped } = useStatus(props.services.feed)
  if (stopped) return <Order key="resume" order="resume" {...props} />
  return canStop && <Order key="stop" order="stop" {...props} />
}

/** The style sheet puts Stop at the left end and Resume at the right, so that neither takes the other's place. */
function Order({ order, services: { ask, settings }, t, report }: Props & { order: 'stop' | 'resume' }): ReactElement {
  const keys = useSettings(settings)?.keys
  const send = ({ detail: clicks }: MouseEvent): void => {
    // The later clicks of someone who hammers on Stop must never lift it.
    if (order === 'stop' || clicks <= 1) ask(order, {}).catch((error) => report(`${order}Failed`, error))
  }
  return (
    <div className="dshc-order" data-for={order}>
      <Tooltip label={t(`${order}Hint`)} side="top" delayMs={500}>
        <button type="button" className="dshc-pill" data-order={order} onClick={send}>
          <Icon name={order} size={12} />
          {t(order)}
        </button>
      </Tooltip>
      {keys && <span>{t(`${order}KeyHint`, { key: keyCaps(keys[`${order}Key`]) })}</span>}
    </div>
  )
}
