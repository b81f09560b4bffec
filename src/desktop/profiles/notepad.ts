import type { Profile } from './profile.ts'

/** The Notepad of Windows 11. */
export const notepad: Profile = {
  fits: ({ app }) => app.aumid?.startsWith('Microsoft.WindowsNotepad_') ?? false,
  garblesKeystrokes: true,
}
