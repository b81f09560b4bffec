// Reads the requests in a folder's README, and makes each a target as an agent would write it.

import type { RecordedNode } from '../../src/helper/recording.ts'

export interface Request {
  readonly file: string
  readonly wish: string
  /** As in `Button "Add" ("Scenes" has another)`. */
  readonly answer: string
  /** The positions of the children that lead to it. Absent where the tree has no right element. */
  readonly path: readonly number[] | undefined
}

export function requestsIn(readme: string): Request[] {
  let file = ''
  return readme.split(/\r?\n/).flatMap((line) => {
    file = /^#+ `([^`]+\.json)`/.exec(line)?.[1] ?? file
    const [, wish = '', answer = '', path] = /^\| (.+?) \| (.+) \| *(?:`([\d.]+)`)? *\|$/.exec(line) ?? []
    return file && answer ? { file, wish, answer, path: path?.split('.').map(Number) } : []
  })
}

/** The root first. */
export function chainTo(root: RecordedNode, path: readonly number[]): RecordedNode[] {
  const chain = [root]
  for (const position of path) {
    const child = chain.at(-1)?.Children?.[position]
    if (!child) throw new Error(`the tree has no node at ${path.join('.')}`)
    chain.push(child)
  }
  return chain
}

/** The role and name in the README. Its id stands in for a name that was withheld, and the role alone for none. */
export function targetOf({ answer }: Request, chain: readonly RecordedNode[], all: readonly RecordedNode[]): string {
  const [, role = '', name, id] = /^(\w+)(?: "(.*?)"(?= #| \(|$))?(?: #(\S+))?/.exec(answer) ?? []
  if (name === undefined) return id === undefined ? role.toLowerCase() : `#${id}`
  const own = `${role}:${name}`
  const node = chain.at(-1)
  const twins = all.filter((other) => other !== node && other.ControlType === role && other.Name === name)
  if (twins.length === 0) return own
  const holdsTwin = (holder: RecordedNode): boolean => twins.includes(holder) || (holder.Children ?? []).some(holdsTwin)
  const scope = chain.slice(1, -1).findLast((holder) => (holder.Name || holder.AutomationId) && !holdsTwin(holder))
  if (scope) return `${scope.Name || `#${scope.AutomationId}`} > ${own}`
  // Twins side by side differ at most in what they say.
  const text = node?.Children?.find((child) => child.ControlType === 'Text' && child.Name !== name)
  return text ? `${own} > ${text.Name}` : own
}
