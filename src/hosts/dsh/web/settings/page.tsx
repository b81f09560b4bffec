import { Button, Pill } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useState } from 'react'
import { StopControls } from '../card/stop.tsx'
import { useFailureNotice } from '../notice.tsx'
import type { ViewProps } from '../services.ts'
import { Access } from './access.tsx'
import type { Change } from './contract.ts'
import { Health } from './health.tsx'
import { Problems } from './problems.tsx'
import { type Submit, useRequests } from './requests.tsx'
import { Routines } from './routines.tsx'
import { useSettings } from './store.ts'

const TABS = ['tabAccess', 'tabRoutines', 'tabHealth'] as const

export function SettingsPage(props: ViewProps): ReactNode {
  const { services, t } = props
  const view = useSettings(services.settings)
  const [tab, setTab] = useState<(typeof TABS)[number]>('tabAccess')
  const [status, submit] = useRequests(t)
  const [toast, report] = useFailureNotice(t)
  const save: Submit = (request) => submit(request).finally(services.settings.refresh)
  const change = (wanted: Change): Promise<boolean> => save((signal) => services.ask('changeSetting', wanted, signal))
  return (
    <div className="dshc-set">
      <h2>{t('settingsTitle')}</h2>
      {view && (
        <Problems view={view} t={t}>
          {view.damaged && (
            <Button
              size="sm"
              variant="outline"
              onClick={() => save((signal) => services.ask('setSettingsAside', {}, signal))}
            >
              {t('settingsSetAside')}
            </Button>
          )}
        </Problems>
      )}
      <StopControls canStop={false} report={report} {...props} />
      <nav className="dshc-set-row dshc-set-tabs">
        {TABS.map((name) => (
          <Pill key={name} active={name === tab} aria-pressed={name === tab} onClick={() => setTab(name)}>
            {t(name)}
          </Pill>
        ))}
      </nav>
      {tab === 'tabAccess' && (view ? <Access view={view} change={change} {...props} /> : t('settingsLoading'))}
      {tab === 'tabRoutines' && <Routines submit={submit} {...props} />}
      {tab === 'tabHealth' && <Health submit={save} {...props} />}
      {status}
      {toast}
    </div>
  )
}
