// Generated from src/ by "npm run build". Do not edit.
import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  HelperClient,
  HelperError,
  Ocr,
  SettingsFile,
  actions,
  createComputer,
  createRuntime,
  defaultDataDir,
  findWindowsSide,
  inboxCompiler,
  loadExeca,
  packageRoot,
  requireCommands,
  roslynCompiler,
  rulingOn,
  toolParameters,
  windowsDotnet,
  wslInUse
} from "./settings-spelling.chunk.js";
import {
  nextSteps
} from "./core-tables-table.chunk.js";

// src/diagnostics/doctor/index.ts
import { mkdtemp as mkdtemp3, rm as rm3 } from "node:fs/promises";
import { tmpdir as tmpdir2 } from "node:os";
import { join as join4 } from "node:path";

// src/diagnostics/fixture/client.ts
import { randomBytes } from "node:crypto";
import { createInterface } from "node:readline";
var EXIT_GRACE_MS = 5e3;
async function openFixture(runtime, options = {}) {
  const { title, flags } = commandLine(options);
  const program = await runtime.start("fixture", flags);
  program.stdin.on("error", () => {
  });
  const nextReply = replyReader(program);
  const { pid, hwnd } = await nextReply();
  const send = (command, args) => {
    program.stdin.write(`${JSON.stringify({ command, ...args })}
`);
    return nextReply();
  };
  return { pid, hwnd, title, send, state: () => send("state"), close: () => close(program) };
}
function commandLine(options) {
  const title = options.title ?? `Fixture ${randomBytes(3).toString("hex")}`;
  const flags = Object.entries({ ...options, title }).flatMap(
    ([name, value]) => value === void 0 ? [] : [`--${name}`, String(value)]
  );
  return { title, flags };
}
function replyReader(program) {
  const lines = createInterface({ input: program.stdout })[Symbol.asyncIterator]();
  return async () => {
    const line = await lines.next();
    if (line.done) {
      const { exitCode, stderr } = await program.exited;
      throw new Error(`The fixture ended with code ${exitCode}. ${stderr}`);
    }
    const reply = JSON.parse(line.value);
    if (reply.error !== void 0) throw new Error(`The fixture refused a command: ${reply.error}`);
    return reply;
  };
}
async function close(program) {
  program.stdin.end();
  const lastResort = setTimeout(() => program.kill(), EXIT_GRACE_MS);
  await program.exited;
  clearTimeout(lastResort);
}

// src/diagnostics/doctor/check.ts
import { setTimeout as delay } from "node:timers/promises";
var Skip = class extends Error {
};
var REPORT_IT = 'report this, with the output of "dsh-computer doctor --self-test"';
var DEADLINE_MS = 6e4;
var PATIENCE_MS = 5e3;
var POLL_MS = 25;
async function* runChecks(checks, signal) {
  const passed = /* @__PURE__ */ new Set();
  for (const check of checks) {
    const unmet = check.needs?.find((name) => !passed.has(name));
    const started = performance.now();
    signal.throwIfAborted();
    const verdict = unmet ? { outcome: "skip", detail: `needs ${unmet}` } : await judge(check);
    signal.throwIfAborted();
    if (verdict.outcome === "pass") passed.add(check.name);
    yield { name: check.name, ms: Math.round(performance.now() - started), ...verdict };
  }
}
async function judge(check) {
  const { deadlineMs = DEADLINE_MS } = check;
  let timer;
  const overdue = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error(`no result within ${deadlineMs / 1e3} s`)), deadlineMs);
  });
  try {
    const detail = await Promise.race([check.run(), overdue]);
    return { outcome: "pass", detail: typeof detail === "string" ? detail : "" };
  } catch (error) {
    if (error instanceof Skip) return { outcome: "skip", detail: error.message };
    const detail = error instanceof Error ? error.message : String(error);
    const remedy = remedyOf(error) ?? check.remedy ?? REPORT_IT;
    return { outcome: "fail", detail, remedy, ...error instanceof HelperError && { code: error.code } };
  } finally {
    clearTimeout(timer);
  }
}
function remedyOf(error) {
  if (!(error instanceof HelperError)) return void 0;
  if (error.code === "UNSUPPORTED_PLATFORM" && !error.details.next?.startsWith("ask "))
    return "use Windows, or x64 Linux with Wine";
  const next = error.details.next ?? (error.code === "DESKTOP_LOCKED" ? nextSteps.DESKTOP_LOCKED : "");
  return /^ask the user to (.*)/s.exec(next)?.[1]?.replaceAll(/\btheir\b/g, "your").replaceAll(/\bthey\b/g, "you").replaceAll(/(, (?:or )?(?:else )?|and )to /g, "$1");
}
function ensure(condition, otherwise) {
  if (!condition) throw new Error(otherwise);
}
async function eventually(holds, otherwise) {
  const deadline = performance.now() + PATIENCE_MS;
  while (!await holds()) {
    ensure(performance.now() < deadline, otherwise);
    await delay(POLL_MS);
  }
}

// src/diagnostics/doctor/colour.ts
import { inflateSync } from "node:zlib";
var MARKERS = { red: [255, 0, 0], lime: [0, 255, 0], blue: [0, 0, 255] };
function markerRegion({ controls: { canvas } }, marker) {
  if (!canvas?.markers) throw new Error("the test window has no canvas");
  const { x, y } = canvas.markers[marker];
  return { x: canvas.bounds.x + x - 4, y: canvas.bounds.y + y - 4, width: 8, height: 8 };
}
function showsMarker(data, marker) {
  const png = Buffer.from(data);
  const parts = [];
  for (let at = 8; at < png.length; at += png.readUInt32BE(at) + 12) {
    if (png.toString("latin1", at + 4, at + 8) === "IDAT")
      parts.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
  }
  const row2 = inflateSync(Buffer.concat(parts));
  return MARKERS[marker].every((channel, index) => Math.abs(row2.readUInt8(index + 1) - channel) < 100);
}

