import { invalid } from '../../core/errors.ts'
import { chord, type LooseCall, snakeCase } from '../../core/parse.ts'

/** Action names from the computer tool and from other browser tools, and what each means here. */
const ACTION_ALIASES: ReadonlyMap<string, LooseCall> = new Map(
  Object.entries({
    observe: { action: 'snapshot' },
    goto: { action: 'navigate' },
    open: { action: 'navigate' },
    back: { action: 'navigate', url: 'back' },
    navigate_back: { action: 'navigate', url: 'back' },
    forward: { action: 'navigate', url: 'forward' },
    reload: { action: 'navigate', url: 'reload' },
    left_click: { action: 'click' },
    double_click: { action: 'click', click_count: 2 },
    fill: { action: 'type', clear: true },
    set_value: { action: 'type', clear: true },
    select_option: { action: 'type' },
    key: { action: 'press' },
    keypress: { action: 'press' },
    press_key: { action: 'press' },
    mouse_move: { action: 'hover' },
    drag_and_drop: { action: 'drag' },
    left_click_drag: { action: 'drag' },
    file_upload: { action: 'upload' },
    upload_file: { action: 'upload' },
    set_input_files: { action: 'upload' },
    get_page_text: { action: 'read' },
    eval: { action: 'evaluate' },
    take_screenshot: { action: 'screenshot' },
    wait_for: { action: 'wait' },
    handle_dialog: { action: 'dialog' },
  }),
)

const FIELD_ALIASES = {
  element_index: 'ref',
  to_element_index: 'to_ref',
  start_ref: 'ref',
  end_ref: 'to_ref',
  path: 'file',
  paths: 'file',
  files: 'file',
  filename: 'file',
  folder: 'file',
  value: 'text',
  prompt_text: 'text',
  keys: 'key',
  function: 'script',
  expression: 'script',
  code: 'script',
  tab_id: 'tab',
  timeout: 'timeout_ms',
} as const

/** Rewrites the conventions of other tools as ours. Keys are in snake case already. */
export function resolveAliases(given: LooseCall): LooseCall {
  if (typeof given.action !== 'string') return given
  const written = snakeCase(given.action).replace(/^browser_/, '')
  const implied = ACTION_ALIASES.get(written)
  const call: LooseCall = { ...given, action: written, ...implied }
  if (implied?.url && given.url !== undefined) throw invalid('url', `${written} takes none`)
  const aliases = { ...FIELD_ALIASES, index: call.action === 'tabs' ? 'tab' : 'ref' }
  for (const [from, to] of Object.entries(aliases)) {
    if (call[from] === undefined) continue
    if (call[to] !== undefined && call[to] !== call[from]) throw invalid(`${to} and ${from}`, 'give only one of these')
    call[to] = call[from]
    delete call[from]
  }
  if (call.key !== undefined) call.key = chord(call.key)
  if (Array.isArray(call.file) && call.action === 'upload') call.file = call.file.join('\n')
  for (const key of ['ref', 'to_ref'])
    if (typeof call[key] === 'string') call[key] = call[key].replace(/^\[?(?:ref[=_ ]?)?[e@#]?(\d+)\]?$/i, '$1')
  if (call.op === 'select') call.op = 'switch'
  // Some models fill in every field of the schema, and nothing has the number 0.
  for (const key of ['ref', 'to_ref', 'tab', 'click_count', 'limit']) if (call[key] === 0) delete call[key]
  if (call.text === '' && (call.secret !== undefined || call.action === 'wait' || call.action === 'download'))
    delete call.text
  return call
}
