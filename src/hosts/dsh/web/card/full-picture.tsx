import { Modal } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactElement, useEffect, useRef } from 'react'
import type { Translate } from '../../../../words/index.ts'

interface Props {
  readonly url: string
  readonly t: Translate
  onClose(): void
}

/** A picture at its own size, which scrolls where the window is smaller. */
export function FullPicture({ url, t, onClose }: Props): ReactElement {
  const frame = useRef<HTMLDivElement>(null)
  useEffect(() => {
    const opener = document.activeElement
    // So that the arrow keys scroll it.
    frame.current?.focus()
    return () => {
      if (opener instanceof HTMLElement) opener.focus()
    }
  }, [])
  return (
    <Modal open onClose={onClose} title={t('picture')} closeLabel={t('closePicture')} className="dshc-full">
      <div ref={frame} className="dshc-full-frame" tabIndex={-1}>
        <img src={url} alt={t('picture')} />
      </div>
    </Modal>
  )
}
