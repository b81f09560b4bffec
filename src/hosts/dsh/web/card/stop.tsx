import { Tooltip } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ReactElement, ReactNode } from 'react'
import type { Label } from '../../../../words/index.ts'
import { Icon } from '../icons.tsx'
import type { ViewProps } from '../services.ts'
import { useStatus } from '../status.ts'

interface Props extends ViewProps {
  /** The card shows a failure, since the button may have gone by then. */
  report(label: Label, error: unknown): void
}

export function StopButton(props: Props): ReactElement {
  return <OrderButton order="stop" {...props} />
}

/** Shows for as long as the user's stop holds, whether a button or the stop key imposed it. */
export function ResumeButton(props: Props): ReactNode {
  return useStatus(props.services.feed).stopped && <OrderButton order="resume" {...props} />
}

function OrderButton({ order, services, t, report }: Props & { order: 'stop' | 'resume' }): ReactElement {
  const send = (): void => void services.ask(order, {}).catch((error) => report(`${order}Failed`, error))
  return (
    <Tooltip label={t(`${order}Hint`)} side="top" delayMs={500}>
      <button type="button" className="dshc-pill" data-order={order} onClick={send}>
        <Icon name={order} size={12} />
        {t(order)}
      </button>
    </Tooltip>
  )
}
