// The format of a recorded tree: UI Automation's own properties, under its own names. docs/recorded-trees.md describes it.

import * as z from 'zod'
import type { Ability } from './protocol.ts'

export const RECORDING_VERSION = 1
export const FIRST_CONTROL_TYPE = 50000

/** In the order of their ids. */
// biome-ignore format: a table
export const CONTROL_TYPE_NAMES = [
  'Button', 'Calendar', 'CheckBox', 'ComboBox', 'Edit', 'Hyperlink', 'Image', 'ListItem', 'List', 'Menu',
  'MenuBar', 'MenuItem', 'ProgressBar', 'RadioButton', 'ScrollBar', 'Slider', 'Spinner', 'StatusBar', 'Tab', 'TabItem',
  'Text', 'ToolBar', 'ToolTip', 'Tree', 'TreeItem', 'Custom', 'Group', 'Thumb', 'DataGrid', 'DataItem',
  'Document', 'SplitButton', 'Window', 'Pane', 'Header', 'HeaderItem', 'Table', 'TitleBar', 'Separator', 'SemanticZoom',
  'AppBar',
] as const

export const PATTERN_OF_ABILITY = {
  invoke: 'Invoke',
  toggle: 'Toggle',
  select: 'SelectionItem',
  expand: 'ExpandCollapse',
  value: 'Value',
  range: 'RangeValue',
  scroll: 'Scroll',
  scrollItem: 'ScrollItem',
  text: 'Text',
  grid: 'Grid',
  cell: 'GridItem',
  items: 'ItemContainer',
} as const satisfies Record<Exclude<Ability, 'default'>, string>

const properties = z
  .object({
    ControlType: z.enum(CONTROL_TYPE_NAMES),
    Name: z.string(),
    AutomationId: z.string(),
    ClassName: z.string(),
    FrameworkId: z.string(),
    HelpText: z.string(),
    FullDescription: z.string(),
    BoundingRectangle: z.tuple([z.number(), z.number(), z.number(), z.number()]),
    IsEnabled: z.boolean(),
    IsOffscreen: z.boolean(),
    HasKeyboardFocus: z.boolean(),
    IsPassword: z.boolean(),
    IsControlElement: z.boolean(),
    NativeWindowHandle: z.number(),
    RuntimeId: z.array(z.number()),
    Patterns: z.record(z.string(), z.record(z.string(), z.unknown())),
    withheldNameLength: z.int().min(0),
    childrenNotRecorded: z.int().min(0),
    /** What the helper learnt by other means than UI Automation's properties. */
    helper: z
      .object({
        control: z.enum(['button', 'edit', 'listbox', 'combobox', 'trackbar', 'datepicker']),
        editor: z.number(),
        multiline: z.boolean(),
        valueLength: z.number(),
        chosen: z.array(z.string()).readonly(),
        rowCount: z.number(),
        row: z.number(),
        moreRows: z.boolean(),
        cut: z.boolean(),
        failed: z.boolean(),
      })
      .partial(),
  })
  .partial()

/** A key that is missing was not recorded. It is neither false nor empty. */
export interface RecordedNode extends z.infer<typeof properties> {
  Children?: RecordedNode[] | undefined
}

const recordedNode: z.ZodType<RecordedNode> = properties.extend({
  Children: z.lazy(() => z.array(recordedNode)).optional(),
})

const recording = properties.extend({
  Children: z.array(recordedNode).optional(),
  formatVersion: z.literal(RECORDING_VERSION).optional(),
  app: z.object({ exe: z.string(), aumid: z.string().optional(), windowClass: z.string() }).optional(),
  /** Its open menus and drop-downs, from back to front. */
  popups: z.array(recordedNode).optional(),
})

/** The root of a recorded window. */
export type Recording = z.infer<typeof recording>

export function parseRecording(json: string): Recording {
  const result = recording.safeParse(JSON.parse(json))
  if (!result.success) throw new Error(`not a recorded tree: ${z.prettifyError(result.error)}`)
  return result.data
}

/** With a node on each line, and with invisible and private characters escaped. */
export function formatRecording(tree: Recording): string {
  const escaped = (text: string): string =>
    text.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
  // No text can hold this mark, since its quotes would be escaped.
  return JSON.stringify(tree).replace(/\p{C}/gu, escaped).replaceAll('{"ControlType":', '\n$&').trim()
}
