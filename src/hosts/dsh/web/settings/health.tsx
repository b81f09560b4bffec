import { Button, StateDot } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useCallback } from 'react'
import type { Translate } from '../../../../words/index.ts'
import type { ViewProps } from '../services.ts'
import { wordingOf } from './checks.ts'
import type { CheckView, HealthView } from './contract.ts'
import { Failure, Group } from './parts.tsx'
import { type Submit, useLoaded } from './requests.tsx'

const isRunning = ({ running }: HealthView): boolean => running

const OUTCOMES = { pass: 'healthPassed', fail: 'healthFailed', skip: 'healthSkipped' } as const

export function Health({ services: { ask }, submit, t }: ViewProps & { submit: Submit }): ReactNode {
  const { value, failure, reload } = useLoaded(
    useCallback((signal) => ask('health', {}, signal), [ask]),
    isRunning,
  )
  const { running = false, checks = [], report = '' } = value ?? {}
  const failed = checks.filter(({ outcome }) => outcome === 'fail').length
  const start = (): unknown => submit(() => ask('health', { start: true }).then(() => ({}))).then(reload)
  const control = (
    <Button size="sm" variant="primary" disabled={running} onClick={start}>
      {t('healthStart')}
    </Button>
  )
  return (
    <Group title={t('healthTitle')} hint={t('healthHint')} control={control}>
      <Failure failure={failure} t={t} />
      {(running || checks.length > 0) && (
        <div className="dshc-set-row dshc-set-run" role="status">
          <StateDot state={running ? 'ongoing' : failed > 0 ? 'error' : 'done'} />
          {running ? t('healthRunning') : t(failed > 0 ? 'healthSomeFailed' : 'healthNoneFailed', { count: failed })}
        </div>
      )}
      <ul className="dshc-set-list">
        {checks.map((check) => (
          <Check key={check.name} check={check} t={t} />
        ))}
      </ul>
      {report && !running && (
        <details className="dshc-set-line">
          <summary className="dshc-set-hint">{t('healthReport')}</summary>
          <pre>{report}</pre>
        </details>
      )}
    </Group>
  )
}

function Check({ check, t }: { check: CheckView; t: Translate }): ReactNode {
  const { name, remedy } = wordingOf(check)
  return (
    <li>
      <div className="dshc-set-row">
        <span className="dshc-set-grow">{t(name, { name: check.name })}</span>
        <span className={`dshc-set-${check.outcome}`}>{t(OUTCOMES[check.outcome])}</span>
      </div>
      {check.outcome === 'fail' && <p className="dshc-set-error">{t(remedy)}</p>}
    </li>
  )
}
