// A call as a sentence, for a user who must approve it or reads a routine. Whatever decides what the call does is in it.

import { word } from '../../view/quote.ts'
import type { Label, Translate } from '../../words/index.ts'
import { dictionaries } from '../../words/index.ts'
import { cited } from './wording.ts'

type Args = Readonly<Record<string, unknown>>

/** What only the tool can tell about a call. */
export interface Setting {
  /** Says in which window or tab the step happens. */
  readonly within?: ((step: string, t: Translate) => string) | undefined
  readonly nameOfElement?: (index: number) => string | undefined
}

const LONGEST_TEXT = 2000

/** For each action, its words and the fields of which the first that is given fills `{main}`. */
const SENTENCES = new Map<string, readonly [Label, ...main: string[]]>(
  Object.entries({
    click: ['doingClick'],
    hover: ['doingHover'],
    drag: ['doingDrag'],
    scroll: ['doingScroll'],
    select: ['doingSelect'],
    toggle: ['doingToggle'],
    expand: ['doingExpand'],
    collapse: ['doingCollapse'],
    focus: ['doingFocus'],
    menu: ['doingMenu'],
    type: ['doingType', 'text', 'secret'],
    paste: ['doingPaste', 'text', 'file'],
    set_value: ['doingSet', 'value', 'secret'],
    key: ['doingKey', 'key'],
    press: ['doingKey', 'key'],
    observe: ['doingRead'],
    snapshot: ['doingRead'],
    read: ['doingRead'],
    screenshot: ['doingPicture'],
    find: ['doingFind', 'text'],
    wait: ['doingWait'],
    apps: ['doingList'],
    windows: ['doingList'],
    status: ['doingList'],
    launch: ['doingLaunch', 'app', 'file'],
    navigate: ['doingLaunch', 'url'],
    evaluate: ['doingEvaluate', 'script'],
    upload: ['doingUpload', 'file'],
    download: ['doingDownload'],
    clipboard: ['doingClipboard'],
    window: ['doingWindow'],
    tabs: ['doingTabs'],
    dialog: ['doingDialog'],
    routine: ['doingRoutine'],
    batch: ['doingBatch', 'steps'],
  } as const),
)

const CHOOSING_FILE = ['doingChooseFile', 'file'] as const
const WINDOW_FIELDS = ['app', 'pid', 'window_id']
/** These only say how the result is checked or laid out. */
// biome-ignore format: a list of names
const UNSAID = ['action', 'expect', 'timeout_ms', 'background', 'full', 'bounds', 'marks', 'ocr', 'format', 'threshold']
/** These take one of a few words. */
const CHOICES = ['op', 'button', 'direction', 'until', 'space', 'unfinished']

export function stepSentence(action: string, args: object, setting: Setting, t: Translate): string {
  const unsaid = new Map(Object.entries(args).filter(([field, value]) => value != null && !UNSAID.includes(field)))
  const take = (...fields: string[]): [string, unknown] | undefined => {
    const entry = [...unsaid].find(([field]) => field === fields.find((each) => unsaid.has(each)))
    if (entry) unsaid.delete(entry[0])
    return entry
  }
  const placeOf = (prefix: string): string | undefined => {
    const [, index] = take(`${prefix}element_index`, `${prefix}ref`) ?? []
    const [, name = setting.nameOfElement?.(Number(index))] =
      index === undefined ? (take(`${prefix}target`, `${prefix}selector`) ?? []) : []
    if (name) return cited(String(name))
    if (index !== undefined) return t('doingElement', { index: Number(index) })
    const [x, y] = [take(`${prefix}x`)?.[1], take(`${prefix}y`)?.[1]]
    return x === undefined && y === undefined ? undefined : t('doingPoint', { x: Number(x), y: Number(y) })
  }
  const said = ([field, value]: [string, unknown]): string => {
    if (field === 'secret') return t('doingSecret', { name: cited(String(value)) })
    if (field === 'value' && action === 'toggle') return wordsFor(`value.${value}`, t) ?? valueText(field, value, t)
    if (field === 'rows' && Array.isArray(value)) return String(value.length)
    if (field !== 'steps' || !Array.isArray(value)) return valueText(field, value, t)
    const inner = { ...setting, within: undefined }
    return value.map((step: Args) => stepSentence(String(step?.action), step ?? {}, inner, t)).join(t('doingSeparator'))
  }

  const choosesFile = action === 'set_value' && unsaid.has('file')
  const [label = 'doingOther', ...mainFields] = choosesFile ? CHOOSING_FILE : (SENTENCES.get(action) ?? [])
  const main = take(...mainFields)
  if (setting.within) for (const field of WINDOW_FIELDS) unsaid.delete(field)
  const [place, to] = [placeOf(''), placeOf('to_')]
  const details = [
    ...(place && !dictionaries.en[label].includes('{place}') ? [{ name: t('detail.target'), value: place }] : []),
    ...(to ? [{ name: t('detail.to_target'), value: to }] : []),
    ...[...unsaid].map((entry) => ({ name: wordsFor(`detail.${entry[0]}`, t) ?? word(entry[0]), value: said(entry) })),
  ].map((detail) => t('doingDetail', detail))
  const bare = t(label, { action: cited(action), place: place ?? t('doingNoPlace'), main: main ? said(main) : '…' })
  const step = details.length > 0 ? t('doingWith', { step: bare, details: details.join(t('doingSeparator')) }) : bare
  return setting.within?.(step, t) ?? step
}

function wordsFor(label: string, t: Translate): string | undefined {
  return label in dictionaries.en ? t(label as Label) : undefined
}

function valueText(field: string, value: unknown, t: Translate): string {
  const choice = (typeof value === 'boolean' || CHOICES.includes(field)) && wordsFor(`value.${value}`, t)
  if (choice) return choice
  if (typeof value === 'object' && value !== null)
    return Object.values(value)
      .map((part) => valueText('', part, t))
      .join(', ')
  if (typeof value !== 'string') return String(value)
  const start = cited(value, LONGEST_TEXT)
  return value.length > LONGEST_TEXT ? t('askCut', { start, count: value.length - LONGEST_TEXT }) : start
}
