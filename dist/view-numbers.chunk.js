// Generated from src/ by "npm run build". Do not edit.
import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/view/numbers.ts
var GROUPED = {
  ".": /^[+-]?(\d*|[1-9]\d{0,2}(,\d{2,3})*,\d{3})(\.\d*)?$/,
  ",": /^[+-]?(\d*|[1-9]\d{0,2}(\.\d{3})+)(,\d*)?$/
};
function bare(text) {
  return text.normalize("NFKC").replace(/[\s'’\p{Sc}]/gu, "").replace("\u2212", "-");
}
function readNumber(text, sign) {
  const digits = bare(text);
  if (/^[+-]?\d+([.,]\d+)?e[+-]?\d+$/i.test(digits)) return Number(digits.replace(",", "."));
  if (!/\d/.test(digits) || !GROUPED[sign].test(digits)) return void 0;
  return Number(digits.replaceAll(sign === "." ? "," : ".", "").replace(",", "."));
}
function readingsOf(text) {
  return [...new Set([readNumber(text, "."), readNumber(text, ",")].filter((number) => number !== void 0))];
}
function decimalSignOf(shown) {
  for (const text of shown) {
    const [point, comma] = [readNumber(text, "."), readNumber(text, ",")];
    if (point === void 0 !== (comma === void 0)) return point === void 0 ? "," : ".";
  }
  return void 0;
}
function parseNumber(text) {
  const readings = readingsOf(text);
  return readings.length > 1 && text.includes(",") ? "ambiguous" : readings[0];
}
function writeNumber(number, sign) {
  const text = number.toLocaleString("en-US", { useGrouping: false, maximumFractionDigits: 20 });
  return text.replace(/^(-?[1-9]\d{0,2}\.\d{3})$/, (decimals) => `${decimals}0`).replace(".", sign);
}

export {
  readNumber,
  readingsOf,
  decimalSignOf,
  parseNumber,
  writeNumber
};
