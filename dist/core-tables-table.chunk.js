// Generated from src/ by "npm run build". Do not edit.
import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  __commonJS,
  __toESM
} from "./runtime.chunk.js";

// node_modules/fastest-levenshtein/mod.js
var require_mod = __commonJS({
  "node_modules/fastest-levenshtein/mod.js"(exports) {
    "use strict";
    exports.__esModule = true;
    exports.distance = exports.closest = void 0;
    var peq = new Uint32Array(65536);
    var myers_32 = function(a, b) {
      var n = a.length;
      var m = b.length;
      var lst = 1 << n - 1;
      var pv = -1;
      var mv = 0;
      var sc = n;
      var i = n;
      while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
      }
      for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= (eq & pv) + pv ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
          sc++;
        }
        if (pv & lst) {
          sc--;
        }
        mv = mv << 1 | 1;
        pv = pv << 1 | ~(xv | mv);
        mv &= xv;
      }
      i = n;
      while (i--) {
        peq[a.charCodeAt(i)] = 0;
      }
      return sc;
    };
    var myers_x = function(b, a) {
      var n = a.length;
      var m = b.length;
      var mhc = [];
      var phc = [];
      var hsize = Math.ceil(n / 32);
      var vsize = Math.ceil(m / 32);
      for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
      }
      var j = 0;
      for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
          var eq = peq[a.charCodeAt(i)];
          var pb = phc[i / 32 | 0] >>> i & 1;
          var mb = mhc[i / 32 | 0] >>> i & 1;
          var xv = eq | mv_1;
          var xh = ((eq | mb) & pv_1) + pv_1 ^ pv_1 | eq | mb;
          var ph = mv_1 | ~(xh | pv_1);
          var mh = pv_1 & xh;
          if (ph >>> 31 ^ pb) {
            phc[i / 32 | 0] ^= 1 << i;
          }
          if (mh >>> 31 ^ mb) {
            mhc[i / 32 | 0] ^= 1 << i;
          }
          ph = ph << 1 | pb;
          mh = mh << 1 | mb;
          pv_1 = mh | ~(xv | ph);
          mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] = 0;
        }
      }
      var mv = 0;
      var pv = -1;
      var start = j * 32;
      var vlen = Math.min(32, m - start) + start;
      for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
      }
      var score = m;
      for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = phc[i / 32 | 0] >>> i & 1;
        var mb = mhc[i / 32 | 0] >>> i & 1;
        var xv = eq | mv;
        var xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += ph >>> m - 1 & 1;
        score -= mh >>> m - 1 & 1;
        if (ph >>> 31 ^ pb) {
          phc[i / 32 | 0] ^= 1 << i;
        }
        if (mh >>> 31 ^ mb) {
          mhc[i / 32 | 0] ^= 1 << i;
        }
        ph = ph << 1 | pb;
        mh = mh << 1 | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
      }
      for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
      }
      return score;
    };
    var distance2 = function(a, b) {
      if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
      }
      if (b.length === 0) {
        return a.length;
      }
      if (a.length <= 32) {
        return myers_32(a, b);
      }
      return myers_x(a, b);
    };
    exports.distance = distance2;
    var closest = function(str, arr) {
      var min_distance = Infinity;
      var min_index = 0;
      for (var i = 0; i < arr.length; i++) {
        var dist = distance2(str, arr[i]);
        if (dist < min_distance) {
          min_distance = dist;
          min_index = i;
        }
      }
      return arr[min_index];
    };
    exports.closest = closest;
  }
});

