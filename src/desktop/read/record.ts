// Turns what the helper read back into UI Automation's own properties, for a recorded tree.

import type { RawNode, State } from '../../helper/protocol.ts'
import type { RecordedNode } from '../../helper/recording.ts'
import { CONTROL_TYPE_NAMES, FIRST_CONTROL_TYPE, PATTERN_OF_ABILITY } from '../../helper/recording.ts'
import { fold } from '../../view/names.ts'

const STATE_SYSTEM_SELECTED = 0x2
const STATE_SYSTEM_CHECKED = 0x10
const NO_SCROLL = -1
const EXPAND_STATE = { collapsed: 0, expanded: 1, leaf: 3 }
const HOLD_DATA = ['ListItem', 'DataItem', 'TreeItem', 'TabItem', 'Hyperlink', 'Text']

export function recordTree(nodes: readonly RawNode[], withText: boolean): RecordedNode {
  const path: RecordedNode[] = []
  const data = withText ? new Set<string>() : dataWordsIn(nodes)
  for (const node of nodes) {
    const recorded = recordNode(withText ? node : withoutText(node, data))
    if (!withText && node.name) Object.assign(recorded, { Name: undefined, withheldNameLength: node.name.length })
    const parent = path[node.depth - 1]
    if (parent) parent.Children ??= []
    parent?.Children?.push(recorded)
    path[node.depth] = recorded
  }
  return path[0] ?? {}
}

function recordNode(node: RawNode): RecordedNode {
  const { bounds, control, editor, multiline, valueLength, chosen, rowCount, row, moreRows, cut, failed } = node
  const has = (state: State): boolean => node.states.includes(state)
  const helper = { control, editor, multiline, valueLength, chosen, rowCount, row, moreRows, cut, failed }
  return {
    ControlType: typeOf(node),
    Name: node.name ?? '',
    AutomationId: node.automationId,
    ClassName: node.className,
    FrameworkId: node.framework ?? '',
    FullDescription: node.description,
    BoundingRectangle: bounds ? [bounds.x, bounds.y, bounds.width, bounds.height] : [0, 0, 0, 0],
    IsEnabled: !has('disabled'),
    IsOffscreen: has('offscreen'),
    HasKeyboardFocus: has('focused'),
    IsPassword: has('password'),
    NativeWindowHandle: node.hwnd,
    Patterns: patternsOf(node, has),
    helper: Object.values(helper).some((fact) => fact !== undefined) ? helper : undefined,
  }
}

function patternsOf(node: RawNode, has: (state: State) => boolean): RecordedNode['Patterns'] {
  const value = has('password') ? undefined : node.value
  const IsReadOnly = has('readonly')
  const expansion = has('expanded') ? 'expanded' : has('collapsed') ? 'collapsed' : 'leaf'
  const properties: Record<string, Record<string, unknown>> = {
    Toggle: { ToggleState: has('mixed') ? 2 : Number(has('checked')) },
    SelectionItem: { IsSelected: has('selected') },
    ExpandCollapse: { ExpandCollapseState: EXPAND_STATE[expansion] },
    Value: { Value: value, IsReadOnly },
    RangeValue: { Value: value ? Number(value) : undefined, Minimum: node.min, Maximum: node.max, IsReadOnly },
    Scroll: { HorizontalScrollPercent: node.scrollX ?? NO_SCROLL, VerticalScrollPercent: node.scrollY ?? NO_SCROLL },
    Grid: { RowCount: node.rowCount },
    GridItem: { Row: node.row, Column: node.column },
  }
  const names = node.can.flatMap((ability) => (ability === 'default' ? [] : PATTERN_OF_ABILITY[ability]))
  // The helper reads the value of some standard controls by message.
  const byMessage = value !== undefined && !node.can.includes('value') && !node.can.includes('range')
  return {
    ...Object.fromEntries([...names, ...(byMessage ? ['Value'] : [])].map((name) => [name, properties[name] ?? {}])),
    ...(node.modal !== undefined && { Window: { IsModal: node.modal } }),
    LegacyIAccessible: {
      State: (has('selected') ? STATE_SYSTEM_SELECTED : 0) | (has('checked') ? STATE_SYSTEM_CHECKED : 0),
      DefaultAction: node.can.includes('default') ? '(not recorded)' : undefined,
    },
  }
}

/** An id or a page's class may be made of the text, as a chat's id is of the contact's name, or be a path or an address. */
function withoutText(node: RawNode, data: ReadonlySet<string>): RawNode {
  const { name = '', value = '', description: _, chosen: __, automationId: id = '', className, ...rest } = node
  const own = wordsIn(`${HOLD_DATA.includes(typeOf(node)) ? name : ''} ${value}`)
  const repeatsData = (text: string): boolean => wordsIn(text).some((part) => data.has(part))
  const isPlain = /^[\w.]+$/.test(id) && !own.some((word) => fold(id).includes(word)) && !repeatsData(id)
  const isPagesClass = node.framework === 'Chrome' && repeatsData(className ?? '')
  return { ...rest, ...(isPlain && { automationId: id }), ...(!isPagesClass && { className }) }
}

/** The words of all rows and values. A row's buttons and frames may have them in their ids. */
function dataWordsIn(nodes: readonly RawNode[]): Set<string> {
  const isRow = (node: RawNode): boolean => typeOf(node) !== 'Text' && HOLD_DATA.includes(typeOf(node))
  return new Set(nodes.flatMap((node) => wordsIn(`${(isRow(node) && node.name) || ''} ${node.value ?? ''}`)))
}

function wordsIn(text: string): string[] {
  return fold(text).match(/\p{L}{2,}|\p{N}{3,}/gu) ?? []
}

function typeOf({ type }: RawNode): NonNullable<RecordedNode['ControlType']> {
  return CONTROL_TYPE_NAMES[type - FIRST_CONTROL_TYPE] ?? 'Custom'
}
