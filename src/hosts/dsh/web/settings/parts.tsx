import type { ReactNode } from 'react'
import type { Translate } from '../../../../words/index.ts'
import type { Sentence } from './contract.ts'

/** One setting, under its name and a line on what it means. */
export function Group(props: { title: string; hint: string; control?: ReactNode; children?: ReactNode }): ReactNode {
  return (
    <section className="dshc-set-group" aria-label={props.title}>
      <div className="dshc-set-row">
        <div className="dshc-set-grow">
          <h3>{props.title}</h3>
          <p className="dshc-set-hint">{props.hint}</p>
        </div>
        {props.control}
      </div>
      {props.children}
    </section>
  )
}

export function FromConfig({ t }: { t: Translate }): ReactNode {
  return (
    <span className="dshc-set-tag" title={t('settingsBarred')}>
      {t('settingsFromConfig')}
    </span>
  )
}

export function Failure({ failure, t }: { failure: Sentence | undefined; t: Translate }): ReactNode {
  return failure && <p className="dshc-set-error">{t(failure.label, failure.blanks)}</p>
}
