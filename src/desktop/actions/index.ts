import type { Action } from './action.ts'
import { defineBatch } from './batch.ts'
import { click, hover } from './click.ts'
import { clipboard } from './clipboard.ts'
import { drag } from './drag.ts'
import { collapse, expand, focus, select, toggle } from './element-state.ts'
import { find } from './find.ts'
import { key, paste, type } from './keyboard.ts'
import { launch } from './launch.ts'
import { menu } from './menu.ts'
import { observe, screenshot } from './observe.ts'
import { apps, status, windows } from './overview.ts'
import { read } from './read.ts'
import { routine } from './routine.ts'
import { scroll } from './scroll.ts'
import { setValue } from './set-value.ts'
import { stop } from './stop.ts'
import { wait } from './wait.ts'
import { window } from './window.ts'

// biome-ignore format: grouped as in the reference
const steps: readonly Action[] = [
  apps, windows, status, observe, screenshot, find, read,
  click, hover, drag, scroll, setValue, select, toggle, expand, collapse, focus, type, paste, key,
  menu, window, launch, clipboard, wait,
]

export const actions: readonly Action[] = [...steps, defineBatch(steps), routine, stop]
