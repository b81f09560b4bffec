/** Tesseract names its languages by ISO 639-2, which Intl maps to BCP-47, except for these. */
const SCRIPTS: Record<string, string> = { chi_sim: 'zh-Hans', chi_tra: 'zh-Hant', srp_latn: 'sr-Latn' }
const DEFAULTS = ['eng', 'chi_sim']

/** The BCP-47 tag of one of tesseract's languages, or undefined for data that is no plain language. */
export function tagOf(name: string): string | undefined {
  return SCRIPTS[name] ?? (/^[a-z]{3}$/.test(name) && name !== 'osd' ? new Intl.Locale(name).language : undefined)
}

/** The installed languages to read with; none if the wanted one is missing. English is in most interfaces too. */
export function chooseLanguages(installed: readonly string[], wanted: string | undefined): string[] {
  const languages = installed.filter(tagOf)
  if (wanted === undefined) {
    const usual = DEFAULTS.filter((name) => languages.includes(name))
    return usual.length > 0 ? usual : languages.slice(0, 1)
  }
  const match = languages.find((name) => writing(tagOf(name) ?? name) === writing(wanted))
  return match ? [...new Set([match, 'eng'])].filter((name) => languages.includes(name)) : []
}

/** So that zh-CN is zh-Hans, and en-GB is en. */
function writing(tag: string): string {
  const { language, script } = new Intl.Locale(tag).maximize()
  return `${language === 'nb' ? 'no' : language}-${script}`
}

export function isLanguageTag(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length === 1
  } catch {
    return false
  }
}

export function howToAddOcr(platform: NodeJS.Platform, language: string | undefined): string {
  const which = language ?? 'the language of the app'
  return platform === 'win32'
    ? `ask the user to add ${which}, with its optical character recognition feature, in Settings > Time & language > ` +
        'Language, or to install Tesseract with that language and set tesseractPath'
    : `ask the user to install tesseract with ${which} (on Debian or Ubuntu: apt install tesseract-ocr, and a ` +
        'package such as tesseract-ocr-chi-sim), or to set tesseractPath'
}
