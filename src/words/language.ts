import type { Language } from './index.ts'

/** Takes a tag such as `zh-Hant-TW`. English stands in for a language that the table lacks. */
export function languageOf(tag: string): Language {
  return /^zh(?![a-z])/i.test(tag) ? 'zh' : 'en'
}

export function systemLanguage(): Language {
  return languageOf(Intl.DateTimeFormat().resolvedOptions().locale)
}
