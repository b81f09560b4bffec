import { StateDot } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ReactNode } from 'react'
import type { Translate } from '../../../../words/index.ts'
import type { SettingsView } from './contract.ts'
import { type SettingsStore, useSettings } from './store.ts'

export function Problems({ view, t, children }: { view: SettingsView; t: Translate; children?: ReactNode }): ReactNode {
  const { problems, damaged } = view
  if (problems.length === 0) return null
  return (
    <div className="dshc-set-problems" role="alert">
      <div className="dshc-set-row">
        <StateDot state="error" />
        <strong>{t('problemsTitle')}</strong>
      </div>
      <ul>
        {problems
          .map(({ label, blanks }) => t(label, blanks))
          .filter((text, position, all) => all.indexOf(text) === position)
          .map((text) => (
            <li key={text}>{text}</li>
          ))}
      </ul>
      {problems.length > Number(damaged) && <p className="dshc-set-hint">{t('problemsWhere')}</p>}
      {children}
    </div>
  )
}

/** Above the input box, where the person is about to ask for something that will not work. */
export function ProblemNotice({ store, t }: { store: SettingsStore; t: Translate }): ReactNode {
  const view = useSettings(store)
  if (!view?.problems.length) return null
  return (
    <div className="dshc-set-dock">
      <Problems view={view} t={t}>
        {view.damaged && <p className="dshc-set-hint">{t('problemsSeeSettings')}</p>}
      </Problems>
    </div>
  )
}
