import { type ReactNode, useEffect, useState, useSyncExternalStore } from 'react'
import type { ImageLimits } from '../contract.ts'
import type { ModelStore, ToolbarProps } from '../dsh.ts'
import { type AskHost, withRetries } from '../host.ts'
import type { ViewProps } from '../services.ts'
import { ScreenshotButton } from './button.tsx'

/** Shows the button only for a model that takes images: one sent to any other fails that turn and every later one. */
export function Toolbar({ models, ...props }: ToolbarProps & ViewProps & { models: ModelStore }): ReactNode {
  const limits = useImageLimits(props.services.ask, models)
  return limits && <ScreenshotButton {...props} limits={limits} />
}

function useImageLimits(ask: AskHost, models: ModelStore): ImageLimits | undefined {
  const [subscribe] = useState(() => (listener: () => void) => models.subscribe(listener))
  const { provider, model } = useSyncExternalStore(subscribe, () => models.getSnapshot().current) ?? {}
  const [limits, setLimits] = useState<ImageLimits>()
  useEffect(() => {
    if (provider === undefined || model === undefined) return
    const changed = new AbortController()
    void withRetries(() => ask('model', { provider, model }, changed.signal), changed.signal).then((answer) => {
      if (answer) setLimits(answer.limits)
    })
    return () => {
      changed.abort()
      setLimits(undefined)
    }
  }, [ask, provider, model])
  return limits
}
