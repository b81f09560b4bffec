import type { Profile } from './profile.ts'

/** Chrome, Edge and Electron apps. */
export const chromium: Profile = {
  fits: ({ className }) => className.startsWith('Chrome_WidgetWin'),
  managesOwnVisibility: true,
  withoutTree: 'the page gives no tree; the user can start this app with --force-renderer-accessibility',
}
