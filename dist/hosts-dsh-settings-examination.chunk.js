// Generated from src/ by "npm run build". Do not edit.
import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  examine,
  heading,
  row
} from "./diagnostics-doctor-report.chunk.js";
import "./settings-spelling.chunk.js";
import "./view-numbers.chunk.js";
import "./core-tables-table.chunk.js";
import "./runtime.chunk.js";

// src/hosts/dsh/settings/examination.ts
async function examineForPage({ config, dataDir, cause }, add, signal) {
  const configCheck = {
    name: "config",
    remedy: "correct the dsh-computer row of cordis.patch.yml",
    run: () => cause && Promise.reject(new Error(cause))
  };
  add(heading());
  await examine(
    { config, dataDir, configFile: void 0, configCheck, selfTest: false, anonymous: true },
    async (result) => add(row(result), { name: result.name, outcome: result.outcome, code: result.code }),
    signal
  );
}
export {
  examineForPage
};
