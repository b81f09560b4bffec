import { homedir, hostname, userInfo } from 'node:os'
import { packageRoot } from '../../helper/build/package-root.ts'
import type { Result } from './check.ts'

/** Personal texts, each with the placeholder that stands for it. */
export type Personal = Readonly<Record<string, string | undefined>>

export function personalTexts(own: Personal): Personal {
  return { ...own, package: packageRoot(), home: homedir(), user: userName(), host: hostname() }
}

function userName(): string | undefined {
  try {
    return userInfo().username
  } catch {
    // An account that the system has no record of.
    return undefined
  }
}

export function anonymised(result: Result, personal: Personal): Result {
  // The longest first, since a path holds the user's name.
  const entries = Object.entries(personal)
    .flatMap(([label, text]) => (text && text.length > 1 ? [{ label, text }] : []))
    .sort((a, b) => b.text.length - a.text.length)
  const patterns = entries.map(({ text }) => {
    const parts = text.split(/[\\/]/).map((part) => part.replace(/[$()*+.?[\]^{|}]/g, '\\$&'))
    // A path may come with either slash, and a name is not hidden inside a longer word.
    return `(${/^\w/.test(text) ? '(?<![a-z])' : ''}${parts.join('[\\\\/]+')}(?![a-z]))`
  })
  const hide = (text: string): string =>
    text
      .replace(new RegExp(patterns.join('|'), 'gi'), (_, ...groups) => `<${entries[groups.findIndex(Boolean)]?.label}>`)
      // Under WSL the user has a second name, that of Windows.
      .replace(/(?<=[\\/]Users[\\/])[^\\/<\n]+(?=[\\/])/g, '<user>')
  return { ...result, detail: hide(result.detail), ...(result.remedy && { remedy: hide(result.remedy) }) }
}

/** An answer's first sentence without what it quotes from the screen, where other windows' titles would be. */
export function withoutScreenText(answer: string): string {
  const [first = ''] = answer.split('\n')
  return first.replace(/"(?:[^"\\]|\\.)*"?/g, '"..."').replace(/ Next: .*/, '')
}
