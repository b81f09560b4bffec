import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type KeyboardEvent, type ReactNode, useCallback, useState } from 'react'
import type { Translate } from '../../../../words/index.ts'
import { AnswerList } from '../access/access.tsx'
import type { ViewProps } from '../services.ts'
import { AppListGroup } from './app-list.tsx'
import type { BrowserMode, Change, Keys, SettingsView } from './contract.ts'
import { BROWSER_MODES, chordOf, keyCaps } from './labels.ts'
import { FromConfig, Group } from './parts.tsx'
import { useLoaded } from './requests.tsx'

interface Props {
  readonly view: SettingsView
  readonly change: (change: Change) => Promise<boolean>
  readonly t: Translate
}

/** What the agent may do. Each control shows what the host half holds, and so moves only once a change is saved. */
export function Access({ services, ...props }: Props & ViewProps): ReactNode {
  const { view, change, t } = props
  const apps = useLoaded(useCallback((signal) => services.ask('appChoices', {}, signal), [services]))
  const { on, fromConfig } = view.readOnly
  const readOnly = (
    <>
      {fromConfig && <FromConfig t={t} />}
      <input
        type="checkbox"
        className="dshc-set-switch"
        aria-label={t('readOnlyTitle')}
        checked={on}
        disabled={fromConfig}
        onChange={() => change({ kind: 'readOnly', on: !on })}
      />
    </>
  )
  return (
    <fieldset disabled={view.damaged}>
      <Group title={t('readOnlyTitle')} hint={t('readOnlyHint')} control={readOnly} />
      <AppListGroup list="denyApps" apps={apps} {...props} />
      <AppListGroup list="allowApps" apps={apps} {...props}>
        <AnswerList forGood ask={services.ask} t={t} />
      </AppListGroup>
      <BrowserGroup {...props} />
      <Group title={t('keysTitle')} hint={t('keysHint')} control={view.keys.fromConfig && <FromConfig t={t} />}>
        <KeyRow name="stopKey" {...props} />
        <KeyRow name="resumeKey" {...props} />
      </Group>
      <Group title={t('accessHeading')} hint={t('accessIntro')}>
        <AnswerList forGood={false} ask={services.ask} t={t} />
      </Group>
    </fieldset>
  )
}

function BrowserGroup({ view: { browser }, change, t }: Props): ReactNode {
  return (
    <Group title={t('modeTitle')} hint={t('modeHint')}>
      {(Object.keys(BROWSER_MODES) as BrowserMode[]).map((mode) => (
        <label key={mode} className="dshc-set-row dshc-set-line">
          <input
            type="radio"
            name="dshc-browser-mode"
            checked={mode === browser.mode}
            disabled={!browser.choices.includes(mode)}
            onChange={() => change({ kind: 'browser', mode })}
          />
          <span className="dshc-set-grow">{t(BROWSER_MODES[mode])}</span>
          {!browser.choices.includes(mode) && <span className="dshc-set-tag">{t('modeBarred')}</span>}
        </label>
      ))}
    </Group>
  )
}

function KeyRow({ name, view, change, t }: Props & { name: keyof Keys }): ReactNode {
  const [listening, setListening] = useState(false)
  const { stopKey, resumeKey } = view.keys
  const hear = (event: KeyboardEvent): void => {
    if (!listening || event.code === 'Tab') return
    // DSH would close its dialog at Escape.
    event.preventDefault()
    event.stopPropagation()
    const chord = chordOf(event)
    if (chord === undefined) return
    setListening(false)
    if (chord !== 'escape') void change({ kind: 'keys', keys: { stopKey, resumeKey, [name]: chord } })
  }
  const label = t(name === 'stopKey' ? 'keysStop' : 'keysResume')
  const action = t(listening ? 'keysPress' : 'keysChange')
  return (
    <div className="dshc-set-row dshc-set-line">
      <span className="dshc-set-grow">{label}</span>
      <kbd>{keyCaps(view.keys[name])}</kbd>
      <Button
        size="sm"
        variant={listening ? 'primary' : 'outline'}
        aria-label={`${label}: ${action}`}
        onClick={() => setListening(!listening)}
        onBlur={() => setListening(false)}
        onKeyDown={hear}
      >
        {action}
      </Button>
    </div>
  )
}
