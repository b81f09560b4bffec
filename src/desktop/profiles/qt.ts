import type { Profile } from './profile.ts'

export const qt: Profile = {
  fits: ({ className }) => /^Qt\d/.test(className),
  managesOwnVisibility: true,
}
