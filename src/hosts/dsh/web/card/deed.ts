// Which words say what an action does.

import type { Label, Translate } from '../../../../words/index.ts'
import type { Particulars, Place, Step } from './facts.ts'
import { type Phrase, phrase, quoted } from './phrase.ts'

type After<Prefix extends string, Each = Label> = Each extends `${Prefix}${infer Rest}` ? Rest : never
type Verb = After<'do.'>

interface Deed {
  readonly verb: Verb
  /** The name of what it is done to, and the noun that stands in where there is none. */
  readonly it?: Particulars[keyof Particulars] | undefined
  readonly noun?: After<'noun.'>
  /** By default it is done in a place. Otherwise the place stands in for a missing name, or plays no part. */
  readonly place?: 'object' | 'none'
}

const WINDOW_OPS = ['activate', 'minimize', 'maximize', 'restore', 'move', 'close'] as const
const MOVES = ['back', 'forward', 'reload'] as const
const ROUTINE_OPS = { save: 'saveRoutine', show: 'showRoutine', delete: 'deleteRoutine', list: 'listRoutines' } as const

function deedOf({ action, args, element }: Step): Deed {
  const it = element ?? args.target
  switch (action) {
    case 'click':
      return { verb: clickOf(args), it, noun: args.x === undefined ? 'control' : 'spot' }
    case 'hover':
    case 'drag':
      return { verb: action, it, noun: 'spot' }
    case 'select':
    case 'toggle':
    case 'expand':
    case 'collapse':
    case 'focus':
      return { verb: action, it, noun: args.text === undefined ? 'control' : 'content' }
    case 'scroll':
    case 'read':
      return args.file === undefined ? { verb: action, it, noun: 'content' } : { verb: 'export', it: args.file }
    case 'set_value':
      return args.file === undefined ? { verb: 'fill', it, noun: 'field' } : { verb: 'chooseFile', it: args.file }
    case 'type':
    case 'paste':
      return { verb: action, it, noun: 'field' }
    case 'key':
    case 'press':
      return { verb: 'press', it: shortcutIn(args.key), noun: 'keys' }
    case 'menu':
      return { verb: 'menu', it: args.target ?? element }
    case 'window':
      return {
        verb: WINDOW_OPS.find((op) => op === args.op) ?? 'activate',
        it: element,
        noun: 'window',
        place: 'object',
      }
    case 'launch':
      return { verb: 'open', it: args.file, noun: 'window', place: 'object' }
    case 'observe':
    case 'snapshot':
      return { verb: 'look', it, noun: 'window', place: 'object' }
    case 'screenshot':
      return args.app === 'screen'
        ? { verb: 'picture', noun: 'screen', place: 'none' }
        : { verb: 'picture', it, noun: 'window', place: 'object' }
    case 'find':
      return { verb: 'find', it: args.text }
    case 'wait':
      return waitOf(args, it)
    case 'apps':
    case 'windows':
    case 'status':
      return { verb: action, place: 'none' }
    case 'clipboard':
      return { verb: args.text === undefined ? 'readClipboard' : 'copy', place: 'none' }
    case 'stop':
      return { verb: args.resume === true ? 'goOn' : 'halt', place: 'none' }
    case 'batch':
      return { verb: (args.rows ?? args.file) === undefined ? 'steps' : 'rows' }
    case 'routine': {
      const verb = Object.entries(ROUTINE_OPS).find(([op]) => op === args.op)?.[1]
      return verb ? { verb, it: args.name, place: 'none' } : { verb: 'runRoutine', it: args.name }
    }
    case 'navigate': {
      const move = MOVES.find((word) => word === String(args.url).trim().toLowerCase())
      return move ? { verb: move } : { verb: 'open', it: args.url, place: 'object' }
    }
    case 'dialog':
      return { verb: args.accept === true ? 'accept' : 'dismiss' }
    case 'upload':
    case 'download':
      return { verb: action, it: args.file }
    case 'evaluate':
      return { verb: 'script' }
    case 'tabs':
      if (args.op === 'close') return { verb: 'closeTab', place: 'none' }
      return args.op === 'list' || args.tab === undefined ? { verb: 'listTabs', place: 'none' } : { verb: 'switchTab' }
    default:
      return { verb: 'other' }
  }
}

function clickOf({ button, click_count }: Particulars): Verb {
  return button === 'right' ? 'rightClick' : click_count === 2 ? 'doubleClick' : 'click'
}

function waitOf({ until, text, element_index }: Particulars, element: Deed['it']): Deed {
  const it = text ?? element
  if (until === 'gone') return { verb: 'awaitGone', it, noun: 'window', ...(it === undefined && { place: 'object' }) }
  if (until === 'idle') return { verb: 'pause' }
  return (until ?? it ?? element_index) === undefined
    ? { verb: 'pause', place: 'none' }
    : { verb: 'await', it, noun: 'change' }
}

/** Several single characters may spell a password. */
function shortcutIn(key: Deed['it']): string | undefined {
  const characters = String(key).match(/(?<=^|\s)(?:shift\+)?\S(?=\s|$)/gi) ?? []
  return typeof key === 'string' && characters.length < 2 ? key : undefined
}

export function isPlaceless(step: Step): boolean {
  return deedOf(step).place === 'none'
}

/** As in "click Save in Orders", or with `did`, "Clicked Save in Orders". */
export function deedPhrase(t: Translate, form: 'do' | 'did', step: Step, where: Place | undefined): Phrase {
  const { verb, it, noun = 'content', place } = deedOf(step)
  const isObject = place === 'object' && (it === undefined || it === where?.name)
  const name = isObject ? where?.name : it
  const deed = phrase(t, `${form}.${verb}`, { it: name === undefined ? [t(`noun.${noun}`)] : quoted(String(name)) })
  const isSaid = place === 'none' || isObject || (verb === 'open' && step.action === 'navigate')
  return where === undefined || isSaid ? deed : phrase(t, 'say.in', { deed, place: quoted(where.name) })
}
