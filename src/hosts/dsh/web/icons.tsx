import type { ReactElement } from 'react'

const PATHS = {
  snip: 'M1.7 5V3.7a2 2 0 0 1 2-2H5M11 1.7h1.3a2 2 0 0 1 2 2V5M14.3 11v1.3a2 2 0 0 1-2 2H11M5 14.3H3.7a2 2 0 0 1-2-2V11M10.2 8a2.2 2.2 0 1 1-4.4 0 2.2 2.2 0 0 1 4.4 0',
  screen: 'M3 2h10a2 2 0 0 1 2 2v5.5a2 2 0 0 1-2 2H3a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2M5 14.5h6',
  stop: 'M5 3.5h6A1.5 1.5 0 0 1 12.5 5v6a1.5 1.5 0 0 1-1.5 1.5H5A1.5 1.5 0 0 1 3.5 11V5A1.5 1.5 0 0 1 5 3.5',
  unchanged: 'M14.3 8A6.3 6.3 0 1 1 1.7 8a6.3 6.3 0 0 1 12.6 0M5 8h6',
  unsure: 'M14.3 8A6.3 6.3 0 1 1 1.7 8a6.3 6.3 0 0 1 12.6 0M6.1 6.3a1.9 1.9 0 1 1 2.7 1.7c-.5.3-.8.6-.8 1.1M8 11.4v.1',
  failed: 'M14.3 8A6.3 6.3 0 1 1 1.7 8a6.3 6.3 0 0 1 12.6 0M5.7 5.7l4.6 4.6M10.3 5.7l-4.6 4.6',
  resume: 'M4.5 3l8.5 5-8.5 5z',
}

export function Icon({ name, size }: { name: keyof typeof PATHS; size: number }): ReactElement {
  return (
    <svg className="dshc-icon" width={size} height={size} viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  )
}
