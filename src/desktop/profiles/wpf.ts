import type { Profile } from './profile.ts'

export const wpf: Profile = {
  framework: 'WPF',
  silentPatterns: ['checkbox', 'radio', 'button'],
  commitsOnFocusLoss: true,
}
