import { Toast } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useCallback, useState } from 'react'
import { type Label, LabelledError, type Translate } from '../../../words/index.ts'

/** Shows a failure in DSH's own toast. `label` words one that has no label of its own. */
export function useFailureNotice(t: Translate): [toast: ReactNode, report: (label: Label, error: unknown) => void] {
  const [notice, setNotice] = useState<{ text: string; id: number }>()
  const dismiss = useCallback(() => setNotice(undefined), [])
  const report = (label: Label, error: unknown): void => {
    const reason = error instanceof Error ? error.message : String(error)
    const text = error instanceof LabelledError ? t(error.label, error.values) : t(label, { reason })
    setNotice((earlier) => ({ text, id: (earlier?.id ?? 0) + 1 }))
  }
  return [notice && <Toast key={notice.id} text={notice.text} onDone={dismiss} />, report]
}