// src/diagnostics/doctor/installation.ts
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
var BUILD_DEADLINE_MS = 4e5;
async function findCompiler(wsl) {
  if (wsl) return (await findWindowsSide(wsl)).compiler();
  return process.platform === "win32" ? inboxCompiler(process.env) : roslynCompiler();
}
function installationChecks({ config, dataDir, runtime, ask, wsl }) {
  const compiles = runtime.kind === "wine" || config.helperPath === void 0;
  const wine = {
    name: "Wine",
    run() {
      requireCommands("wine");
      windowsDotnet();
    }
  };
  const onLinux = process.platform === "linux";
  const underWine = onLinux && !wsl;
  const interop = wsl ? [{ name: "WSL", run: async () => (await findWindowsSide(wsl)).windowsFolder }] : [];
  const needsInterop = interop.map(({ name }) => name);
  return [
    { name: "schema", remedy: "install dsh-computer again", run: () => checkSchema(toolParameters) },
    {
      name: "data folder",
      remedy: `make ${dataDir} writable, free some space on its disk, or set DSH_HOME to another folder`,
      run: () => tryWriting(dataDir)
    },
    ...interop,
    {
      name: "compiler",
      needs: needsInterop,
      async run() {
        if (!compiles) throw new Skip("helperPath is set");
        if (!onLinux && process.platform !== "win32") throw new Skip(`none is known for ${process.platform}`);
        return (await findCompiler(wsl)).file;
      }
    },
    ...underWine ? [wine] : [],
    {
      name: "build",
      needs: underWine ? ["compiler", "Wine"] : needsInterop,
      deadlineMs: BUILD_DEADLINE_MS,
      async run() {
        const helper = await runtime.start("helper");
        helper.kill();
        await helper.exited;
        return config.helperPath && `helperPath: ${config.helperPath}`;
      }
    },
    {
      name: "helper",
      needs: ["build"],
      remedy: config.helperPath ? "build the helper of helperPath again from this version, and have your antivirus software allow it" : "look at Protection history in Windows Security, or set helperPath to a helper that you built and signed",
      run: () => ask("windows", {})
    }
  ];
}
async function tryWriting(dataDir) {
  await mkdir(dataDir, { recursive: true });
  const folder = await mkdtemp(join(dataDir, "doctor-"));
  try {
    await writeFile(join(folder, "probe"), Buffer.alloc(2 ** 20));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
  return dataDir;
}
function checkSchema(schema) {
  checkNode(schema, "call");
  const missing = actions.find(({ name }) => !schema.properties?.action?.enum?.includes(name));
  ensure(!missing, `it lacks the action ${missing?.name}`);
  return `${actions.length} actions`;
}
function checkNode(node, path) {
  ensure(typeof node.type === "string", `${path} has no single type`);
  ensure(!["oneOf", "anyOf", "allOf", "$ref"].some((key) => key in node), `${path} has a union or reference`);
  if (node.type === "object")
    ensure(typeof node.additionalProperties === "boolean", `${path} does not state additionalProperties`);
  if (node.type === "array") checkNode(node.items ?? {}, `${path}[]`);
  for (const [name, child] of Object.entries(node.properties ?? {})) checkNode(child, `${path}.${name}`);
}

// src/diagnostics/doctor/capabilities.ts
var TEST_WINDOW = "test window";
var UNCOVER = `keep the test window uncovered and the desktop unlocked; if it still fails, ${REPORT_IT}`;
function capabilityChecks(patient, selfTest) {
  const { config, runtime, ask } = patient;
  let fixture;
  const grab = (window) => ask("grab", { window, popups: [], mayRaise: true });
  async function capture(method, window) {
    const state = await fixture.state();
    await eventually(async () => {
      const { frame, method: used } = await grab(window);
      if (used !== method && runtime.kind === "wine") throw new Skip(`Wine gives no picture this way; ${used} is used`);
      ensure(used === method, `it gave no picture, so ${used} was used`);
      for (const marker of Object.keys(MARKERS)) {
        const region = markerRegion(state, marker);
        const { base64 } = await ask("encode", { frame, region, maxPixels: 1e4, maxSide: 100, format: "png" });
        if (!showsMarker(Buffer.from(base64, "base64"), marker)) return false;
      }
      return true;
    }, "the picture does not show the test window's colours in their places");
  }
  const onWindow = [
    {
      name: "UI Automation",
      remedy: `restart Windows, and repair it with "sfc /scannow"; if it still fails, ${REPORT_IT}`,
      async run() {
        const { uiaProblem } = await ask("status", {});
        ensure(uiaProblem === void 0, `${uiaProblem}`);
        const { nodes, source } = await ask("tree", { window: fixture.hwnd, maxNodes: 300, budgetMs: 8e3 });
        ensure(source === "uia", "only standard controls could be read");
        ensure(
          nodes.some(({ name, can }) => name === "Save" && can.includes("invoke")),
          "the Save button was not seen"
        );
        return `${nodes.length} elements`;
      }
    },
    {
      name: "DPI",
      remedy: "turn off any high DPI override in the Compatibility tab of the helper's properties",
      async run() {
        const { monitors } = await ask("status", {});
        ensure(monitors.length > 0, "there is no monitor");
        const { nodes } = await ask("tree", { window: fixture.hwnd, maxNodes: 300, budgetMs: 8e3 });
        const own = (await fixture.state()).controls.save;
        const seen = nodes.find(({ hwnd }) => hwnd === own?.hwnd)?.bounds;
        const agree = ["x", "y", "width", "height"].every((side) => seen?.[side] === own?.bounds[side]);
        ensure(agree, `a button at ${JSON.stringify(own?.bounds)} is seen at ${JSON.stringify(seen)}`);
        return monitors.map(({ bounds, dpi }) => `${bounds.width}x${bounds.height} at ${Math.round(dpi / 0.96)}%`).join(", ");
      }
    },
    {
      name: "capture: GraphicsCapture",
      remedy: "update Windows (it needs version 1903) and the graphics driver; until then the other methods are used",
      async run() {
        const { graphicsCapture } = await ask("pixelStatus", {});
        if (graphicsCapture !== "ok" && runtime.kind === "wine") throw new Skip("Wine does not have it");
        ensure(graphicsCapture === "ok", graphicsCapture);
        await capture("GraphicsCapture", fixture.hwnd);
      }
    },
    {
      name: "capture: PrintWindow",
      remedy: UNCOVER,
      async run() {
        const { graphicsCapture } = await ask("pixelStatus", {});
        const child = graphicsCapture === "ok" ? (await fixture.state()).controls.canvas?.hwnd : void 0;
        await capture("PrintWindow", child ?? fixture.hwnd);
      }
    },
    { name: "capture: screen", remedy: UNCOVER, run: () => capture("screen", 0) },
    {
      name: "OCR",
      remedy: "add English with its optical character recognition feature, or set ocrLanguage",
      async run() {
        const { ocrLanguages } = await ask("pixelStatus", {});
        const { engine, language, lines } = await new Ocr(config).read(ask, await grab(fixture.hwnd));
        ensure(
          lines.some(({ text }) => /Customer|Hammer/.test(text)),
          `${engine} (${language}) misread the test window`
        );
        return `${engine}, reading ${language}; Windows has: ${ocrLanguages.join(", ") || "none"}`;
      }
    }
  ];
  const open = {
    name: TEST_WINDOW,
    needs: ["helper"],
    deadlineMs: BUILD_DEADLINE_MS,
    async run() {
      fixture = await openFixture(runtime).catch((error) => {
        throw config.helperPath && !selfTest ? new Skip(error.message) : error;
      });
      await ask("window", { window: fixture.hwnd, op: "activate" }).catch(() => {
      });
    }
  };
  return {
    checks: [open, ...onWindow.map((check) => ({ ...check, needs: [TEST_WINDOW] }))],
    close: async () => fixture?.close()
  };
}

// src/diagnostics/doctor/integrity.ts
import { join as join2 } from "node:path";
var MEDIUM = 8192;
var HIGH = 12288;
var integrityCheck = {
  name: "integrity level",
  remedy: "start DSH from an ordinary terminal, outside any sandbox",
  async run() {
    if (process.platform !== "win32") throw new Skip("only Windows enforces it");
    return levelUnder(process.env.SystemRoot ?? "C:\\Windows");
  }
};
function integrityCheckUnder(wsl) {
  return { ...integrityCheck, needs: ["WSL"], run: async () => levelUnder((await findWindowsSide(wsl)).windowsFolder) };
}
async function levelUnder(windowsFolder) {
  const whoami = join2(windowsFolder, "System32", "whoami.exe");
  const execa = await loadExeca();
  return judgeIntegrity((await execa(whoami, ["/groups"], { reject: false, stdin: "ignore" })).stdout ?? "");
}
function judgeIntegrity(groups) {
  const level = Number(/\bS-1-16-(\d+)/.exec(groups)?.[1]);
  ensure(!Number.isNaN(level), "whoami did not give it");
  ensure(level >= MEDIUM, "low: Windows discards input to ordinary apps");
  return level >= HIGH ? "high: apps that run as administrator can be operated too" : "medium";
}

// src/diagnostics/doctor/privacy.ts
import { homedir, hostname, userInfo } from "node:os";
function personalTexts(own) {
  return { ...own, package: packageRoot(), home: homedir(), user: userName(), host: hostname() };
}
function userName() {
  try {
    return userInfo().username;
  } catch {
    return void 0;
  }
}
function anonymised(result, personal) {
  const entries = Object.entries(personal).flatMap(([label, text]) => text && text.length > 1 ? [{ label, text }] : []).sort((a, b) => b.text.length - a.text.length);
  const patterns = entries.map(({ text }) => {
    const parts = text.split(/[\\/]/).map((part) => part.replace(/[$()*+.?[\]^{|}]/g, "\\$&"));
    return `(${/^\w/.test(text) ? "(?<![a-z])" : ""}${parts.join("[\\\\/]+")}(?![a-z]))`;
  });
  const hide = (text) => text.replace(new RegExp(patterns.join("|"), "gi"), (_, ...groups) => `<${entries[groups.findIndex(Boolean)]?.label}>`).replace(/(?<=[\\/]Users[\\/])[^\\/<\n]+(?=[\\/])/g, "<user>");
  return { ...result, detail: hide(result.detail), ...result.remedy && { remedy: hide(result.remedy) } };
}
function withoutScreenText(answer) {
  const [first = ""] = answer.split("\n");
  return first.replace(/"(?:[^"\\]|\\.)*"?/g, '"..."').replace(/ Next: .*/, "");
}

