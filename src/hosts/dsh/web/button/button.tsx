import { Tooltip } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactElement, useEffect, useRef, useState } from 'react'
import { LabelledError } from '../../../../words/index.ts'
import type { ImageLimits } from '../contract.ts'
import type { ToolbarProps } from '../dsh.ts'
import { Icon } from '../icons.tsx'
import { useFailureNotice } from '../notice.tsx'
import type { ViewProps } from '../services.ts'
import { type StatusFeed, useStatus } from '../status.ts'
import { keepCaretInMessage } from './caret.ts'
import { addToDraft } from './draft.ts'
import { useEscape } from './escape.ts'
import { fitImage } from './fit.ts'
import { HOLD_MS, useLongPress } from './long-press.ts'
import { type ImageSource, takeClipboardImage, takeScreenshot } from './sources.ts'

export function ScreenshotButton(props: ToolbarProps & ViewProps & { limits: ImageLimits }): ReactElement {
  const { services, limits, input, t } = props
  const { clipboardImage, takenImage } = useStatus(services.feed)
  const hasImage = clipboardImage || takenImage === true
  const [toast, report] = useFailureNotice(t)
  const [busy, setBusy] = useState(false)
  const underWay = useRef<AbortController>()
  useWakeOnReturn(services.feed)
  // An image must not land in a draft that the user has left, or in one for a model that takes none.
  useEffect(() => () => underWay.current?.abort(), [])

  async function attach(source: ImageSource): Promise<void> {
    if (underWay.current) return
    underWay.current = new AbortController()
    const { signal } = underWay.current
    setBusy(true)
    try {
      const count = limits.maxImagesPerMessage
      if ((input.imageIds?.length ?? 0) >= count) throw new LabelledError('tooMany', { count })
      const image = await source(services.ask, signal)
      const file = image && (await fitImage(image, limits))
      if (file && !signal.aborted) addToDraft(services.conversation, props, file)
    } catch (error) {
      if (!signal.aborted) report('attachFailed', error)
    } finally {
      underWay.current = undefined
      setBusy(false)
    }
  }

  const { holding, handlers } = useLongPress({
    canHold: hasImage && !busy,
    onPress: () => void attach(takeScreenshot),
    onHold: () => void attach(takeClipboardImage),
  })
  useEscape(busy, () => underWay.current?.abort())
  const label = t(busy ? 'working' : hasImage ? 'screenshotOrClipboard' : 'screenshot')
  return (
    <>
      <Tooltip label={label} side="top" delayMs={500}>
        <button
          type="button"
          className="dshc-shot"
          aria-label={label}
          aria-busy={busy}
          onPointerEnter={services.feed.wake}
          onMouseDown={keepCaretInMessage}
          {...handlers}
        >
          <Icon name="snip" size={16} />
          {clipboardImage && <span className="dshc-shot-dot" />}
          {holding && (
            <svg className="dshc-shot-progress" viewBox="0 0 28 28" aria-hidden="true">
              <circle cx="14" cy="14" r="13" pathLength="1" style={{ animationDuration: `${HOLD_MS}ms` }} />
            </svg>
          )}
        </button>
      </Tooltip>
      {toast}
    </>
  )
}

function useWakeOnReturn({ wake }: StatusFeed): void {
  useEffect(() => {
    wake()
    window.addEventListener('focus', wake)
    document.addEventListener('visibilitychange', wake)
    return () => {
      window.removeEventListener('focus', wake)
      document.removeEventListener('visibilitychange', wake)
    }
  }, [wake])
}
