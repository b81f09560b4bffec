import type { Progress } from '../../core/api.ts'

export interface Report {
  readonly progress: number
  readonly total?: number
  readonly message?: string
}

/** MCP wants each report to be higher than the last. So the beats between two rows creep towards the next without reaching it. */
export function progressReports(send: (report: Report) => void): {
  beat(): void
  onProgress(progress: Progress): void
} {
  let rows: Progress | undefined
  let beats = 0
  const report = (): void => {
    const progress = (rows?.done ?? 0) + beats / (beats + 1)
    send(rows ? { progress, total: rows.total, message: `${rows.done} of ${rows.total} rows` } : { progress })
  }
  return {
    beat() {
      beats++
      if (!rows || rows.done < rows.total) report()
    },
    onProgress(now) {
      beats = now.done === (rows?.done ?? 0) && (rows || beats > 0) ? beats + 1 : 0
      rows = now
      report()
    },
  }
}