// src/view/quote.ts
var UNSAFE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
var SHORT_ESCAPES = { "\n": "\\n", "\r": "\\r", "	": "\\t" };
function oneLine(text) {
  return text.replace(UNSAFE, (unit) => SHORT_ESCAPES[unit] ?? `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
function startOf(text, limit) {
  return text.length > limit ? text.slice(0, limit).replace(/[\ud800-\udbff]$/, "") : text;
}
function quote(text, limit = 200, length = text.length) {
  const shown = startOf(text, limit);
  const quoted = oneLine(JSON.stringify(shown.replaceAll("\r\n", "\n")));
  if (quoted.length > 1.5 * limit + 2) return quote(startOf(shown, Math.floor(shown.length / 2)), limit, length);
  return length > shown.length ? `${quoted}+${length - shown.length} chars` : quoted;
}
function word(text) {
  return /^[\p{L}\p{N}._!+-]+$/u.test(text) ? text : quote(text);
}
function plural(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : /(ch|x)$/.test(noun) ? "es" : "s"}`;
}

// src/view/addresses.ts
var LAST = { row: 1048575, column: 16383 };
var CORNER = /^\$?([a-z]{1,3})?\$?([1-9]\d{0,6})?$/i;
var WHOLE_SHEET = {
  first: { row: 0, column: 0 },
  last: { row: Number.POSITIVE_INFINITY, column: Number.POSITIVE_INFINITY }
};
function parseReference(target) {
  const [, quoted, plain, address = ""] = /^(?:'(.+)'!|([^:\\/?*[\]]+)!)?([^!]*)$/s.exec(target.trim()) ?? [];
  const sheet = quoted?.replaceAll("''", "'") ?? plain;
  const range = sheet !== void 0 && address === "" ? WHOLE_SHEET : parseRange(address);
  return range && { sheet, range };
}
function parseRange(address) {
  const corners = address.split(":").map((corner) => CORNER.exec(corner.trim()));
  if (corners.length > 2 || corners.includes(null)) return void 0;
  const letters = corners.flatMap((corner) => corner?.[1] ?? []);
  const columns = letters.map(
    (name) => [...name].reduce((sum, char) => sum * 26 + Number.parseInt(char, 36) - 9, 0) - 1
  );
  const rows = corners.flatMap((corner) => corner?.[2] ?? []).map((digits) => Number(digits) - 1);
  const counts = [rows.length, columns.length].toSorted().join();
  if (counts !== `${corners.length},${corners.length}` && counts !== "0,2") return void 0;
  if (Math.max(...rows) > LAST.row || Math.max(...columns) > LAST.column) return void 0;
  const ends = (numbers) => numbers.length > 0 ? [Math.min(...numbers), Math.max(...numbers)] : [0, Number.POSITIVE_INFINITY];
  const [[top, bottom], [left, right]] = [ends(rows), ends(columns)];
  return { first: { row: top, column: left }, last: { row: bottom, column: right } };
}
function columnName(column) {
  return (column < 26 ? "" : columnName(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + column % 26);
}
function cellName({ row, column }) {
  return `${columnName(column)}${row + 1}`;
}
function rangeName({ first, last }) {
  if (last.row > LAST.row && last.column <= LAST.column) return `${columnName(first.column)}:${columnName(last.column)}`;
  if (last.column > LAST.column) return `${first.row + 1}:${Math.min(last.row, LAST.row) + 1}`;
  return [...new Set([first, last].map(cellName))].join(":");
}
function onSheet(sheet, address) {
  return `${/^[\p{L}\p{N}_]+$/u.test(sheet) ? sheet : quotedSheet(sheet)}!${address}`;
}
function quotedSheet(sheet) {
  return `'${sheet.replaceAll("'", "''")}'`;
}
function rangeOf(cell) {
  return { first: cell, last: cell };
}
function sizeOf({ first, last }) {
  const [rows, columns] = [last.row - first.row + 1, last.column - first.column + 1];
  return { rows, columns, cells: rows * columns };
}
function overlap(one, other) {
  const corner = (pick, a, b) => ({
    row: pick(a.row, b.row),
    column: pick(a.column, b.column)
  });
  const [first, last] = [corner(Math.max, one.first, other.first), corner(Math.min, one.last, other.last)];
  return first.row <= last.row && first.column <= last.column ? { first, last } : void 0;
}
function cellsOf(range) {
  const { columns, cells } = sizeOf(range);
  return Array.from({ length: cells }, (_, at) => ({
    row: range.first.row + Math.floor(at / columns),
    column: range.first.column + at % columns
  }));
}

// src/view/names.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);

// src/view/literal.ts
var [OPEN, CLOSE] = ["\u2062", "\u2063"];
var LITERAL = new RegExp(`${OPEN}[^${CLOSE}]*${CLOSE}`, "g");
function literal(text) {
  return OPEN + unmarked(text) + CLOSE;
}
function unmarked(text) {
  return text.replaceAll(OPEN, "").replaceAll(CLOSE, "");
}
function masked(text) {
  return text.replace(LITERAL, (part) => "_".repeat(part.length));
}

// src/view/names.ts
var SHORTCUT = /\s\(?(?:(?:ctrl|alt|shift|win)\s?\+\s?){1,4}\S+$|\t.*$/s;
var ACCESS_KEY = /(?:\(&[a-z0-9]|(?<![\p{Script=Latin}\p{Script=Cyrillic}\p{N}] )\([a-z])\)(?=[\s:.]*$)/u;
var SPACED_OUT = new RegExp("(?<=\\p{Script=Han}) (?=\\p{Script=Han})", "gu");
var SPACED_SCRIPT = /[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\p{N}]/u;
function fold(text) {
  return text.normalize("NFKC").toLowerCase();
}
function normalName(name) {
  const plain = fold(name).replace(new RegExp("\\p{Cf}", "gu"), "").trim();
  const bare = plain.replace(SHORTCUT, "").replace(ACCESS_KEY, "").replaceAll("&", "").replace(/\s+/g, " ").replace(SPACED_OUT, "").replace(/ ?(?::|\.{3}) ?$/, "").trim();
  return bare || plain;
}
function differInKey(one, other) {
  const keyOf = (name) => ACCESS_KEY.exec(fold(name).replace(SHORTCUT, ""))?.[0].at(-2);
  const [first, second] = [keyOf(one), keyOf(other)];
  return first !== void 0 && second !== void 0 && first !== second;
}
function holdsWords(name, part) {
  const splits = (at) => SPACED_SCRIPT.test(name[at - 1] ?? "") && SPACED_SCRIPT.test(name[at] ?? "");
  for (let at = name.indexOf(part); at >= 0 && part; at = name.indexOf(part, at + 1)) {
    if (!splits(at) && !splits(at + part.length)) return true;
  }
  return false;
}
function nameTests(wanted) {
  const name = normalName(wanted);
  const whole = (candidate) => candidate === name;
  const syntax = normalName(masked(wanted));
  const [leads, trails] = [syntax.startsWith("*"), syntax.endsWith("*")];
  const part = normalName(name.slice(leads ? 1 : 0, trails ? -1 : void 0));
  if (!(leads || trails) || part === "") return { whole, parts: [] };
  const starts = (candidate) => candidate.startsWith(part);
  const holds = (candidate) => holdsWords(candidate, part);
  return {
    whole,
    parts: [(candidate) => starts(candidate) && holds(candidate), holds, (candidate) => candidate.includes(part)]
  };
}
function linesOf(text) {
  return text.split(/[\r\n]+/).filter((line) => line.trim() !== "").map(normalName);
}
function byName(items, wanted, nameOf) {
  const { whole, parts } = nameTests(wanted);
  const tiers = [
    (candidate) => candidate === unmarked(wanted),
    (candidate) => whole(normalName(candidate)) && !differInKey(candidate, wanted),
    (candidate) => linesOf(candidate).some(whole) && !differInKey(candidate, wanted),
    ...parts.map((test) => (candidate) => test(normalName(candidate)))
  ];
  return tiers.map((test) => items.filter((item) => test(nameOf(item)))).find((found) => found.length > 0) ?? [];
}
function nearest(items, wanted, nameOf, count = 5) {
  const name = normalName(wanted);
  const unlike = (candidate) => (0, import_fastest_levenshtein.distance)(candidate, name) / Math.max(candidate.length, name.length) - (candidate.includes(name) ? 1 : 0);
  return items.filter((item) => nameOf(item) !== "").map((item) => ({ item, score: unlike(normalName(nameOf(item))) })).sort((a, b) => a.score - b.score).slice(0, count).map(({ item }) => item);
}
function resembles(candidate, wanted) {
  const [known, name] = [normalName(candidate), normalName(wanted)];
  const slips = Math.min(Math.max(2, name.length / 3), name.length - 1);
  return (0, import_fastest_levenshtein.distance)(known, name) <= slips || known.includes(name) || holdsWords(name, known);
}

// src/core/errors.ts
var nextSteps = {
  INVALID_ARGUMENT: "correct the call and send it again",
  EXPECTATION_FAILED: 'call {"action":"observe"} and decide from what it shows; do not just repeat the action',
  APP_NOT_FOUND: 'call {"action":"apps"} to see what is running',
  APP_CRASHED: "tell the user, since unsaved work may be lost; launch it again, and check what was kept before repeating",
  AMBIGUOUS_APP: "repeat with the window_id of one candidate",
  WINDOW_NOT_FOUND: 'call {"action":"windows"} and name one with app or window_id',
  TARGET_NOT_FOUND: 'call {"action":"observe"} to see what is there',
  AMBIGUOUS_TARGET: "repeat with the element_index of one candidate",
  ELEMENT_UNAVAILABLE: 'call {"action":"observe"} and use an index from it',
  NOT_SETTABLE: "choose a field that can be edited, or click this one and type",
  DISABLED: "do what enables it first",
  PATTERN_UNAVAILABLE: "use click, key or type instead",
  OBSCURED: "move or close what covers it, then repeat",
  MODAL_BLOCKED: "answer the dialog, then repeat",
  FOREGROUND_DENIED: "ask the user to click the window, then repeat",
  ELEVATED_TARGET: "ask the user to do this step, or to restart that app without administrator rights",
  CLIPBOARD_BUSY: 'call {"action":"wait","delay_ms":1000}, then repeat; or use type',
  NO_RASTER: 'call {"action":"screenshot"}, then repeat with x and y from that picture',
  STALE_STATE: 'call {"action":"screenshot"}, then repeat with x and y from that picture',
  SCREENSHOT_UNAVAILABLE: 'call {"action":"observe"} to read the window as text',
  SCREENSHOT_BLANK: 'call {"action":"observe"} to read the window as text',
  OCR_UNAVAILABLE: "ask the user to add an OCR language",
  SUBAGENT_DENIED: "report what is needed to the main agent, which can use the desktop",
  APP_DENIED: "ask the user to do this step, or to list the app in the allowApps config",
  APPROVAL_REQUIRED: "ask the user to list the app in the allowApps config",
  STOPPED: "ask the user whether to go on",
  DESKTOP_BUSY: 'call {"action":"wait","delay_ms":3000}, then repeat',
  DESKTOP_LOCKED: "ask the user to unlock or reconnect the desktop",
  TIMEOUT: 'call {"action":"wait","until":"idle"}, and look before sending anything again; other apps still work',
  HELPER_BUSY: 'call {"action":"wait","delay_ms":1000}, then repeat',
  HELPER_BUILD_FAILED: 'ask the user to run "dsh-computer doctor"',
  HELPER_BLOCKED: 'ask the user to run "dsh-computer doctor"',
  UNSUPPORTED_PLATFORM: "tell the user that this tool needs Windows, or Linux with Wine",
  BROWSER_UNAVAILABLE: "ask the user to check the browser config",
  PROFILE_IN_USE: "ask the user to close the browser that has the profile open, then repeat",
  BROWSER_LOST: "call navigate with a url to start again; earlier refs are void",
  NAVIGATION_FAILED: 'check the address and navigate again, or navigate "back"',
  SCRIPT_FAILED: "correct the script; what it did before it threw has happened",
  INTERNAL: 'call {"action":"observe"} to see the present state before sending anything again'
};
var ToolError = class _ToolError extends Error {
  constructor(code, message, details = {}, options) {
    super(message, options);
    this.code = code;
    this.details = details;
  }
  code;
  details;
  /** The same failure with these details changed. */
  with(details, message = this.message) {
    return new _ToolError(this.code, message, { ...this.details, ...details });
  }
};
function cancellation(signal) {
  return signal?.reason instanceof ToolError ? signal.reason : new ToolError("STOPPED", "the call was cancelled");
}
function alreadySent(error, dispatch) {
  return error instanceof ToolError ? error.with({ dispatch }) : error;
}
async function unless(codes, work) {
  try {
    return await work;
  } catch (error) {
    if (error instanceof ToolError && codes.includes(error.code)) return void 0;
    throw error;
  }
}
function invalid(field, problem) {
  return new ToolError("INVALID_ARGUMENT", `${field}: ${problem}`);
}
function callStep(call) {
  return `call ${JSON.stringify(call)}`;
}
function repeatStep(fields) {
  return `repeat with ${JSON.stringify(fields)}`;
}

// src/core/tables/table.ts
var MB = 1024 * 1024;
var MAX_COLUMNS_TOLD = 40;
var tableLimits = { rows: 25e4, cells: 1e7, fileBytes: 100 * MB, unpackedBytes: 800 * MB };
var TableFault = class extends Error {
};
function tooLarge(what) {
  const limit = tableLimits[what];
  const excess = {
    rows: `has more than ${limit} rows`,
    cells: `has more than ${limit} cells`,
    fileBytes: `is larger than ${limit / MB} MB`,
    unpackedBytes: `unpacks to more than ${limit / MB} MB`
  }[what];
  return new TableFault(`${excess}, which is the limit; split it`);
}
function columnKey(name) {
  return fold(name).replace(/[\s\p{Cf}]+/gu, "");
}
function columnOf({ columns }, name) {
  const where = (test) => columns.flatMap((column, position) => column !== "" && test(column) ? position : []);
  const exact = where((column) => column === name);
  const [first, ...others] = exact.length > 0 ? exact : where((column) => columnKey(column) === columnKey(name));
  if (first === void 0) {
    const names = columns.filter(Boolean).map((column) => quote(column, 60));
    const list = [...names.slice(0, MAX_COLUMNS_TOLD), ...names.length > MAX_COLUMNS_TOLD ? ["\u2026"] : []].join(", ");
    throw invalid("steps", `there is no column ${quote(name, 60)}; the columns are ${list || "none"}`);
  }
  if (others.length === 0) return first;
  const letters = [first, ...others].map(columnName).join(" and ");
  throw new ToolError("INVALID_ARGUMENT", `file: columns ${letters} are each called ${quote(name, 60)}`, {
    next: "give them different names in the file, then repeat"
  });
}
function addressOf({ number }, column) {
  return `${columnName(column)}${number}`;
}
function cellOf(row, column) {
  const fault = row.faults?.[column];
  if (fault === void 0) return row.cells[column] ?? "";
  throw new ToolError("INVALID_ARGUMENT", `file: cell ${addressOf(row, column)} ${fault}`, {
    next: "ask the user to correct it and save the file, then repeat"
  });
}
function asNoRecord(row, fault) {
  return { ...row, faults: Object.fromEntries(row.cells.map((_, column) => [column, fault])) };
}
function isBlank(cell) {
  return cell.trim() === "";
}

export {
  literal,
  unmarked,
  masked,
  oneLine,
  startOf,
  quote,
  word,
  plural,
  nextSteps,
  ToolError,
  cancellation,
  alreadySent,
  unless,
  invalid,
  callStep,
  repeatStep,
  require_mod,
  fold,
  normalName,
  differInKey,
  holdsWords,
  nameTests,
  linesOf,
  byName,
  nearest,
  resembles,
  WHOLE_SHEET,
  parseReference,
  parseRange,
  columnName,
  cellName,
  rangeName,
  onSheet,
  quotedSheet,
  rangeOf,
  sizeOf,
  overlap,
  cellsOf,
  tableLimits,
  TableFault,
  tooLarge,
  columnKey,
  columnOf,
  addressOf,
  cellOf,
  asNoRecord,
  isBlank
};