// src/diagnostics/doctor/self-test/apps/excel.ts
import { readFile } from "node:fs/promises";
var ROWS = 300;
var NAMESPACE = "urn:schemas-microsoft-com:office:spreadsheet";
function workbook() {
  const cell = (type2, value) => `<Cell><Data ss:Type="${type2}">${value}</Data></Cell>`;
  const sheet = (name, rows) => `<Worksheet ss:Name="${name}"><Table>${rows.map((row2) => `<Row>${row2}</Row>`).join("\n")}</Table></Worksheet>`;
  const parts = Array.from({ length: ROWS }, (_, row2) => cell("String", `Part ${row2 + 1}`) + cell("Number", row2 + 1));
  return [
    '<?xml version="1.0"?><?mso-application progid="Excel.Sheet"?>',
    `<Workbook xmlns="${NAMESPACE}" xmlns:ss="${NAMESPACE}">`,
    sheet("Parts", parts),
    sheet("Notes", [cell("String", "Apple pie")]),
    "</Workbook>"
  ].join("\n");
}
var excel = {
  names: ["Microsoft Excel"],
  app: "excel.exe",
  prepare: (scratch) => scratch.write("xml", workbook()),
  steps: {
    async read(scratch) {
      await scratch.ok({ action: "read", target: `A${ROWS - 1}:B${ROWS}` }, `${ROWS}	Part ${ROWS}	${ROWS}`);
      await scratch.ok({ action: "find", text: "Apple pie" }, "Notes!A1");
    },
    async "write and undo"(scratch) {
      const total = { action: "read", target: `C${ROWS}` };
      await scratch.ok({ action: "set_value", target: total.target, value: `=B${ROWS}*2` }, "effect=confirmed");
      await scratch.ok({ action: "set_value", target: `B${ROWS}`, value: "617.25" }, "effect=confirmed");
      await scratch.ok(total, "holds 1234.5 ");
      await scratch.ok({ action: "key", key: "ctrl+z" });
      await eventually(async () => (await scratch.ok(total)).includes(`holds ${2 * ROWS} `), "Undo did nothing");
    },
    async "range, saved"(scratch, path) {
      await scratch.ok({ action: "set_value", target: "Notes!A2:B3", value: "Apple	007\n7531.25	\u6C49\u5B57" });
      if (/^\+ dialog/m.test(await scratch.ok({ action: "key", key: "ctrl+s" })))
        await scratch.ok({ action: "key", key: "Return" });
      const isSaved = async () => />Apple<.*>007<.*>7531\.25<.*>汉字</s.test(await readFile(path, "utf8").catch(() => ""));
      await eventually(isSaved, "the saved file lacks what was written");
    }
  }
};

