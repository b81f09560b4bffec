import { Button, Input } from '@deepseek-ai/dsh-client-ui-primitives'
import { type KeyboardEvent, type MouseEvent, type ReactNode, useRef, useState } from 'react'
import type { Translate } from '../../../../words/index.ts'
import { useEscape } from '../button/escape.ts'
import type { AppChoice, AppList, Change, SettingsView } from './contract.ts'
import { appLabel, entriesTyped, SPECIAL_ENTRIES } from './labels.ts'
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

export function AppListGroup({ children, ...props }: Props & { children?: ReactNode }): ReactNode {
  const { list, view, apps, change, t } = props
  const [picking, setPicking] = useState(false)
  const [title, hint] = WORDS[list]
  const opener = useRef<HTMLElement>()
  const close = (): void => {
    setPicking(false)
    opener.current?.focus()
  }
  const open = ({ currentTarget }: MouseEvent<HTMLElement>): void => {
    opener.current = currentTarget
    apps.reload()
    setPicking(true)
  }
  const add = async (app: string): Promise<void> => {
    if (await change({ kind: 'add', list, app })) close()
  }
  const control = (
    <Button size="sm" variant="outline" aria-expanded={picking} onClick={picking ? close : open}>
      {t(picking ? 'settingsCancel' : 'listAdd')}
    </Button>
  )
  return (
    <Group title={t(title)} hint={t(hint)} control={control}>
      {picking && <Picker {...props} add={add} close={close} />}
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
      {children}
    </Group>
  )
}

function isSame(one: string, other: string): boolean {
  const stem = (name: string): string => name.toLowerCase().replace(/\.exe$/, '')
  return stem(one) === stem(other)
}

function Picker({ list, view, apps, add, close, t }: Props & { add(app: string): void; close(): void }): ReactNode {
  const [typed, setTyped] = useState('')
  const wanted = typed.trim()
  const known = apps.value?.apps ?? []
  const specials = [...SPECIAL_ENTRIES.keys()].filter((entry) => entry !== '*' || list === 'allowApps')
  const choices = [...known, ...specials.map((entry) => ({ entry, running: false }))]
    .map(({ entry, running }) => ({ entry, running, label: appLabel(entry, known, t) }))
    .filter(({ entry }) => !view.lists[list].some(({ app }) => isSame(app, entry)))
    .filter(({ label }) => label.toLowerCase().includes(wanted.toLowerCase()))
  const asTyped = entriesTyped(typed).filter((entry) => !choices.some((choice) => isSame(choice.entry, entry)))
  const hear = (event: KeyboardEvent): void => {
    const [only, ...others] = choices.length > 0 ? choices.map(({ entry }) => entry) : asTyped
    if (event.key === 'Enter' && !event.nativeEvent.isComposing && wanted && only && others.length === 0) add(only)
  }
  useEscape(true, close)
  return (
    <div className="dshc-set-picker">
      <Input
        autoFocus
        value={typed}
        maxLength={260}
        placeholder={t('listSearch')}
        aria-label={t('listSearch')}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={hear}
      />
      <div className="dshc-set-choices">
        {choices.map(({ entry, running, label }) => (
          <button key={entry} type="button" onClick={() => add(entry)}>
            <span className="dshc-set-grow">{label}</span>
            {running && <span className="dshc-set-tag">{t('listRunning')}</span>}
          </button>
        ))}
        {asTyped.map((entry) => (
          <button key={entry} type="button" onClick={() => add(entry)}>
            {t('listAsTyped', { text: entry })}
          </button>
        ))}
      </div>
      <Failure failure={apps.failure} t={t} />
      <p className="dshc-set-hint">{t(apps.value || apps.failure ? 'listNotThere' : 'settingsLoading')}</p>
    </div>
  )
}
