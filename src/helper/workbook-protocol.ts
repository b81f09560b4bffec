// What the helper reads from Excel's object model. Addresses are in A1 style, without dollar signs.

export interface Sheet {
  readonly name: string
  readonly hidden: boolean
  /** The range outside of which all cells are empty. */
  readonly used: string
}

export interface WorkbookInfo {
  /** Without chart sheets. */
  readonly sheets: readonly Sheet[]
  readonly activeSheet: string
  readonly decimalSign: string
  /** What parts a function's arguments. */
  readonly listSign: string
  readonly calculatesByHand: boolean
}

/** Where typing would go. */
export interface CellCursor {
  /** While it is in the Name Box nothing else is told, since Excel may not answer then. */
  readonly focus: 'sheet' | 'nameBox' | 'elsewhere'
  readonly sheet?: string
  readonly cell?: string
  /** Absent while a shape or chart is selected. */
  readonly selection?: string
  /** The active cell's number format. */
  readonly format?: string
  /** Several sheets are selected, and each would get what is typed. */
  readonly grouped: boolean
}

export interface RangeFacts {
  /** The address as the Name Box takes it, which depends on Excel's language and reference style. */
  readonly reference: string
  /** What going there selects. It is larger for a merged cell. */
  readonly extent: string
  /** The sheet's protection forbids a change to some of it. */
  readonly locked: boolean
  /** Absent where the cells differ. */
  readonly format?: string
  /** What a single cell displays. */
  readonly shown?: string
}

/** A cell that is not empty. */
export interface Cell {
  /** From 0. */
  readonly row: number
  readonly column: number
  readonly kind: 'text' | 'number' | 'date' | 'boolean' | 'error'
  /** A number has a decimal point, and a date is in ISO form. */
  readonly value: string
  /** As it would be typed. */
  readonly formula?: string
  /** The formula in a form that is equal for cells that were filled from one another. */
  readonly relative?: string
}

type InWindow = { window: number }
type InRange = InWindow & { sheet: string; range: string }

/** Each fails with DISABLED if a cell that is being edited is in its way, and with PATTERN_UNAVAILABLE without a workbook. */
export interface WorkbookMethods {
  workbook: { args: InWindow; result: WorkbookInfo }
  cellCursor: { args: InWindow; result: CellCursor }
  rangeFacts: { args: InRange; result: RangeFacts }
  cells: { args: InRange; result: { cells: Cell[] } }
}
