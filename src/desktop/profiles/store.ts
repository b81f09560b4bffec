import { exeOf } from '../../view/lines.ts'
import type { Profile } from './profile.ts'

/** The frame of a Store app, while the app is minimised and so detached from it. */
export const storeFrame: Profile = {
  fits: (window) => exeOf(window).toLowerCase() === 'applicationframehost.exe',
  hidesItsApp: true,
}
