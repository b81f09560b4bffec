import { type ReactNode, useEffect, useState } from 'react'
import type { RowProgress } from '../contract.ts'
import type { ViewProps } from '../services.ts'

const ASK_EVERY_MS = 1000

/** Shows how many rows are done, while a call runs over a table. */
export function RunProgress({
  callId,
  argsRaw,
  services,
  t,
}: ViewProps & { callId: string; argsRaw: string }): ReactNode {
  const [rows, setRows] = useState<RowProgress>()
  const mayHaveRows = /"(rows|file)"/.test(argsRaw)
  useEffect(() => {
    if (!mayHaveRows) return undefined
    const gone = new AbortController()
    const timer = setInterval(() => {
      if (document.hidden) return
      // A count that fails to come is asked for again.
      services.ask('progress', { callId }, gone.signal).then(
        (answer) => setRows(answer.rows),
        () => {},
      )
    }, ASK_EVERY_MS)
    return () => {
      clearInterval(timer)
      gone.abort()
    }
  }, [callId, mayHaveRows, services])
  return (
    rows && (
      <label className="dshc-card-progress">
        <progress value={rows.done} max={rows.total} />
        {t('rowsDone', { ...rows })}
      </label>
    )
  )
}
