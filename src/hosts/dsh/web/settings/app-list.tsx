import { Button, Input } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useState } from 'react'
import type { Translate } from '../../../../words/index.ts'
import type { AppChoice, AppList, Change, SettingsView } from './contract.ts'
import { appLabel, SPECIAL_ENTRIES } from './labels.ts'
import { Failure, FromConfig, Group } from './parts.tsx'
import type { Loaded } from './requests.tsx'

interface Props {
  readonly list: AppList
  readonly view: SettingsView
  readonly apps: Loaded<{ apps: readonly AppChoice[] }>
  readonly change: (change: Change) => Promise<boolean>
  readonly t: Translate
}

const WORDS = { allowApps: ['allowTitle', 'allowHint'], denyApps: ['denyTitle', 'denyHint'] } as const

export function AppListGroup(props: Props): ReactNode {
  const { list, view, apps, change, t } = props
  const [picking, setPicking] = useState(false)
  const [title, hint] = WORDS[list]
  const toggle = (): void => {
    if (!picking) apps.reload()
    setPicking(!picking)
  }
  const add = async (app: string): Promise<void> => setPicking(!(await change({ kind: 'add', list, app })))
  const control = (
    <Button size="sm" variant="outline" aria-expanded={picking} onClick={toggle}>
      {t(picking ? 'settingsCancel' : 'listAdd')}
    </Button>
  )
  return (
    <Group title={t(title)} hint={t(hint)} control={control}>
      {picking && <Picker {...props} add={add} />}
      <ul className="dshc-set-list">
        {view.lists[list].map(({ app, fromConfig }) => {
          const label = appLabel(app, apps.value?.apps ?? [], t)
          const isOverruled = list === 'allowApps' && view.lists.denyApps.some((denied) => isSame(denied.app, app))
          return (
            <li key={`${fromConfig} ${app}`} className="dshc-set-row">
              <span className="dshc-set-grow">{label}</span>
              {isOverruled && <span className="dshc-set-tag">{t('listOverruled')}</span>}
              {fromConfig ? (
                <FromConfig t={t} />
              ) : (
                <Button
                  size="sm"
                  aria-label={`${t('listRemove')} ${label}`}
                  onClick={() => change({ kind: 'remove', list, app })}
                >
                  {t('listRemove')}
                </Button>
              )}
            </li>
          )
        })}
      </ul>
    </Group>
  )
}

function isSame(one: string, other: string): boolean {
  const stem = (name: string): string => name.toLowerCase().replace(/\.exe$/, '')
  return stem(one) === stem(other)
}

function Picker({ list, view, apps, add, t }: Props & { add(app: string): void }): ReactNode {
  const [typed, setTyped] = useState('')
  const wanted = typed.trim()
  const known = apps.value?.apps ?? []
  const specials = [...SPECIAL_ENTRIES.keys()].filter((entry) => entry !== '*' || list === 'allowApps')
  const choices = [...known, ...specials.map((entry) => ({ entry, running: false }))]
    .map(({ entry, running }) => ({ entry, running, label: appLabel(entry, known, t) }))
    .filter(({ entry }) => !view.lists[list].some(({ app }) => isSame(app, entry)))
    .filter(({ label }) => label.toLowerCase().includes(wanted.toLowerCase()))
  return (
    <div className="dshc-set-picker">
      <Input
        autoFocus
        value={typed}
        maxLength={260}
        placeholder={t('listSearch')}
        aria-label={t('listSearch')}
        onChange={({ target }) => setTyped(target.value)}
      />
      <div className="dshc-set-choices">
        {choices.map(({ entry, running, label }) => (
          <button key={entry} type="button" onClick={() => add(entry)}>
            <span className="dshc-set-grow">{label}</span>
            {running && <span className="dshc-set-tag">{t('listRunning')}</span>}
          </button>
        ))}
        {wanted && (
          <button type="button" onClick={() => add(wanted)}>
            {t('listAsTyped', { text: wanted })}
          </button>
        )}
      </div>
      <Failure failure={apps.failure} t={t} />
      <p className="dshc-set-hint">{t(apps.value || apps.failure ? 'listNotThere' : 'settingsLoading')}</p>
    </div>
  )
}
