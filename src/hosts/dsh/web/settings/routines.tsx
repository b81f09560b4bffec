import { Button, Input, Pill, StateDot } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useCallback, useState } from 'react'
import type { Translate } from '../../../../words/index.ts'
import type { ViewProps } from '../services.ts'
import type { Choice, RoutineView, RunRequest, RunView } from './contract.ts'
import { Failure, Group } from './parts.tsx'
import { type Submit, useLoaded } from './requests.tsx'

const isRunning = ({ run }: { run?: RunView | undefined }): boolean => run !== undefined && run.result === undefined

export function Routines({ services: { ask }, submit, t }: ViewProps & { submit: Submit }): ReactNode {
  const listed = useLoaded(useCallback((signal) => ask('routines', {}, signal), [ask]))
  const last = useLoaded(
    useCallback((signal) => ask('routineRun', {}, signal), [ask]),
    isRunning,
  )
  const run = last.value?.run
  return (
    <>
      <p className="dshc-set-hint">{t(listed.value?.routines.length === 0 ? 'routinesNone' : 'routinesHint')}</p>
      <Failure failure={listed.failure ?? last.failure} t={t} />
      {listed.value?.routines.map((routine) => (
        <Routine
          key={routine.name}
          routine={routine}
          run={run?.name === routine.name ? run : undefined}
          busy={isRunning({ run })}
          start={(request) => submit((signal) => ask('runRoutine', request, signal)).then(last.reload)}
          stop={() => submit(() => ask('stopRoutine', {}))}
          remove={() => submit((signal) => ask('deleteRoutine', { name: routine.name }, signal)).then(listed.reload)}
          t={t}
        />
      ))}
    </>
  )
}

interface Props {
  readonly routine: RoutineView
  readonly run: RunView | undefined
  readonly busy: boolean
  start(request: RunRequest): void
  stop(): void
  remove(): void
  readonly t: Translate
}

function Routine({ routine, run, busy, start, stop, remove, t }: Props): ReactNode {
  const { name, damage, apps, blanks, steps, expect } = routine
  const [request, setRequest] = useState<RunRequest>({ name })
  const [open, setOpen] = useState(false)
  const startWith = (choices: Choice[]): void => {
    setRequest({ ...request, choices })
    start({ ...request, choices })
  }
  const where = apps.length > 0 ? ` · ${t('routineApps', { apps: apps.join(', ') })}` : ''
  const control = (
    <>
      {!damage && (
        <Button size="sm" variant="outline" aria-expanded={open} onClick={() => setOpen(!open)}>
          {t(open ? 'routineHide' : 'routineShow')}
        </Button>
      )}
      <Button size="sm" disabled={isRunning({ run })} onClick={remove}>
        {t('routineDelete')}
      </Button>
    </>
  )
  const hint = damage ? t('routineDamaged', { reason: damage }) : t('routineSteps', { count: steps.length }) + where
  return (
    <Group title={name} hint={hint} control={control}>
      {open && !damage && (
        <>
          <ol className="dshc-set-steps">
            {steps.map((step, position) => (
              <li key={position}>{step}</li>
            ))}
          </ol>
          {expect && <p className="dshc-set-hint">{t('routineExpects', { text: expect })}</p>}
          {blanks.length > 0 && <Blanks blanks={blanks} request={request} setRequest={setRequest} t={t} />}
          <div className="dshc-set-line">
            <Button size="sm" variant="primary" disabled={busy} onClick={() => startWith([])}>
              {t('routineRun')}
            </Button>
          </div>
        </>
      )}
      {run && (
        <Run
          run={run}
          stop={stop}
          choose={request.file ? (choice) => startWith([...(request.choices ?? []), choice]) : undefined}
          t={t}
        />
      )}
    </Group>
  )
}

function Blanks(props: {
  blanks: readonly string[]
  request: RunRequest
  setRequest(request: RunRequest): void
  t: Translate
}): ReactNode {
  const { blanks, request, setRequest, t } = props
  const { name, values, file } = request
  return (
    <>
      <div className="dshc-set-row dshc-set-line">
        <Pill active={file === undefined} onClick={() => setRequest({ name, values })}>
          {t('routineOnce')}
        </Pill>
        <Pill active={file !== undefined} onClick={() => setRequest({ name, values, file: file ?? '' })}>
          {t('routineTable')}
        </Pill>
      </div>
      {file === undefined ? (
        blanks.map((blank) => (
          <Field
            key={blank}
            label={blank}
            value={values?.[blank] ?? ''}
            set={(value) => setRequest({ name, values: { ...values, [blank]: value } })}
          />
        ))
      ) : (
        <>
          <Field label={t('routineFile')} value={file} set={(path) => setRequest({ name, values, file: path })} />
          <p className="dshc-set-hint">{t('routineFileHint', { columns: blanks.join(', ') })}</p>
        </>
      )}
    </>
  )
}

function Field({ label, value, set }: { label: string; value: string; set(value: string): void }): ReactNode {
  return (
    <div className="dshc-set-row dshc-set-line">
      <span className="dshc-set-name">{label}</span>
      <Input className="dshc-set-grow" aria-label={label} value={value} onChange={({ target }) => set(target.value)} />
    </div>
  )
}

function Run(props: {
  run: RunView
  stop(): void
  choose: ((choice: Choice) => void) | undefined
  t: Translate
}): ReactNode {
  const { run, stop, choose, t } = props
  const { rows, result } = run
  const sentences = result?.sentences.map(({ label, blanks }) => t(label, blanks)) ?? [t('runUnderWay')]
  return (
    <div className="dshc-set-run" role="status">
      <div className="dshc-set-row">
        <StateDot state={result?.tone ?? 'ongoing'} />
        <span className="dshc-set-grow">{sentences.join(' ')}</span>
        {!result && (
          <Button size="sm" variant="outline" onClick={stop}>
            {t('routineStop')}
          </Button>
        )}
      </div>
      {rows && rows.total > 1 && (
        <label className="dshc-set-row dshc-set-line">
          <progress className="dshc-set-grow" value={rows.done} max={rows.total} />
          {t('rowsDone', { ...rows })}
        </label>
      )}
      {choose && result && result.choices.length > 0 && (
        <div className="dshc-set-row dshc-set-line">
          {result.choices.map((choice) => (
            <Button key={choice} size="sm" variant="outline" onClick={() => choose(choice)}>
              {t(choice)}
            </Button>
          ))}
        </div>
      )}
    </div>
  )
}
