// What the words around a phrase make of it. All text here is folded, and a line break ends a clause.

/** `negated` is its plain opposite, as "not saved" is. `doubted` has failed, is still to come, or is denied from afar. */
export type Stance = 'holds' | 'negated' | 'doubted'

const words = (list: string): string => `(?<![\\p{L}\\d_])(?:${list})(?![\\p{L}\\d_]|\\.\\p{L})`
const pattern = (source: string, flags = ''): RegExp => new RegExp(source, `u${flags}`)

// "No 15" is a number, and "未命名" a file's name.
const NOT = words(
  "not|\\p{L}+n't|cannot|never|no(?! ?\\d)|none|nothing|neither|nor|without|unable|nicht|nichts|nie|kein\\p{L}*|ohne|pas|non|aucune?|sans|sin|não|niet|geen|не|нет",
)
const NOT_HAN =
  '未(?!命名|来|來|读|讀|知)|[没沒]有?|[无無]法|不(?:能|可|会|會|予|再|要|允许|支持)|(?:不|非|[无無]|禁止)(?= ?$)'
const ZERO = '(?<![\\d.,:])0(?![\\d]|[.,:]\\d)'
const AUXILIARY = words(
  'be|been|being|yet|longer|get|got|is|are|was|were|has|have|had|could|can|did|does|will|would|mehr|ist|war|wurde|konnte|kann',
)
const FAILURE = pattern(
  [
    words(
      'fail(?:s|ed|ures?)?|unsuccessful(?:ly)?|aborted|cancell?ed|interrupted|denied|refused|rejected|timed out|impossible|invalid|corrupt(?:ed)?|damaged|lost|fehlgeschlagen|gescheitert|abgebrochen|verweigert|unmöglich|ungültig|échec|échoué|fallido|falló|не удалось',
    ),
    // An "error report" is a thing like any other.
    `${words('errors?|exception|problems?|fehler|erreur|ошибка')}(?! (?:report|log|list|message|handling|checking)s?\\b)`,
    '失[败敗]|出[错錯]|[错錯][误誤](?!报告|日志)|[异異]常|[已被]取消|中[止断斷]|超[时時]|拒[绝絕]|[无無]效|损坏|不成功|エラー|できません|실패|오류',
  ].join('|'),
  'g',
)
const INABILITY = pattern(
  `${words("(?:could|can|did|was|were) ?not|(?:could|ca|did|was)n't|unable|not (?:found|possible|allowed)|konnte|nicht möglich")}|[无無]法|未能|不能|找不到`,
)

const JUST_NOT = pattern(
  `(?:(?:${NOT}|^ ?${ZERO})(?: ${AUXILIARY})*[ -]|${words('un|dis')}-|(?:${NOT_HAN})(?:能|被|成功)* ?)$`,
)
const NOT_EARLIER = pattern(
  `(?:${NOT}|^ ?${ZERO})(?: \\S+){0,5} $|(?:${NOT_HAN})[^已]{0,12}$|^ ?${ZERO} ?[个条项個][^已]{0,6}已?$`,
)
const NOT_AFTER = pattern(
  `^(?: ${AUXILIARY})* ${words("not|\\p{L}+n't|cannot|never|nicht")}|^ ?[:=] ?(?:no|false|never|nein|否)\\s*$|^ ?(?:尚?未|[没沒]有?|不)(?:能|成功|完成|了)|^(?:され|し)(?:てい)?(?:ません|ない)`,
)
const NEGATION = pattern(`${NOT}|${NOT_HAN}`)
/** "Saved 0 orders" has saved nothing, while "Total 0" is a total. */
const DONE = /(?:ed|sent|found)$/
const NONE_AFTER = pattern(`^:? ${ZERO}`)
const STILL_TO_COME = pattern(`${words('be|being|about to')} $|(?:正在|即将|等待|待|将被?|将要)$`)
const UNDER_WAY = pattern(`^(?:中(?!\\p{L})| ${words('pending|in progress|werden')})`)
const NO_FAILURE_BEFORE = pattern(
  `(?:(?:${NOT}|${ZERO})(?: \\p{L}+)? |(?:${NOT_HAN}|${ZERO} ?[个条项個]?)(?:发现|发生|任何)* ?)$`,
)
const NO_FAILURE_AFTER = pattern(`^(?:数| count)? ?[:=]? ?(?:${ZERO}|none|keine|[无無](?!法))|^-free`)

const CLAUSE_END = pattern(`[.,](?!\\S)|,(?!\\d)|[;!?。、\\n|()•·]| [-–—/] |—|${words('but|and|aber|und')}|但|并且`)
/** A negation does not reach across these, though a failure does: "Error while saving". */
const PHRASE_END = pattern(`:|${words('while|until|because|when|if|so')}`)
const QUOTED = /"[^"\n]*"|“[^”\n]*”|「[^」\n]*」/g

/** What a text says of the phrase that stands between `before` and `after` in it. */
export function stanceOn(phrase: string, before: string, after: string): Stance {
  // What is in quotes is a name, such as a file's.
  const lead = before.replace(QUOTED, '_').split(CLAUSE_END).at(-1) ?? ''
  const rest = after.replace(QUOTED, '_').split(CLAUSE_END)[0] ?? ''
  const near = lead.split(PHRASE_END).at(-1) ?? ''
  if (JUST_NOT.test(near)) return 'negated'
  if (tellsFailure(phrase)) return NO_FAILURE_BEFORE.test(lead) || NO_FAILURE_AFTER.test(rest) ? 'negated' : 'holds'
  if (isBadNews(phrase) || NEGATION.test(phrase)) return 'holds'
  if (tellsFailure(lead) || tellsFailure(rest)) return 'doubted'
  // A failure that is named here is denied, and that uses up the negation: "without errors", "0 failed".
  const isDenied = NOT_EARLIER.test(near.split(FAILURE).at(-1) ?? '') || NOT_AFTER.test(rest)
  const noneDone = DONE.test(phrase) && NONE_AFTER.test(rest) && rest.search(FAILURE) < 0
  return isDenied || noneDone || STILL_TO_COME.test(near) || UNDER_WAY.test(rest) ? 'doubted' : 'holds'
}

/** "0 failed" and "no errors" do not. */
export function tellsFailure(text: string): boolean {
  return [...text.matchAll(FAILURE)].some(
    ({ index, 0: word }) =>
      !NO_FAILURE_BEFORE.test(text.slice(Math.max(0, index - 40), index)) &&
      !NO_FAILURE_AFTER.test(text.slice(index + word.length)),
  )
}

export function isBadNews(text: string): boolean {
  return tellsFailure(text) || INABILITY.test(text)
}

const ENDING = pattern(`${words('cancel|close|exit|quit|abort|abbrechen|beenden|annuler|quitter')}|取消|退出|关闭`, 'i')

/** Whether a command of this name may be meant to end its app. */
export function asksToEnd(name: string): boolean {
  return ENDING.test(name)
}
