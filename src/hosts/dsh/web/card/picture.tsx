import { type ReactElement, useEffect, useState } from 'react'
import type { ImageReference } from '../dsh.ts'
import type { ViewProps } from '../services.ts'
import { FullPicture } from './full-picture.tsx'

interface Props extends ViewProps {
  readonly sessionId: string
  readonly image: ImageReference
}

/** A thumbnail that a click enlarges. DSH itself serves the picture, and only to the session that holds it. */
export function Picture({ sessionId, image, services: { conversation }, t }: Props): ReactElement {
  const [url, setUrl] = useState<string>()
  const [failed, setFailed] = useState(false)
  const [large, setLarge] = useState(false)
  useEffect(() => {
    if (failed) return
    const load = async (): Promise<void> => setUrl(await conversation.resolveImage(sessionId, image))
    load().catch(() => setFailed(true))
  }, [conversation, sessionId, image, failed])

  if (failed) {
    return (
      <button type="button" className="dshc-pill" onClick={() => setFailed(false)}>
        {t('pictureFailed')}
      </button>
    )
  }
  return (
    <>
      <button type="button" className="dshc-picture" aria-label={t('enlarge')} onClick={() => setLarge(true)}>
        {url && <img src={url} alt={t('picture')} />}
      </button>
      {large && url && <FullPicture url={url} t={t} onClose={() => setLarge(false)} />}
    </>
  )
}
