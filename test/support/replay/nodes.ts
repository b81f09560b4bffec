// What the helper would send for a recorded tree. It follows NodeReader.cs, Containers.cs and TreeWalk.cs in helper/Uia.

import type { Ability, Box, RawNode, State } from '../../../src/helper/protocol.ts'
import type { RecordedNode } from '../../../src/helper/recording.ts'
import { CONTROL_TYPE_NAMES, FIRST_CONTROL_TYPE, PATTERN_OF_ABILITY } from '../../../src/helper/recording.ts'

const MAX_TEXT = 1000
const STATE_SYSTEM_SELECTED = 0x2
const STATE_SYSTEM_CHECKED = 0x10

/** Where no patterns were recorded, a control has those that Microsoft's documentation expects of its type. */
const USUAL_PATTERNS: Partial<Record<string, string[]>> = {
  Button: ['Invoke'],
  CheckBox: ['Toggle'],
  ComboBox: ['ExpandCollapse'],
  Document: ['Text'],
  Edit: ['Value'],
  Hyperlink: ['Invoke'],
  ListItem: ['SelectionItem'],
  MenuItem: ['Invoke'],
  RadioButton: ['SelectionItem'],
  Slider: ['RangeValue'],
  SplitButton: ['Invoke', 'ExpandCollapse'],
  TabItem: ['SelectionItem'],
  TreeItem: ['SelectionItem', 'ExpandCollapse'],
}

// biome-ignore format: a table
const LEAVES = [
  'CheckBox', 'RadioButton', 'Edit', 'Image', 'ProgressBar', 'ScrollBar', 'Separator', 'Slider', 'Thumb', 'HeaderItem',
]

export function patternsOf(node: RecordedNode): NonNullable<RecordedNode['Patterns']> {
  const usual = [...(USUAL_PATTERNS[node.ControlType ?? ''] ?? []), ...(isOffscreen(node) ? ['ScrollItem'] : [])]
  return node.Patterns ?? Object.fromEntries(usual.map((name) => [name, {}]))
}

export function boundsOf({ BoundingRectangle }: RecordedNode): Box | undefined {
  const [x = 0, y = 0, width = 0, height = 0] = BoundingRectangle ?? []
  return width >= 1 && height >= 1 ? { x, y, width, height } : undefined
}

export function isOffscreen(node: RecordedNode): boolean {
  return node.IsOffscreen ?? (node.BoundingRectangle !== undefined && !boundsOf(node))
}

/** In the control view, the children of what is no control take its place. */
export function controlChildren({ Children = [] }: RecordedNode): RecordedNode[] {
  return Children.flatMap((child) => (child.IsControlElement === false ? controlChildren(child) : [child]))
}

/** All of a tree, in document order. */
export function nodesOf(node: RecordedNode): RecordedNode[] {
  return [node, ...(node.Children ?? []).flatMap(nodesOf)]
}

/** The branch under `top`, read level by level until there are `maxNodes`. */
export function readTree(top: RecordedNode, keyOf: (node: RecordedNode) => string, maxNodes: number): RawNode[] {
  const read = new Map([[top, { children: [] as RecordedNode[], cut: false }]])
  for (const [node, entry] of read) {
    const children = node === top || mayHaveChildren(node) ? controlChildren(node).filter(isKept) : []
    entry.children = children.slice(0, Math.max(0, maxNodes - read.size))
    entry.cut = entry.children.length < children.length || (!!node.childrenNotRecorded && mayHaveChildren(node))
    for (const child of entry.children) read.set(child, { children: [], cut: false })
  }
  const flatten = (node: RecordedNode, depth: number): RawNode[] => {
    const { children = [], cut } = read.get(node) ?? {}
    const own = { ...readNode(node), key: keyOf(node), depth, ...(cut && { cut }) }
    return [own, ...children.flatMap((child) => flatten(child, depth + 1))]
  }
  return flatten(top, 0)
}

function isKept(node: RecordedNode): boolean {
  return !(node.FrameworkId === 'WPF' && !boundsOf(node) && isOffscreen(node) && !patternsOf(node).ScrollItem)
}

