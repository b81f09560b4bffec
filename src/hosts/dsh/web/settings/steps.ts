// A routine's step as a sentence, for the page and for the question before a run.

import type { Label, Translate } from '../../../../words/index.ts'
import type { StepView } from './contract.ts'

/** An action's sentence, and the fields that may fill its blank `what`. */
const SENTENCES: ReadonlyMap<string, readonly [Label, ...string[]]> = new Map<string, readonly [Label, ...string[]]>([
  ['click', ['stepClick', 'target']],
  ['hover', ['stepHover', 'target']],
  ['drag', ['stepDrag', 'target']],
  ['focus', ['stepFocus', 'target']],
  ['select', ['stepSelect', 'target']],
  ['toggle', ['stepToggle', 'target']],
  ['menu', ['stepMenu', 'target']],
  ['read', ['stepRead', 'target']],
  ['scroll', ['stepScroll', 'target']],
  ['set_value', ['stepEnter', 'value', 'file', 'secret']],
  ['type', ['stepEnter', 'text', 'secret']],
  ['paste', ['stepPaste', 'text', 'file']],
  ['key', ['stepPress', 'key']],
  ['press', ['stepPress', 'key']],
  ['launch', ['stepOpen', 'app', 'file']],
  ['navigate', ['stepOpen', 'url']],
  ['upload', ['stepUpload', 'file']],
  ['download', ['stepDownload', 'file']],
  ['evaluate', ['stepScript', 'script']],
  ['wait', ['stepWait']],
  ['window', ['stepWindow']],
  ['clipboard', ['stepClipboard']],
  ['dialog', ['stepDialog']],
  ['tabs', ['stepTabs']],
])

const FIELDS: ReadonlyMap<string, Label> = new Map<string, Label>([
  ['target', 'fieldTarget'],
  ['app', 'fieldApp'],
  ['expect', 'fieldExpect'],
  ['to_target', 'fieldDestination'],
  ['file', 'fieldFile'],
  ['text', 'fieldText'],
  ['value', 'fieldValue'],
  ['click_count', 'fieldTimes'],
  ['repeat', 'fieldTimes'],
  ['delay_ms', 'fieldDelay'],
])

/** A field with no words of its own is given by its name, so that nothing a step does is left out. */
export function stepSentence({ action, fields, inBrowser, optional }: StepView, t: Translate): string {
  const [label, ...fillers] = SENTENCES.get(action) ?? ['stepLook']
  const filler = fillers.find((field) => fields[field] !== undefined)
  const shown = (field: string): string => {
    const value = fields[field]
    if (field === 'secret') return t('stepSecret', { name: String(value) })
    // A placeholder is shown as the blank that the person fills in.
    return typeof value === 'string'
      ? t('stepQuoted', { text: value.replace(/\$\{([^}]*)\}/g, '‹$1›') })
      : JSON.stringify(value)
  }
  const details = Object.keys(fields)
    .filter((field) => field !== filler && fields[field] !== undefined)
    .map((field) => {
      const own = FIELDS.get(field)
      return own ? t(own, { value: shown(field) }) : `${field}: ${shown(field)}`
    })
  const what = filler ? shown(filler) : t('stepInWindow')
  const remarks = [...(inBrowser ? [t('stepInBrowser')] : []), ...(optional ? [t('stepOptional')] : [])]
  return [t(label, { what }), ...details, ...remarks].join(t('stepSeparator'))
}
