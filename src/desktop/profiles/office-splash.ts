import type { Profile } from './profile.ts'

/** It has buttons to minimise and close it, in the user's language, and so passes for the app's window. */
export const officeSplash: Profile = {
  fits: ({ className }) => className === 'MsoSplash',
  isSplash: true,
}