function mayHaveChildren(node: RecordedNode): boolean {
  const { ControlType: type = '', FrameworkId: framework } = node
  const isClassic = framework === 'Win32' || framework === 'WinForm'
  const isNameless = !node.Name && !node.HelpText && !node.withheldNameLength
  if (type === 'Button') return !isClassic && (isNameless || ['XAML', 'WPF', undefined].includes(framework))
  if (type === 'Hyperlink' || type === 'ToolTip') return !isClassic && isNameless
  if (type === 'Text') return framework !== 'Win32'
  if (type === 'TreeItem') return !isClassic || statesOf(node).includes('expanded')
  return !LEAVES.includes(type)
}

function readNode(node: RecordedNode): Omit<RawNode, 'key' | 'depth'> {
  const patterns = patternsOf(node)
  const abilities = Object.entries(PATTERN_OF_ABILITY).flatMap(([ability, name]) => (patterns[name] ? ability : []))
  const percent = (value: unknown): number | undefined => (Number(value) >= 0 ? Number(value) : undefined)
  const standard = node.NativeWindowHandle && /^(?:WindowsForms10\.)?(button|edit)(?:\.|$)/i.exec(node.ClassName ?? '')
  const withheld = 'x'.repeat(node.withheldNameLength ?? 0)
  return {
    type: FIRST_CONTROL_TYPE + CONTROL_TYPE_NAMES.indexOf(node.ControlType ?? 'Custom'),
    states: statesOf(node),
    can: [...abilities, ...(patterns.LegacyIAccessible?.DefaultAction ? ['default'] : [])] as Ability[],
    name: shorten(node.Name || withheld || node.HelpText),
    description: shorten(node.FullDescription),
    automationId: shorten(node.AutomationId),
    className: shorten(node.ClassName),
    framework: shorten(node.FrameworkId),
    hwnd: node.NativeWindowHandle || undefined,
    control: standard ? (standard[1].toLowerCase() as RawNode['control']) : undefined,
    modal: patterns.Window?.IsModal as boolean | undefined,
    bounds: boundsOf(node),
    scrollX: percent(patterns.Scroll?.HorizontalScrollPercent),
    scrollY: percent(patterns.Scroll?.VerticalScrollPercent),
    rowCount: patterns.Grid?.RowCount as number | undefined,
    row: patterns.GridItem?.Row as number | undefined,
    column: patterns.GridItem?.Column as number | undefined,
    ...(!node.IsPassword && readValue(node)),
    ...node.helper,
  }
}

function readValue(node: RecordedNode): Partial<RawNode> {
  const { RangeValue: range, Value } = patternsOf(node)
  if (range) return { value: range.Value?.toString(), min: range.Minimum as number, max: range.Maximum as number }
  const text = Value?.Value as string | undefined
  if (text === undefined || text.length <= MAX_TEXT) return { value: text }
  const valueHash = text.split('').reduce((hash, unit) => (Math.imul(hash, 31) + unit.charCodeAt(0)) | 0, 0)
  return { value: shorten(text), valueLength: text.length, valueHash }
}

function statesOf(node: RecordedNode): State[] {
  const { SelectionItem, GridItem, Toggle, ExpandCollapse, RangeValue, Value, LegacyIAccessible } = patternsOf(node)
  const legacy = (flag: number): boolean => (Number(LegacyIAccessible?.State ?? 0) & flag) !== 0
  const isItem = GridItem !== undefined || node.ControlType === 'DataItem'
  const expansion = ExpandCollapse?.ExpandCollapseState
  const states: Partial<Record<State, unknown>> = {
    disabled: node.IsEnabled === false,
    focused: node.HasKeyboardFocus,
    offscreen: isOffscreen(node),
    password: node.IsPassword,
    selected: SelectionItem ? SelectionItem.IsSelected : isItem && legacy(STATE_SYSTEM_SELECTED),
    checked: Toggle ? Toggle.ToggleState === 1 : node.ControlType !== 'RadioButton' && legacy(STATE_SYSTEM_CHECKED),
    mixed: Toggle?.ToggleState === 2,
    collapsed: expansion === 0,
    expanded: expansion === 1 || expansion === 2,
    readonly: !node.IsPassword && (RangeValue ?? Value)?.IsReadOnly,
  }
  return Object.keys(states).filter((state) => states[state]) as State[]
}

function shorten(text: string | undefined): string | undefined {
  return text?.slice(0, MAX_TEXT) || undefined
}
