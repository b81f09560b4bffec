import type { Progress } from '../../core/api.ts'

const BAR_WIDTH = 30
const LOGGED_PARTS = 10

interface Terminal {
  readonly isTTY?: boolean
  write(text: string): unknown
}

/** Shows one call's progress: a bar that is redrawn on a terminal, and in a log a line for each tenth. */
export class ProgressBar {
  private loggedPart: number | undefined
  private isDrawn = false

  constructor(private readonly output: Terminal = process.stderr) {}

  readonly show = ({ done, total }: Progress): void => {
    const share = total > 0 ? Math.min(done / total, 1) : 1
    const bar = `[${'#'.repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '.')}] ${done}/${total} rows`
    const part = Math.floor(share * LOGGED_PARTS)
    if (this.output.isTTY) this.output.write(`\r${bar}`)
    else if (part !== this.loggedPart) this.output.write(`${bar}\n`)
    this.isDrawn = this.output.isTTY ?? false
    this.loggedPart = part
  }

  /** Leaves the bar on a line of its own, before the answer is printed. */
  end(): void {
    if (this.isDrawn) this.output.write('\n')
  }
}
