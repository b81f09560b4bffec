#!/usr/bin/env node
// Generated from src/ by "npm run build". Do not edit.
import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  APP_NAMES,
  examine,
  findCompiler,
  heading,
  openFixture,
  row,
  summary
} from "./diagnostics-doctor-report.chunk.js";
import {
  ZodError,
  configSchema,
  createComputer,
  createRuntime,
  defaultDataDir,
  failure,
  formatRecording,
  helperBuildCommand,
  isMisdecoded,
  isRecord,
  prettifyError,
  readTextFile,
  toolsFor,
  wslInUse
} from "./settings-spelling.chunk.js";
import "./view-numbers.chunk.js";
import "./core-tables-table.chunk.js";
import "./runtime.chunk.js";

// src/hosts/cli/main.ts
import { parseArgs } from "node:util";

// src/hosts/cli/demo.ts
import { mkdtemp as mkdtemp2, rm } from "node:fs/promises";
import { tmpdir as tmpdir2 } from "node:os";
import { join as join2 } from "node:path";

// src/hosts/cli/output.ts
function print(text) {
  return new Promise((resolve, reject) => {
    process.stdout.write(`${text}
`, (error) => error ? reject(error) : resolve());
  });
}
async function printAnswer({ ok, text, code, image }, json, save) {
  const path = image && await save(image);
  await print(json ? JSON.stringify({ ok, text, code, image: path }) : `${text}
${path ? `saved ${path}
` : ""}`);
}

