// Generated from src/ by "npm run build". Do not edit.
import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readingsOf
} from "./view-numbers.chunk.js";
import {
  asNoRecord,
  columnKey,
  isBlank,
  tableLimits,
  tooLarge
} from "./core-tables-table.chunk.js";

// src/core/tables/totals.ts
var TOTAL = /^\s*((grand |sub)?totals?|totale|sum|summe|gesamt|合\s*计|总\s*计|合計|總計)\s*[:：]?\s*$/i;
var FAULT = "is in a last row that adds up the others (delete that row, or leave it out with limit)";
function markTotals(rows) {
  const last = rows.at(-1);
  if (!last || rows.length < 3 || !last.cells.some((cell) => TOTAL.test(cell))) return rows;
  const amountIn = ({ cells, plain }, column) => readingsOf(plain?.[column] ?? cells[column] ?? "")[0] ?? 0;
  const isSum = (column) => {
    const total = amountIn(last, column);
    return total !== 0 && Math.abs(rows.reduce((sum, row) => sum + amountIn(row, column), 0) - 2 * total) < 0.011;
  };
  if (!last.cells.some((_, column) => isSum(column))) return rows;
  return rows.with(-1, asNoRecord(last, FAULT));
}

// src/core/tables/header.ts
var TOP_ROWS = 50;
var REPEATED_HEADER = "is in a row that repeats the header (delete that row, or skip it)";
function filled({ cells }) {
  return cells.filter((cell) => !isBlank(cell)).length;
}
function namesAll({ cells }, wanted) {
  const keys = new Set(cells.map(columnKey));
  return wanted.every((name) => keys.has(columnKey(name)));
}
function headerAt(rows, wanted) {
  const top = rows.slice(0, TOP_ROWS);
  const widths = top.map(filled);
  const usual = widths.toSorted((a, b) => a - b)[Math.floor(widths.length / 2)] ?? 0;
  const isWide = (width) => width > usual / 2;
  const startsTable = (row, position) => position > 0 && row.number > (top[position - 1]?.number ?? 0) + 1 && widths.slice(0, position).every((width) => width < filled(row) && width <= 2) && !row.cells.some((cell) => /^[\d\s.,/-]*\d[\d\s.,/-]*$/.test(cell));
  const apart = top.findIndex((row, position) => isWide(filled(row)) && startsTable(row, position));
  const likely = Math.max(apart, widths.findIndex(isWide), 0);
  if (wanted.length === 0 || top[likely] && namesAll(top[likely], wanted)) return likely;
  const named = top.findIndex(
    (row, position) => namesAll(row, wanted) && (position < likely || new Set(wanted.map(columnKey)).size > 1 || row.number > (top[position - 1]?.number ?? 0) + 1 || widths.slice(0, position).every((width) => width < Math.max(2, filled(row))))
  );
  return named < 0 ? likely : named;
}
function tableOf([header, ...rows]) {
  if (!header) return { columns: [], rows: [] };
  const extent = ({ cells }) => cells.findLastIndex((cell) => !isBlank(cell)) + 1;
  const width = rows.reduce((widest, row) => Math.max(widest, extent(row)), extent(header));
  if (rows.length > tableLimits.rows) throw tooLarge("rows");
  if (rows.length * width > tableLimits.cells) throw tooLarge("cells");
  const fitted = (cells) => Array.from({ length: width }, (_, at) => cells[at] ?? "");
  const columns = fitted(header.cells).map((name) => name.trim());
  const even = rows.map((row) => row.cells.length === width ? row : { ...row, cells: fitted(row.cells) });
  const isHeader = ({ cells }) => width > 1 && cells.every((cell, at) => cell.trim() === columns[at]);
  return { columns, rows: markTotals(even.map((row) => isHeader(row) ? asNoRecord(row, REPEATED_HEADER) : row)) };
}

export {
  TOP_ROWS,
  namesAll,
  headerAt,
  tableOf
};