// src/diagnostics/doctor/self-test/apps/explorer.ts
import { readdir } from "node:fs/promises";

// src/diagnostics/doctor/self-test/apps/scratch.ts
import { randomBytes as randomBytes2 } from "node:crypto";
import { mkdir as mkdir2, mkdtemp as mkdtemp2, rm as rm2, writeFile as writeFile2 } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join as join3 } from "node:path";
var OPEN_MS = 3e4;
var FILE_NAMES = Array.from({ length: 200 }, (_, number) => `Item ${100 + number}`);
var [FIRST_FILE = "", LAST_FILE = ""] = [FILE_NAMES[0], FILE_NAMES.at(-1)];
var Scratch = class _Scratch {
  constructor(folder, conversation, runtime, signal) {
    this.folder = folder;
    this.conversation = conversation;
    this.runtime = runtime;
    this.signal = signal;
  }
  folder;
  conversation;
  runtime;
  signal;
  name = `dsh-test-${randomBytes2(4).toString("hex")}`;
  static async create(conversation, runtime, signal) {
    return new _Scratch(await mkdtemp2(join3(tmpdir(), "dsh-scratch-")), conversation, runtime, signal);
  }
  async write(extension, content) {
    const path = join3(this.folder, `${this.name}.${extension}`);
    await writeFile2(path, content);
    return path;
  }
  /** A folder with more files than a window shows. Gives its path. */
  async crowdedFolder(name, extension = "") {
    const folder = join3(this.folder, name);
    await mkdir2(folder);
    await Promise.all(FILE_NAMES.map((file) => writeFile2(join3(folder, file + extension), "")));
    return folder;
  }
  async open(app, file) {
    const answer = await this.conversation.call({ action: "launch", app, file }, { signal: this.signal });
    if (answer.code === "APP_DENIED") throw new Skip("the config denies it");
    if (answer.code === "APP_NOT_FOUND") throw new Skip("it is not installed");
    ensure(answer.ok, `launch: ${withoutScreenText(answer.text)}`);
    const isOpen2 = (await this.call({ action: "observe" })).ok;
    if (!isOpen2) await this.ok({ action: "wait", until: "window", timeout_ms: OPEN_MS });
  }
  call(call) {
    return this.conversation.call({ ...call, app: this.name }, { signal: this.signal });
  }
  /** The answer must hold these texts, which the document is known to have. */
  async ok(call, ...texts) {
    const { ok, text } = await this.call(call);
    ensure(ok, `${call.action}: ${withoutScreenText(text)}`);
    const missing = texts.find((wanted) => !text.includes(wanted));
    ensure(missing === void 0, `the answer to ${call.action} lacks what the document holds`);
    return text;
  }
  /** A window with tabs may hold the user's too, so only the tab is closed. */
  async close() {
    const hasTabs = (await this.call({ action: "observe", target: "#TabListView" })).ok;
    await this.ok(hasTabs ? { action: "key", key: "ctrl+w" } : { action: "window", op: "close" });
    ensure(!(await this.call({ action: "observe" })).ok, "the scratch document is still open");
  }
  remove() {
    return rm2(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
};

// src/diagnostics/doctor/self-test/apps/explorer.ts
var explorer = {
  names: ["File Explorer", "Windows Explorer"],
  prepare: (scratch) => scratch.crowdedFolder(scratch.name),
  steps: {
    async "file out of view"(scratch) {
      await scratch.ok({ action: "select", target: LAST_FILE }, "effect=confirmed");
    },
    async rename(scratch, folder) {
      await scratch.ok({ action: "set_value", target: LAST_FILE, value: "Renamed" });
      const isRenamed = async () => {
        const names = await readdir(folder);
        return names.includes("Renamed") && !names.includes(LAST_FILE);
      };
      await eventually(isRenamed, "the file on the disk was not renamed");
    }
  }
};

// src/diagnostics/doctor/self-test/apps/notepad.ts
import { readFile as readFile2 } from "node:fs/promises";
var TEXT = `${"word ".repeat(1e3)}END`;
var TYPED = " (typed, 1 + 1)";
var notepad = {
  names: ["Notepad", "Microsoft.WindowsNotepad_8wekyb3d8bbwe!App"],
  app: "notepad.exe",
  prepare: (scratch) => scratch.write("txt", TEXT),
  steps: {
    async read(scratch) {
      await scratch.ok({ action: "read" }, TEXT);
    },
    async "type, saved"(scratch, path) {
      await scratch.ok({ action: "key", key: "ctrl+End" });
      await scratch.ok({ action: "type", text: TYPED });
      await scratch.ok({ action: "key", key: "ctrl+s" });
      const isSaved = async () => await readFile2(path, "utf8").catch(() => "") === TEXT + TYPED;
      await eventually(isSaved, "the saved file lacks what was typed");
    },
    async "Open dialog"(scratch) {
      const folder = scratch.runtime.toWindowsPath(await scratch.crowdedFolder("many", ".txt"));
      await scratch.ok({ action: "key", key: "ctrl+o" });
      await scratch.ok({ action: "wait", until: "element", target: "#fileName" });
      try {
        await scratch.ok({ action: "set_value", target: "#fileName", value: folder });
        await scratch.ok({ action: "key", key: "Return", expect: FIRST_FILE });
        const withExtension = await scratch.call({ action: "select", target: `${LAST_FILE}.txt` });
        if (!withExtension.ok) await scratch.ok({ action: "select", target: LAST_FILE });
        await scratch.ok({ action: "observe", target: "#fileName" }, LAST_FILE);
      } finally {
        await scratch.ok({ action: "click", target: "#cancel" });
      }
    }
  }
};

// src/diagnostics/doctor/self-test/apps/word.ts
var PARAGRAPHS = Array.from({ length: 2e3 }, (_, number) => `Paragraph ${number} of a report that goes on and on.`);
var ENDING = "This is the very end.";
var word = {
  names: ["Microsoft Word"],
  app: "winword.exe",
  prepare: (scratch) => scratch.write("rtf", `{\\rtf1\\ansi ${[...PARAGRAPHS, ENDING].join("\\par\n")}}`),
  steps: {
    async "find and read"(scratch) {
      const found = await scratch.ok({ action: "find", text: ENDING }, ENDING);
      const offset = Number(/^offset (\d+)/m.exec(found)?.[1]);
      ensure(offset > PARAGRAPHS.join("").length, "text was lost before the end of the document");
      await scratch.ok({ action: "read", offset }, `|${ENDING}`);
      return `to character ${offset}`;
    }
  }
};

// src/diagnostics/doctor/self-test/apps/index.ts
var TRIALS = { excel, word, notepad, explorer };
var DEADLINE_MS2 = 12e4;
var APP_NAMES = Object.keys(TRIALS);
function appChecks(apps, runtime, converse, policy, signal) {
  const scratches = [];
  function checksOf(name) {
    const trial = TRIALS[name];
    const opening = `${name}: open`;
    let opened;
    const open = async () => {
      const names = [...trial.names, trial.app ?? name];
      const subject = { id: name, label: name, names, title: trial.names.join(" ") };
      if (rulingOn(policy, subject).kind === "denied") throw new Skip("the config denies it");
      const scratch = await Scratch.create(converse(), runtime, signal);
      scratches.push(scratch);
      opened = { scratch, path: await trial.prepare(scratch) };
      await scratch.open(trial.app, opened.path);
    };
    const steps = { ...trial.steps, close: (scratch) => scratch.close() };
    return [
      { name: opening, deadlineMs: DEADLINE_MS2, run: open },
      ...Object.entries(steps).map(([step, run]) => ({
        name: `${name}: ${step}`,
        needs: [opening],
        ...step === "close" && { remedy: "close the document whose name starts with dsh-test, without saving it" },
        run() {
          ensure(opened, "no document is open");
          return run(opened.scratch, opened.path);
        }
      }))
    ];
  }
  return {
    checks: apps.flatMap(checksOf),
    // An app that still has its document open may keep the file from being deleted.
    removeAll: async () => void await Promise.allSettled(scratches.map((scratch) => scratch.remove()))
  };
}

// src/diagnostics/doctor/self-test/driver.ts
var Driver = class {
  constructor(fixture, conversation, signal) {
    this.fixture = fixture;
    this.conversation = conversation;
    this.signal = signal;
  }
  fixture;
  conversation;
  signal;
  async ok(call) {
    const answer = await this.conversation.call(call, { signal: this.signal });
    if (answer.code === "OCR_UNAVAILABLE") throw new Skip("needs OCR");
    ensure(answer.ok, `${call.action}: ${withoutScreenText(answer.text)}`);
    return answer;
  }
  async refuses(code, call) {
    const answer = await this.conversation.call(call, { signal: this.signal });
    ensure(answer.code === code, `${call.action} gave ${answer.code ?? "ok"} in place of ${code}`);
  }
  /** The call must make the condition true, in the window's own state. Returns the way that it acted. */
  async causes(call, condition) {
    ensure(!condition(await this.fixture.state()), `the effect of ${call.action} was there before it`);
    const { text } = await this.ok(call);
    const via = / via=(\w+) dispatch=/.exec(text)?.[1] ?? "";
    await this.until(condition, `${call.action} answered ok${via && ` via ${via}`}, but the window did not get it`);
    return via;
  }
  until(condition, otherwise) {
    return eventually(async () => condition(await this.fixture.state()), otherwise);
  }
  /** The answer must hold these texts, which the window is known to have. */
  async tells(call, ...texts) {
    const { text } = await this.ok(call);
    const missing = texts.find((wanted) => !text.includes(wanted));
    ensure(missing === void 0, `the answer to ${call.action} lacks ${missing}`);
  }
};
function logged(control, event, more = {}) {
  const wanted = Object.entries({ control, event, ...more });
  return ({ events }) => events.filter((entry) => wanted.every(([key, value]) => entry[key] === value)).length === 1;
}
function field(name, value) {
  return ({ fields }) => fields[name] === value;
}

// src/diagnostics/doctor/self-test/elements.ts
var set = (target, value) => ({ action: "set_value", target, value });
var elements = {
  click: (app) => app.causes({ action: "click", target: "Save", background: true }, logged("save", "click")),
  "click: disabled": (app) => app.refuses("DISABLED", { action: "click", target: "Archive" }),
  "set_value: text": (app) => app.causes(set("Customer", "Ada \u5F20"), field("customer", "Ada \u5F20")),
  "set_value: combo box": (app) => app.causes(set("Country", "Japan"), field("country", "Japan")),
  "set_value: number": (app) => app.causes(set("Quantity", "12"), field("quantity", 12)),
  "set_value: slider": (app) => app.causes(set("Volume", "7"), field("volume", 7)),
  "set_value: grid cell": (app) => app.causes(set("B2", "9.99"), ({ controls }) => controls.prices?.cells?.[1]?.[1] === "9.99"),
  toggle: (app) => app.causes({ action: "toggle", target: "Express" }, field("express", true)),
  "select: row": (app) => app.causes({ action: "select", target: "Washer" }, field("parts", "Washer")),
  "select: tab": (app) => app.causes({ action: "select", target: "Advanced" }, field("settings", "Advanced")),
  async "select: text"(app) {
    await app.fixture.send("setText", { control: "notes", text: "red fish, blue fish" });
    return app.causes(
      { action: "select", target: "Notes", text: "blue" },
      ({ controls }) => controls.notes?.selectedText === "blue"
    );
  },
  async "expand, collapse"(app) {
    await app.causes({ action: "expand", target: "Inbox" }, logged("folders", "expand"));
    return app.causes({ action: "collapse", target: "Inbox" }, logged("folders", "collapse"));
  },
  focus: (app) => app.causes({ action: "focus", target: "Order number" }, ({ focused }) => focused === "orderNumber"),
  scroll: (app) => app.causes(
    { action: "scroll", target: "Parts", direction: "down" },
    ({ controls }) => (controls.parts?.topIndex ?? 0) > 2
  ),
  menu: (app) => app.causes({ action: "menu", target: "File > Recent > Two" }, logged("two", "click")),
  batch: (app) => app.causes(
    { action: "batch", steps: [set("Customer", "Edsger"), { action: "click", target: "Large" }] },
    ({ fields }) => fields.customer === "Edsger" && fields.size === "Large"
  ),
  async routine(app) {
    const routine = { action: "routine", name: "Self-test" };
    await app.ok({ ...routine, op: "save", window_id: app.fixture.hwnd, steps: [set("Customer", "Barbara")] });
    return app.causes({ ...routine, op: "run" }, field("customer", "Barbara"));
  },
  async stop(app) {
    const save = { action: "click", target: "Save" };
    await app.ok({ action: "stop" });
    await app.refuses("STOPPED", save);
    ensure((await app.fixture.state()).events.length === 0, "the window got a click after the stop");
    await app.ok({ action: "stop", resume: true });
    await app.causes(save, logged("save", "click"));
  }
};

// src/diagnostics/doctor/self-test/input.ts
var PLAIN_TEXT_FORMATS = /* @__PURE__ */ new Set(["Text", "UnicodeText", "OEMText", "Locale", "System.String"]);
async function enter(app, action, text) {
  await app.fixture.send("setText", { control: "notes", text: "" });
  return app.causes(
    { action, target: "Notes", text },
    ({ controls }) => controls.notes?.text === text.replaceAll("\n", "\r\n")
  );
}
var input = {
  async "click: point"(app) {
    const { x = 0, y = 0 } = (await app.fixture.state()).controls.canvas?.bounds ?? {};
    return app.causes(
      { action: "click", x: x + 37, y: y + 51, space: "screen", button: "right" },
      logged("canvas", "mouseDown", { x: 37, y: 51, button: "right" })
    );
  },
  "click: double": (app) => app.causes({ action: "click", target: "Canvas", click_count: 2 }, logged("canvas", "doubleClick")),
  async hover(app) {
    await app.ok({ action: "hover", target: "Canvas" });
    await app.fixture.send("clearLog");
    return app.causes({ action: "hover", target: "Save" }, logged("save", "tooltip"));
  },
  drag: (app) => app.causes({ action: "drag", target: "Drag source", to_target: "Drop target" }, logged("dropTarget", "drop")),
  "scroll: wheel": (app) => app.causes(
    { action: "scroll", target: "Canvas", direction: "down", notches: 1 },
    logged("canvas", "wheel", { delta: -120 })
  ),
  type: (app) => enter(app, "type", "Caf\xE9 \u4F60\u597D \u{1F600}\nThe end"),
  async key(app) {
    await app.causes({ action: "key", key: "ctrl+k" }, ({ events }) => events.some(({ value }) => value === "ctrl+k"));
    await app.until(({ modifiersDown }) => modifiersDown.length === 0, "a key was left down");
  },
  async clipboard(app) {
    const { text = "", formats } = await app.fixture.send("clipboard", {});
    if (!formats.every((format) => PLAIN_TEXT_FORMATS.has(format)))
      throw new Skip("the clipboard holds more than plain text, which could not be given back");
    try {
      await app.ok({ action: "clipboard", text: app.fixture.title });
      await eventually(
        async () => (await app.fixture.send("clipboard", {})).text === app.fixture.title,
        "the text did not reach the clipboard"
      );
      await app.fixture.send("clipboard", { text: "copied in the test window" });
      await app.tells({ action: "clipboard" }, "copied in the test window");
    } finally {
      await app.fixture.send("clipboard", { text });
    }
  },
  // After `clipboard`, since what a paste gives back is marked to stay out of the history, and so is not plain text.
  async paste(app) {
    const before = await app.fixture.send("clipboard", {});
    await enter(app, "paste", "a	b\n\u6C49\u5B57");
    const after = await app.fixture.send("clipboard", {});
    ensure((after.text ?? "") === (before.text ?? ""), "the clipboard was not given back");
  }
};

// src/diagnostics/doctor/self-test/pages.ts
var click = (target) => ({ action: "click", target });
var dialogs = {
  async "dialog: message box"(app) {
    await app.tells(click("Ask"), "+ dialog", "Do you want to continue?");
    return app.causes(click("#7"), logged("question", "answer", { value: "No" }));
  },
  async "dialog: modal form"(app) {
    await app.causes(click("Edit details"), ({ windows: windows2 }) => windows2.length === 2);
    await app.refuses("MODAL_BLOCKED", { ...click("Nothing"), window_id: app.fixture.hwnd });
    await app.causes({ action: "set_value", target: "Reason", value: "Because" }, field("reason", "Because"));
    return app.causes(click("OK"), ({ windows: windows2 }) => windows2.length === 1);
  },
  "set_value: date": (app) => app.causes({ action: "set_value", target: "Due", value: "2025-03-04" }, field("due", "2025-03-04")),
  async wait(app) {
    const late = { action: "wait", until: "text", text: "Very slow done" };
    await app.refuses("EXPECTATION_FAILED", { ...late, timeout_ms: 0 });
    await app.ok(click("Very slow"));
    await app.ok(late);
    ensure((await app.fixture.state()).status === late.text, "the wait ended before the text was there");
  }
};
var longLists = {
  "long list: click": (app) => app.causes(click("Long list > Item 900"), field("longList", "Item 900")),
  "long list: read": (app) => app.tells({ action: "read", target: "Virtual", offset: 998 }, "Entry 999", "Entry 1000"),
  "long list: row button": (app) => app.causes(click("Stock > 1042 > Delete"), logged("stock", "delete", { value: "1042" })),
  "long document: read": (app) => app.tells({ action: "read", target: "Document", offset: 48800 }, "Line 5000")
};
var drawn = {
  async "drawn: read"(app) {
    await app.fixture.send("drawStatus", { text: "Level complete" });
    await app.tells({ action: "read", ocr: true }, "Level complete");
  },
  async "drawn: click"(app) {
    await app.ok({ action: "read", ocr: true });
    return app.causes(click("Options"), logged("options", "click"));
  }
};

// src/diagnostics/doctor/self-test/reading.ts
var reading = {
  apps: (app) => app.tells({ action: "apps" }, `pid ${app.fixture.pid} `),
  windows: (app) => app.tells({ action: "windows", pid: app.fixture.pid }, `${app.fixture.hwnd} "${app.fixture.title}"`),
  async status(app) {
    const { cursor } = await app.fixture.state();
    await app.tells({ action: "status" }, `cursor ${cursor.x},${cursor.y}`);
  },
  async observe(app) {
    await app.fixture.send("setText", { control: "customer", text: "Grace" });
    await app.tells({ action: "observe" }, 'edit "Customer" value="Grace"', 'button "Archive" disabled');
  },
  async "observe: no password"(app) {
    await app.fixture.send("setText", { control: "password", text: "hunter2" });
    const { text } = await app.ok({ action: "observe", full: true });
    ensure(text.includes('edit "Password"'), "the password field was not seen");
    ensure(!text.includes("hunter2"), "a password was shown");
  },
  async read(app) {
    const rows = (await app.fixture.state()).controls.prices?.cells ?? [];
    ensure(rows.length > 0, "the test window has no grid");
    await app.tells({ action: "read", target: "Prices" }, ...rows.map((cells) => cells.join("	")));
  },
  find: (app) => app.tells({ action: "find", text: "Part 40" }, "1 match", '"Parts"'),
  async screenshot(app) {
    const region = markerRegion(await app.fixture.state(), "blue");
    const { image } = await app.ok({ action: "screenshot", region, space: "screen", format: "png" });
    ensure(image && showsMarker(image.data, "blue"), "the picture does not show the blue marker");
  }
};

// src/diagnostics/doctor/self-test/windows.ts
var operate = (app, op) => ({ action: "window", window_id: app.fixture.hwnd, op });
var isOpen = async ({ fixture }, window) => (await fixture.send("desktop")).windows.some(({ hwnd }) => hwnd === window);
var windows = {
  async "window: states"(app) {
    await app.causes(operate(app, "maximize"), ({ windowState }) => windowState === "maximized");
    await app.causes(operate(app, "restore"), ({ windowState }) => windowState === "normal");
    await app.causes(operate(app, "minimize"), ({ windowState }) => windowState === "minimized");
    await app.causes(
      operate(app, "activate"),
      ({ windowState, foreground }) => windowState === "normal" && foreground === app.fixture.hwnd
    );
  },
  async "window: move"(app) {
    const { bounds } = await app.fixture.state();
    const region = { ...bounds, x: bounds.x + 100 };
    await app.causes({ ...operate(app, "move"), region }, (state) => Math.abs(state.bounds.x - region.x) < 30);
  },
  async "window: close"(app) {
    await app.causes({ action: "click", target: "Open second" }, (state) => state.windows.length === 2);
    const second = (await app.fixture.state()).controls.second?.hwnd;
    await app.causes(
      { ...operate(app, "close"), window_id: second ?? app.fixture.hwnd },
      (state) => state.windows.length === 1
    );
  },
  async "launch: hidden window"(app) {
    await app.fixture.send("hide");
    return app.causes({ action: "launch", app: app.fixture.title }, ({ windowState }) => windowState === "normal");
  },
  // The About Windows box is on every PC, and holds none of the user's work.
  async "launch: installed app"(app) {
    const before = (await app.fixture.send("desktop")).windows;
    const { text } = await app.ok({ action: "launch", app: "winver" });
    const window = Number(/^(?:window|dialog) (\d+) .* winver\.exe /im.exec(text)?.[1]);
    ensure(
      !before.some(({ hwnd }) => hwnd === window) && await isOpen(app, window),
      "no new window of winver was reported"
    );
    await app.fixture.send("closeWindow", { window });
    await eventually(async () => !await isOpen(app, window), "winver stayed open");
  }
};

// src/diagnostics/doctor/self-test/index.ts
var PAGES = [
  [{ page: "main" }, { ...reading, ...elements, ...input }],
  [{ page: "dynamic" }, { ...dialogs, ...windows }],
  [{ page: "lists", rows: 1e3 }, longLists],
  [{ page: "drawn" }, drawn]
];
function selfTestConfig(config, subject) {
  const denyApps = subject === "apps" ? config.denyApps : [];
  return { ...config, readOnly: false, denyApps, requireApprovalFor: [], visionModels: [], rememberTargets: false };
}
function selfTestChecks(runtime, converse, signal) {
  let spare;
  async function take(options) {
    const last = spare;
    spare = void 0;
    if (last?.options === options) return last.driver;
    await last?.driver.fixture.close();
    return new Driver(await openFixture(runtime, options), converse(), signal);
  }
  return PAGES.flatMap(
    ([options, scenarios]) => Object.entries(scenarios).map(([name, scenario]) => ({
      name,
      async run() {
        const driver = await take(options);
        try {
          await driver.fixture.send("clearLog");
          await driver.ok({ action: "observe", window_id: driver.fixture.hwnd });
          const detail = await scenario(driver);
          spare = { driver, options };
          return detail;
        } catch (error) {
          await driver.fixture.close();
          throw error;
        }
      }
    }))
  );
}

// src/diagnostics/doctor/index.ts
function withStoredSettings(configCheck, dataDir) {
  const stored = new SettingsFile(dataDir).read();
  if (!("cause" in stored)) return configCheck;
  return {
    name: configCheck.name,
    remedy: "open DSH's Settings > Computer use, or correct that file",
    run: () => Promise.reject(new Error(`${stored.path}: ${stored.cause}`))
  };
}
async function examine({
  config,
  configFile,
  configCheck,
  selfTest,
  anonymous = selfTest,
  dataDir = defaultDataDir(),
  apps = []
}, onResult, signal) {
  const runtime = createRuntime({ ...config, dataDir });
  const helper = new HelperClient(runtime, config);
  const scratch = selfTest ? await mkdtemp3(join4(tmpdir2(), "dsh-self-test-")) : void 0;
  const computer = createComputer({ config: selfTestConfig(config, "test window"), runtime, dataDir: scratch });
  const forApps = createComputer({ config: selfTestConfig(config, "apps"), runtime, dataDir });
  const inApps = appChecks(apps, runtime, () => forApps.conversation(), config, signal);
  const ask = (method, args) => helper.request(method, args, { signal });
  const wsl = wslInUse(config);
  const patient = { config, dataDir, runtime, ask, wsl };
  const integrity = wsl ? integrityCheckUnder(wsl) : integrityCheck;
  const capabilities = capabilityChecks(patient, selfTest);
  const personal = personalTexts({
    "data folder": dataDir,
    config: configFile,
    helperPath: config.helperPath,
    tesseractPath: config.tesseractPath
  });
  const results = [];
  async function report(checks) {
    for await (const result of runChecks(checks, signal)) {
      results.push(result);
      await onResult(anonymous ? anonymised(result, personal) : result);
    }
  }
  const endBuild = () => void runtime.dispose().catch(() => {
  });
  signal.addEventListener("abort", endBuild);
  try {
    await report([
      withStoredSettings(configCheck, dataDir),
      ...installationChecks(patient),
      integrity,
      ...capabilities.checks
    ]);
    signal.removeEventListener("abort", endBuild);
    await Promise.all([capabilities.close(), helper.dispose()]);
    if (selfTest) {
      const ready = results.some(({ name, outcome }) => name === TEST_WINDOW && outcome === "pass");
      const checks = [...selfTestChecks(runtime, () => computer.conversation(), signal), ...inApps.checks];
      await report(ready ? checks : checks.map((check) => ({ ...check, needs: [TEST_WINDOW] })));
    }
    return results;
  } finally {
    await Promise.all([helper.dispose(), computer.dispose(), forApps.dispose(), inApps.removeAll()]);
    await runtime.dispose();
    if (scratch) await rm3(scratch, { recursive: true, force: true });
  }
}

// src/diagnostics/doctor/report.ts
import { readFileSync } from "node:fs";
import { release, type } from "node:os";
import { join as join5 } from "node:path";
var NAME_WIDTH = 28;
var INDENT = " ".repeat(6);
function heading() {
  const { version } = JSON.parse(readFileSync(join5(packageRoot(), "package.json"), "utf8"));
  return `dsh-computer ${version}, Node ${process.versions.node}, ${type()} ${release()} ${process.arch}
`;
}
function row({ name, outcome, ms, detail, remedy }) {
  const label = outcome === "fail" ? "FAIL" : outcome;
  const first = `${label}  ${name.padEnd(NAME_WIDTH)}${`${ms}`.padStart(6)} ms  ${detail}`.trimEnd();
  return [...first.split("\n"), ...remedy ? [`Remedy: ${remedy}`] : []].join(`
${INDENT}`);
}
function summary(results) {
  const count = (wanted) => results.filter(({ outcome }) => outcome === wanted).length;
  const seconds = Math.round(results.reduce((sum, { ms }) => sum + ms, 0) / 1e3);
  return `
${count("pass")} passed, ${count("fail")} failed, ${count("skip")} skipped, in ${seconds} s`;
}

export {
  openFixture,
  findCompiler,
  APP_NAMES,
  examine,
  heading,
  row,
  summary
};
