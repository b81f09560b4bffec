export interface Figure {
  readonly name: string
  readonly unit: 'bytes' | 'count'
  /** 0 where the system does not keep the figure: a running process never really has none of these. */
  readonly value: number
}

export const LIMIT_PERCENT = 10

/** A line for each figure, and whether all that could be measured grew by less than the limit. */
export function judgeGrowth(
  early: readonly Figure[],
  late: readonly Figure[],
  limitPercent = LIMIT_PERCENT,
): { lines: string[]; ok: boolean } {
  const rows = early.map(({ name, unit, value: before }, index) => {
    const after = late[index]?.value ?? 0
    if (before === 0 && after === 0) return { ok: true, line: `${name.padEnd(24)}not available on this system` }
    const show = (value: number): string => (unit === 'bytes' ? `${(value / 2 ** 20).toFixed(1)} MiB` : `${value}`)
    const growth = (after - before) / before
    const ok = growth < limitPercent / 100
    const cells = [show(before), show(after), `${(growth * 100).toFixed(1)}%`].map((cell) => cell.padStart(12))
    return { ok, line: `${name.padEnd(24)}${cells.join('')}  ${ok ? 'pass' : 'FAIL'}` }
  })
  return { lines: rows.map(({ line }) => line), ok: rows.every(({ ok }) => ok) }
}
