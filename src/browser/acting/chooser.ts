import type { FileChooser } from 'playwright-core'
import { callStep, ToolError } from '../../core/errors.ts'
import type { Tab } from '../connection/tab.ts'

/** While `work` runs, a file chooser comes to the tab's record, and opens no window. At other times it is the user's. */
export async function catchingChoosers<Result>(tab: Tab, work: () => Promise<Result>): Promise<Result> {
  const keep = (chooser: FileChooser): void => {
    tab.chooser = chooser
  }
  tab.chooser = undefined
  tab.catchesChoosers = !tab.refusedPicker
  tab.refusedPicker = false
  if (tab.catchesChoosers) tab.page.on('filechooser', keep)
  try {
    return await work()
  } finally {
    tab.page.off('filechooser', keep)
    tab.catchesChoosers = false
  }
}

/** Input that only asked for a file has attached none. */
export function unansweredChooser(tab: Tab, what: string, lines: readonly string[]): ToolError | undefined {
  if (tab.refusedPicker) {
    return new ToolError(
      'PATTERN_UNAVAILABLE',
      `${what} asked for the system's file dialog by script, and was refused`,
      {
        next: 'click it again to let that dialog open, and answer it with the computer tool or ask the user to',
        lines,
      },
    )
  }
  return (
    tab.chooser &&
    new ToolError('EXPECTATION_FAILED', `${what} opened a file chooser, and nothing is attached`, {
      next: callStep({ action: 'upload', file: '<path>' }),
      lines,
    })
  )
}
