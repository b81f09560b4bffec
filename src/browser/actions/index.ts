import type { BrowserAction } from './action.ts'
import { defineBatch } from './batch.ts'
import { click } from './click.ts'
import { dialog } from './dialog.ts'
import { download } from './download.ts'
import { evaluate } from './evaluate.ts'
import { navigate } from './navigate.ts'
import { drag, hover } from './pointer.ts'
import { press } from './press.ts'
import { read } from './read.ts'
import { screenshot } from './screenshot.ts'
import { snapshot } from './snapshot.ts'
import { stop } from './stop.ts'
import { tabs } from './tabs.ts'
import { type } from './type.ts'
import { upload } from './upload.ts'
import { wait } from './wait.ts'

// biome-ignore format: grouped as in the reference
const stepActions: readonly BrowserAction[] = [
  navigate, snapshot, read, screenshot,
  click, hover, drag, type, press, dialog, upload, download, evaluate,
  wait, tabs,
]

export const browserActions: readonly BrowserAction[] = [...stepActions, defineBatch(stepActions), stop]
