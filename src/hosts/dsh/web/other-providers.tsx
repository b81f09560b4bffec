import { type ReactNode, useEffect, useState } from 'react'
import type { OtherProvider } from './contract.ts'
import type { ViewProps } from './services.ts'

const seenKey = ({ slot, name }: OtherProvider): string => `dsh-computer.seen.${slot}.${name}`

/** Above the input box, until the person has seen it. */
export function OtherProviders({ services: { ask }, t }: ViewProps): ReactNode {
  const [unseen, setUnseen] = useState<readonly OtherProvider[]>([])
  useEffect(() => {
    const gone = new AbortController()
    const look = (): void =>
      void ask('otherProviders', {}, gone.signal)
        .then(({ providers }) => setUnseen(providers.filter((each) => localStorage.getItem(seenKey(each)) === null)))
        .catch(() => {})
    look()
    window.addEventListener('focus', look, { signal: gone.signal })
    return () => gone.abort()
  }, [ask])

  if (unseen.length === 0) return null
  const dismiss = (): void => {
    setUnseen([])
    for (const provider of unseen) localStorage.setItem(seenKey(provider), '')
  }
  return (
    <div className="dshc-providers" role="status">
      <span>
        {unseen.map(({ slot, name }) => `${t(`provider.${slot}`, { name })} `)}
        {t('provider.advice')}
      </span>
      <button type="button" className="dshc-pill" onClick={dismiss}>
        {t('provider.dismiss')}
      </button>
    </div>
  )
}