// src/hosts/cli/pictures.ts
import { existsSync } from "node:fs";
import { lstat, mkdtemp, readdir, rmdir, unlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
var FOLDER_PREFIX = "dsh-computer-pictures-";
var OUR_FOLDER = new RegExp(`^${FOLDER_PREFIX}[a-zA-Z0-9]{6}$`);
var OUR_PICTURE = /^[1-9]\d*\.(png|jpg)$/;
var HOUR_MS = 60 * 60 * 1e3;
var KEPT_MS = 24 * HOUR_MS;
function pictureSaver() {
  let folder;
  let count = 0;
  const tidy = () => ({ at: Date.now(), done: removeOldPictures() });
  let tidying = tidy();
  return async ({ data, mediaType }) => {
    if (Date.now() - tidying.at > HOUR_MS) tidying = tidy();
    await tidying.done;
    if (folder === void 0 || !existsSync(folder)) folder = await mkdtemp(join(tmpdir(), FOLDER_PREFIX));
    const path = join(folder, `${++count}.${mediaType === "image/png" ? "png" : "jpg"}`);
    await writeFile(path, data, { mode: 384, flag: "wx" });
    return path;
  };
}
async function removeOldPictures() {
  const names = await readdir(tmpdir()).catch(() => []);
  await Promise.allSettled(names.filter((name) => OUR_FOLDER.test(name)).map((name) => empty(join(tmpdir(), name))));
}
async function empty(folder) {
  const found = await lstat(folder);
  if (!found.isDirectory() || !isOwn(found)) return;
  for (const name of (await readdir(folder)).filter((name2) => OUR_PICTURE.test(name2))) {
    const picture = await lstat(join(folder, name));
    if (picture.isFile() && isOwn(picture) && isOld(picture)) await unlink(join(folder, name));
  }
  if (isOld(found)) await rmdir(folder);
}
function isOwn({ uid }) {
  return uid === (process.getuid?.() ?? uid);
}
function isOld({ mtimeMs }) {
  return Date.now() - mtimeMs > KEPT_MS;
}

// src/hosts/cli/progress.ts
var BAR_WIDTH = 30;
var LOGGED_PARTS = 10;
var ProgressBar = class {
  constructor(output = process.stderr) {
    this.output = output;
  }
  output;
  loggedPart;
  isDrawn = false;
  show = ({ done, total }) => {
    const share = total > 0 ? Math.min(done / total, 1) : 1;
    const bar = `[${"#".repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, ".")}] ${done}/${total} rows`;
    const part = Math.floor(share * LOGGED_PARTS);
    if (this.output.isTTY) this.output.write(`\r${bar}`);
    else if (part !== this.loggedPart) this.output.write(`${bar}
`);
    this.isDrawn = this.output.isTTY ?? false;
    this.loggedPart = part;
  };
  /** Leaves the bar on a line of its own, before the answer is printed. */
  end() {
    if (this.isDrawn) this.output.write("\n");
  }
};

// src/hosts/cli/demo.ts
var TITLE = "Orders";
var TASK = [
  { action: "observe", app: TITLE },
  {
    action: "batch",
    steps: [
      { action: "set_value", target: "Customer", value: "Ada Lovelace" },
      { action: "set_value", target: "Country", value: "Japan" },
      { action: "set_value", target: "Quantity", value: "12" },
      { action: "toggle", target: "Express", value: "true" },
      { action: "select", target: "Washer" },
      { action: "type", target: "Notes", text: "Leave at the door.\n\u8BF7\u653E\u5728\u95E8\u53E3\u3002" }
    ]
  },
  { action: "click", target: "Save" },
  { action: "screenshot" },
  {
    action: "routine",
    op: "save",
    name: "New order",
    steps: [
      { action: "set_value", target: "Customer", value: "${Customer}" },
      { action: "set_value", target: "Quantity", value: "${Quantity}" },
      { action: "click", target: "Save", expect: "Saved" }
    ]
  },
  {
    action: "routine",
    op: "run",
    name: "New order",
    rows: [
      { Customer: "Grace Hopper", Quantity: 3 },
      { Customer: "\u5F20\u4E09", Quantity: 8 },
      { Customer: "Alan Turing", Quantity: 5 }
    ]
  }
];
async function demo(config, signal) {
  const runtime = createRuntime({ ...config, dataDir: defaultDataDir() });
  const dataDir = await mkdtemp2(join2(tmpdir2(), "dsh-computer-demo-"));
  const computer = createComputer({ config, runtime, dataDir });
  signal.addEventListener("abort", () => void runtime.dispose().catch(() => {
  }));
  try {
    await print("Building the helper and opening the test window...");
    await Promise.all([openFixture(runtime, { title: TITLE }), computer.warm()]);
    const conversation = computer.conversation();
    for (const call of TASK) {
      await print(`
> ${JSON.stringify(call)}`);
      const bar = new ProgressBar();
      const { ok, text, image } = await conversation.call(call, { signal, onProgress: bar.show });
      bar.end();
      await print(text);
      if (!ok) return 1;
      if (image) await print(`
The screenshot is in ${await pictureSaver()(image)}`);
    }
    return 0;
  } finally {
    await computer.dispose();
    await runtime.dispose();
    await rm(dataDir, { recursive: true, force: true });
  }
}

// src/hosts/cli/doctor.ts
import { createInterface } from "node:readline/promises";

// src/hosts/cli/options.ts
var UsageError = class extends Error {
};
async function readConfig(file) {
  try {
    return configSchema.parse(file === void 0 ? {} : JSON.parse(await readTextFile(file)));
  } catch (error) {
    const cause = error instanceof ZodError ? prettifyError(error) : error.message;
    throw new UsageError(`The config file ${file} cannot be used: ${cause}`);
  }
}

// src/hosts/cli/doctor.ts
var WARNING = "The self-test takes the mouse and keyboard for about a minute. Leave both alone until it has finished.";
async function doctor(configFile, selfTest, appList, signal) {
  if (appList !== void 0 && !selfTest) throw new UsageError("--apps needs --self-test");
  const apps = appList === void 0 ? [] : parseApps(appList);
  if (selfTest) await warn(signal);
  const { config, check: configCheck } = await examineConfig(configFile);
  const examination = { config, configFile, configCheck, selfTest, apps };
  await print(heading());
  const results = await examine(examination, (result) => print(row(result)), signal);
  await print(summary(results));
  if (!selfTest) await printBuildCommand(config);
  return results.some(({ outcome }) => outcome === "fail") ? 1 : 0;
}
function parseApps(list) {
  const names = [
    ...new Set(
      list.toLowerCase().trim().split(/[\s,]+/)
    )
  ];
  return names.map((name) => {
    const app = APP_NAMES.find((known) => known === name);
    if (!app) throw new UsageError(`--apps takes ${APP_NAMES.join(", ")}; not ${JSON.stringify(name)}`);
    return app;
  });
}
async function warn(signal) {
  console.error(WARNING);
  if (!process.stdin.isTTY) return;
  const terminal = createInterface({ input: process.stdin, output: process.stderr, terminal: false });
  await terminal.question("Press Enter to start, or Ctrl+C to cancel. ", { signal }).finally(() => terminal.close());
}
async function examineConfig(file) {
  const reading = readConfig(file);
  const run = () => reading.then(
    () => file ?? "the defaults",
    // Node quotes the text around a syntax error, which may be a key.
    (error) => Promise.reject(new Error(error.message.replace(/Unexpected token.*JSON$/s, "it is not JSON")))
  );
  return {
    config: await reading.catch(() => configSchema.parse({})),
    check: { name: "config", remedy: "correct the file; docs/reference.md lists the keys", run }
  };
}
async function printBuildCommand(config) {
  let command;
  try {
    command = helperBuildCommand(await findCompiler(wslInUse(config)));
  } catch {
    return;
  }
  const shell = process.platform === "win32" ? "Command Prompt" : "a shell";
  await print(`
To build a helper of your own for the helperPath config, run this in ${shell}:
${command}`);
}

// src/hosts/cli/dump.ts
import { writeFile as writeFile2 } from "node:fs/promises";
async function dump(config, { window, file, withText }, signal) {
  const computer = createComputer({ config });
  try {
    const named = /^\d+$/.test(window) ? { window_id: Number(window) } : { app: window };
    const { text, recording } = await computer.record(named, withText, { signal });
    if (recording)
      await (file === void 0 ? print(formatRecording(recording)) : writeFile2(file, formatRecording(recording)));
    console.error(text);
    return recording ? 0 : 1;
  } finally {
    await computer.dispose();
  }
}

// src/hosts/cli/interruption.ts
var EXIT_CODES = { SIGINT: 130, SIGTERM: 143 };
var BROKEN_PIPE_EXIT_CODE = 141;
function watchForInterruption() {
  const controller = new AbortController();
  for (const [signal, code] of Object.entries(EXIT_CODES)) {
    process.on(signal, () => controller.signal.aborted ? process.exit(code) : controller.abort(code));
  }
  process.stdout.on("error", () => controller.abort(BROKEN_PIPE_EXIT_CODE));
  return controller.signal;
}

// src/hosts/cli/routine.ts
var ROUTINE_FLAGS = {
  file: { type: "string" },
  app: { type: "string" },
  offset: { type: "string" },
  limit: { type: "string" },
  unfinished: { type: "string" },
  again: { type: "boolean" },
  "no-again": { type: "boolean" },
  "to-file": { type: "string" }
};
async function routine(config, operands, flags, json, signal) {
  const call = callOf(operands, flags);
  const computer = createComputer({ config });
  const bar = new ProgressBar();
  try {
    const answer = await computer.conversation().call(call, { signal, onProgress: bar.show });
    bar.end();
    await printAnswer({ ...answer, text: withCommands(answer.text, flags.config) }, json, pictureSaver());
    return exitCodeOf(answer);
  } finally {
    await computer.dispose();
  }
}
function callOf([op = "", name, ...others], flags) {
  const isWhole = op === "list" ? name === void 0 : ["run", "show"].includes(op) && name !== void 0;
  if (!isWhole || others.length > 0)
    throw new UsageError("routine takes run NAME, show NAME or list; put a name with spaces in quotes");
  const empty2 = Object.keys(ROUTINE_FLAGS).find((flag) => flags[flag] === "");
  if (empty2) throw new UsageError(`--${empty2} is empty`);
  if (flags.again && flags["no-again"]) throw new UsageError("give --again or --no-again, not both");
  const { file, app, offset, limit, unfinished } = flags;
  const again = flags["no-again"] ? false : flags.again;
  return { action: "routine", op, name, file, app, offset, limit, unfinished, again, to_file: flags["to-file"] };
}
function exitCodeOf({ ok, code, text }) {
  if (ok) return 0;
  return code === "INVALID_ARGUMENT" && !/\(dispatch=(possibly_)?sent\)/.test(text) ? 2 : 1;
}
var FIELD = String.raw`"\w+":(?:"(?:[^"\\]|\\.)*"|\d+|true|false)`;
var ROUTINE_CALL = new RegExp(String.raw`(call )?(\{"action":"routine"(?:,${FIELD})*\})`, "g");
function withCommands(text, config) {
  const argument = (value) => /^[\p{L}\p{N}._/-]+$/u.test(`${value}`) ? `${value}` : `"${value}"`;
  const command = (json) => {
    const { action, op, name, again, ...fields } = { ...JSON.parse(json), ...config && { config } };
    const flags = Object.entries(fields).map(([field, value]) => `--${field.replace("_", "-")} ${argument(value)}`);
    const repeat = again === void 0 ? [] : [again ? "--again" : "--no-again"];
    return ["dsh-computer", action, op, ...name === void 0 ? [] : [argument(name)], ...flags, ...repeat].join(" ");
  };
  const reworded = (line) => line.replace(ROUTINE_CALL, (_, verb, json) => `${verb ? "run " : ""}\`${command(json)}\``).replace(/"unfinished":"(\w+)"/g, "--unfinished $1").replace(/"again": ?true/g, "--again");
  return text.replace(/^(?!\||\d).*/gm, reworded);
}

// src/hosts/cli/calls-input.ts
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { createInterface as createInterface2 } from "node:readline";

// src/hosts/cli/calls-parser.ts
var STRING = /"[^"\\]*(?:\\.[^"\\]*)*"/g;
async function* parseCalls(lines) {
  let gathered = [];
  let depth = 0;
  let number = 0;
  for await (const raw of lines) {
    number++;
    const line = raw.trim();
    if (line === "" && gathered.length === 0) continue;
    gathered.push(line);
    depth = Math.max(0, depth + opened(line));
    if (depth > 0 || line === "" || /[,:]$/.test(line)) continue;
    yield* entriesOf(gathered.join("\n"), number - gathered.length + 1);
    gathered = [];
  }
  if (gathered.length > 0) yield* entriesOf(gathered.join("\n"), number - gathered.length + 1);
}
function opened(line) {
  const outsideStrings = line.replace(STRING, "");
  const counted = outsideStrings.includes('"') ? line : outsideStrings;
  return counted.replace(/[^[{]/g, "").length - counted.replace(/[^\]}]/g, "").length;
}
function entriesOf(text, line) {
  if (isMisdecoded(text)) return [{ line, problem: "it is not UTF-8; send it as UTF-8" }];
  try {
    return [JSON.parse(text)].flat().map((call) => ({ line, call }));
  } catch (error) {
    const advice = /\b[a-z]:\\(?!\\)/i.test(text) ? "double each backslash of a path" : "start each call on a new line, or put them all in one list";
    return [{ line, problem: `it is not JSON (${error.message}); ${advice}` }];
  }
}

// src/hosts/cli/calls-input.ts
async function openCalls(file, signal) {
  if (file === void 0 || file === "-") return piped(process.stdin, signal);
  try {
    if ((await stat(file)).isFIFO()) return piped(createReadStream(file), signal);
    const entries = [];
    for await (const entry of parseCalls((await readTextFile(file)).split(/\r\n?|\n/))) {
      if ("problem" in entry) throw new Error(`line ${entry.line}: ${entry.problem}`);
      entries.push(entry);
    }
    return entries;
  } catch (error) {
    throw new UsageError(`The calls file ${file} cannot be read: ${error.message}`);
  }
}
async function* piped(input, signal) {
  try {
    yield* parseCalls(createInterface2({ input, crlfDelay: Number.POSITIVE_INFINITY, signal }));
  } finally {
    input.destroy();
  }
}

// src/hosts/cli/run.ts
var MAX_CALL_CHARS = 1e6;
async function runCalls(config, { file, json, keepGoing }, signal) {
  const entries = await openCalls(file, signal);
  const computer = createComputer({ config });
  const conversation = computer.conversation();
  const save = pictureSaver();
  const stopsAtFailure = !keepGoing && file !== void 0 && file !== "-";
  let failed = false;
  try {
    for await (const entry of entries) {
      if (signal.aborted) break;
      const bar = new ProgressBar();
      const answer = await answerEntry(conversation, toolsFor(config), entry, { signal, onProgress: bar.show });
      bar.end();
      failed ||= !answer.ok;
      await printAnswer(answer, json, save);
      if (!failed || !stopsAtFailure) continue;
      if (!signal.aborted && !(Array.isArray(entries) && entry === entries.at(-1)))
        console.error(`Stopped at the call on line ${entry.line}. No later call was sent; --keep-going sends them.`);
      break;
    }
  } finally {
    await computer.dispose();
  }
  return failed ? 1 : 0;
}
async function answerEntry(conversation, tools, entry, context) {
  const refuse = (why) => failure("INVALID_ARGUMENT", `line ${entry.line}: ${why}`);
  if ("problem" in entry) return refuse(entry.problem);
  const { call } = entry;
  if (JSON.stringify(call).length > MAX_CALL_CHARS) return refuse(`the limit is ${MAX_CALL_CHARS} characters`);
  if (!isRecord(call) || !Object.hasOwn(call, "tool")) return conversation.call(call, context);
  const { tool: name, ...args } = call;
  const tool = tools.find((candidate) => candidate.name === (name ?? tools[0]?.name));
  if (tool) return tool.call(conversation, args, context);
  const hint = tools.length > 1 ? "" : "; the browser config turns the browser tool on";
  return refuse(`tool must be ${tools.map((known) => known.name).join(" or ")}${hint}`);
}

// src/hosts/cli/main.ts
var USAGE = `Usage: dsh-computer <command> [--config FILE]

  run [FILE] [--json]   answers each JSON call, from FILE or stdin
    [--keep-going]      goes on after a call of FILE has failed
  routine run NAME      runs a saved routine; exits 0 when done, 1 when it stopped, 2 when it was refused
    [--file TABLE]      once for each row of a CSV, TSV or XLSX file, going on where an earlier run stopped
    [--offset N]        leaves out the first N rows
    [--limit N]         takes at most N rows
    [--unfinished HOW]  retry or skip the row that failed or was in flight
    [--again]           enters done rows again; --no-again enters only the others
    [--to-file TABLE]   takes what the routine reads for each row
    [--app APP]         in this app, and not the saved one
  routine list          lists the saved routines
  routine show NAME     prints a routine's steps, and where its file is
  mcp [--text-only]     serves the tools to an MCP client on stdio
    [--no-ask]          never asks for approval, even where the client could
  demo                  fills in a test window, saves that as a routine, and runs it over rows
  dump APP [FILE]       records a window's tree for a bug report; --no-text leaves its text out
  doctor [--self-test]  checks this PC; the self-test also tries every action on a test window
    [--apps LIST]       and on scratch documents in these: excel,word,notepad,explorer

For example: dsh-computer routine run "New order" --file orders.csv`;
async function main(argv, signal) {
  const { values, positionals } = parseArgs({
    args: argv,
    allowPositionals: true,
    options: {
      ...ROUTINE_FLAGS,
      json: { type: "boolean" },
      "keep-going": { type: "boolean" },
      "text-only": { type: "boolean" },
      "no-ask": { type: "boolean" },
      "self-test": { type: "boolean" },
      "no-text": { type: "boolean" },
      apps: { type: "string" },
      config: { type: "string" },
      help: { type: "boolean", short: "h" }
    }
  });
  const [command, ...operands] = positionals;
  if (values.help) {
    console.log(USAGE);
    return 0;
  }
  const { json = false, "keep-going": keepGoing = false } = values;
  if (command === "routine") return routine(await readConfig(values.config), operands, values, json, signal);
  const stray = Object.keys(ROUTINE_FLAGS).find((flag) => flag in values);
  if (stray) throw new UsageError(`--${stray} goes with routine run`);
  if (command === "run" && operands.length <= 1)
    return runCalls(await readConfig(values.config), { file: operands[0], json, keepGoing }, signal);
  if (command === "mcp" && operands.length === 0) {
    const { serveMcp } = await import("./hosts-mcp-questions.chunk.js");
    const options = { acceptsImages: !values["text-only"], asks: !values["no-ask"] };
    return serveMcp(await readConfig(values.config), options, signal);
  }
  if (command === "demo" && operands.length === 0) return demo(await readConfig(values.config), signal);
  const [window, file] = operands;
  if (command === "dump" && window !== void 0 && operands.length <= 2)
    return dump(await readConfig(values.config), { window, file, withText: !values["no-text"] }, signal);
  if (command === "doctor" && operands.length === 0)
    return doctor(values.config, values["self-test"] ?? false, values.apps, signal);
  throw new UsageError(command === void 0 ? USAGE : `Not understood: ${positionals.join(" ")}

${USAGE}`);
}
var interruption = watchForInterruption();
try {
  process.exitCode = await main(process.argv.slice(2), interruption);
} catch (error) {
  if (!interruption.aborted) console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
}
if (interruption.aborted) process.exitCode = interruption.reason;
