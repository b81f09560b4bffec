import type { ReactElement } from 'react'
import type { Translate } from '../../../../words/index.ts'
import type { Phrase } from './phrase.ts'
import type { State } from './summary.ts'

interface Props {
  readonly phrase: Phrase
  readonly state?: State
  readonly t: Translate
}

/** Only a call that has plainly worked, or still runs, has no badge. Text from the screen is set apart. */
export function Sentence({ phrase, state = 'done', t }: Props): ReactElement {
  return (
    <>
      {state !== 'done' && state !== 'running' && (
        <>
          <span className="dshc-badge" data-state={state}>
            {t(`state.${state}`)}
          </span>{' '}
        </>
      )}
      {phrase.map((part, position) =>
        typeof part === 'string' ? (
          part
        ) : (
          <bdi key={position} className="dshc-quoted">
            {part.quoted}
          </bdi>
        ),
      )}
    </>
  )
}
