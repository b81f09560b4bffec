// Generated from src/ by "npm run build". Do not edit.
import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  LANGUAGES,
  MAX_PICTURE_SIDE,
  RoutineStore,
  Settings,
  USUAL_PICTURE_PIXELS,
  _enum,
  announcement,
  appsOf,
  array,
  boolean,
  changeSchema,
  cited,
  columnsOf,
  configSchema,
  configShape,
  createComputer,
  defaultDataDir,
  failure,
  isInterpreter,
  isRecord,
  isWider,
  literal,
  modesUpTo,
  nameOf,
  object,
  parseStep,
  prettifyError,
  record,
  rulingOn,
  skill,
  stepSentence,
  stopConfig,
  stopKeys,
  strictObject,
  string,
  systemLanguage,
  toolDescription,
  toolParameters,
  toolsFor,
  translator,
  unknown,
  unquoted,
  useOf
} from "./settings-spelling.chunk.js";
import "./view-numbers.chunk.js";
import {
  nearest,
  oneLine,
  startOf
} from "./core-tables-table.chunk.js";
import "./runtime.chunk.js";

// src/hosts/dsh/services.ts
var PLUGIN_NAME = "dsh-computer";
function describeError(error) {
  return error instanceof Error ? error.message : String(error);
}
function warn(ctx, message) {
  ctx.logger(PLUGIN_NAME).warn("%s", message);
  console.warn(`${PLUGIN_NAME}: ${message}`);
}
function withService(ctx, service, setUp) {
  ctx.inject([service], (child) => {
    try {
      setUp(child);
    } catch (error) {
      warn(ctx, `could not register with ${service}: ${describeError(error)}`);
    }
  });
}

// src/hosts/dsh/browser-offer.ts
var BrowserOffer = class {
  /** The tool's name is added to `toolNames`, and stays there for the cards of its earlier calls. */
  constructor(ctx, settings, toolNames, define) {
    this.ctx = ctx;
    this.settings = settings;
    this.toolNames = toolNames;
    this.define = define;
  }
  ctx;
  settings;
  toolNames;
  define;
  /** `refused` means that another plugin has the tool's name. */
  state = "off";
  withdraw;
  start() {
    this.ctx.effect(() => this.settings.onChange(() => this.follow()));
    this.follow();
  }
  follow() {
    const [, tool] = toolsFor(this.settings.config);
    if (tool === void 0) {
      if (this.state === "offered") this.withdraw?.();
      this.state = "off";
    } else if (this.state === "off") this.offer(tool);
  }
  offer(tool) {
    try {
      this.state = "offered";
      this.withdraw = this.ctx.tools.register(this.define(tool));
      if (!this.toolNames.includes(tool.name)) this.toolNames.push(tool.name);
    } catch (error) {
      this.state = "refused";
      warn(
        this.ctx,
        `no browser tool: ${describeError(error)}. If its name is taken, set browserToolName in the config.`
      );
    }
  }
};

// src/hosts/dsh/code-mode.ts
var STOCK_ALLOWANCE = { defaultMs: 12e4, maxMs: 6e5 };
var ANSWER_MS = 1e4;
var programs = /* @__PURE__ */ new Map();
function watchPrograms(ctx) {
  ctx.on("tools/execute", async ({ name: name2, token, arguments: args }, next) => {
    const limitMs = name2 === "run_code" ? limitOf(ctx, Object(args).timeoutMs) : void 0;
    if (limitMs === void 0) return next();
    programs.set(token, { started: performance.now(), limitMs });
    try {
      return await next();
    } finally {
      programs.delete(token);
    }
  });
}
function timeLimitOf({ parent }) {
  const program = parent && programs.get(parent);
  if (!program) return void 0;
  const wholeMs = program.limitMs - Math.min(ANSWER_MS, program.limitMs / 5);
  return { wholeMs, leftMs: program.started + wholeMs - performance.now() };
}
function limitOf(ctx, asked) {
  const fixed = Object(ctx.get("codeRuntime")).config?.maxWallMs;
  const runtime = ctx.get("ptcRuntime");
  if (runtime === void 0 && typeof fixed === "number") return fixed;
  const allowance = runtime === void 0 ? STOCK_ALLOWANCE : runtime.timeout;
  return allowance && Math.min(typeof asked === "number" ? asked : allowance.defaultMs, allowance.maxMs);
}

// src/hosts/dsh/consent-endpoints.ts
var picking = strictObject({ key: string() });
function consentEndpoints({ consents, userControls }, page, lists) {
  const t = (label, blanks) => translator(page.language)(label, blanks);
  const problem = () => {
    const found = consents.grants.read().problem;
    return found && t(found.label, found.values);
  };
  const pick = (key, fits) => {
    const line = consents.list().find((each) => each.key === key && fits(each));
    if (!line) throw new Error(t("accessGone"));
    return line;
  };
  const overruling = ({ kind, names = [], likelyNames }) => {
    const ruling = rulingOn(lists, { names, likelyNames }).kind;
    return ruling === "ask" || kind === "browser" ? void 0 : ruling;
  };
  const confirm = (label, { subject }, signal) => {
    const place = subject.place ? `
${oneLine(subject.place)}` : "";
    const question = t(label, { subject: nameOf(subject, t), purpose: useOf(subject)(t), place });
    return userControls.confirm(question, page.language, signal);
  };
  return {
    access: {
      schema: strictObject({}),
      answer: async () => ({
        problem: problem(),
        lines: consents.list().map(({ key, state, subject, grant, calls }) => ({
          ...{ key, state, calls },
          name: nameOf(subject, t),
          place: subject.place,
          overruled: overruling(subject),
          canLast: grant !== void 0
        }))
      })
    },
    allowForGood: {
      schema: picking,
      async answer({ key }, signal) {
        const line = pick(key, ({ grant }) => grant !== void 0);
        if (problem()) throw new Error(problem());
        const done = await confirm("accessAskForGood", line, signal);
        if (done && line.grant) await consents.allowForGood(line.grant);
        return { done };
      }
    },
    undoReject: {
      schema: picking,
      async answer({ key }, signal) {
        const line = pick(key, ({ state }) => state === "rejected");
        const done = await confirm("accessAskToUndo", line, signal);
        if (done) consents.undoReject(line.subject.id);
        return { done };
      }
    },
    takeBack: {
      schema: picking,
      async answer({ key }) {
        await consents.takeBack(pick(key, ({ state }) => state === "allowed" || state === "granted").subject.id);
        return { done: true };
      }
    }
  };
}

// src/hosts/dsh/credentials.ts
var CREDENTIAL_NAME = /^[A-Za-z_]\w*$/;
function credentialsOf(ctx) {
  return async (name2) => CREDENTIAL_NAME.test(name2) ? (await ctx.get("credentials")?.resolve(name2))?.value : void 0;
}

// src/hosts/dsh/images.ts
function modelOf({ agent }) {
  const { provider, model } = agent?.session.requestHeader()?.config ?? agent?.options ?? {};
  return provider === void 0 || model === void 0 ? void 0 : { provider, model };
}
async function modelAcceptsImages(ctx, exec) {
  try {
    const route = modelOf(exec);
    const info = route && await ctx.get("llm")?.resolveModelInfo(route.provider, route.model, exec.signal);
    return info?.inputModalities?.includes("image") ?? false;
  } catch {
    return false;
  }
}
async function storeAnswer(ctx, { text, image }) {
  if (image === void 0) return { text };
  try {
    const store = ctx.get("attachments");
    if (store === void 0) throw new Error("this profile has no attachment store");
    const reference = await store.saveImage({ data: image.data, mediaType: image.mediaType, name: "screenshot" });
    return { text, image: JSON.parse(JSON.stringify(reference)) };
  } catch (error) {
    return { text: `${text}
The picture could not be attached (${describeError(error)}). Work from the text.` };
  }
}

// src/hosts/dsh/picture-limits.ts
var MOST_PIXELS = 16e5;
var WIDTH_STEP = 40;
function pictureLimitsFor(ctx, exec) {
  const store = ctx.get("attachments");
  const { maxPixels = Infinity, maxDimension = Infinity } = store?.normalizationPolicy ?? {};
  const storedPixels = Math.min(maxPixels, store?.imageLimits.maxImagePixels ?? Infinity);
  const maxSide = Math.min(MAX_PICTURE_SIDE, maxDimension, store?.imageLimits.maxImageDimension ?? Infinity);
  const sentPixels = pixelsSentUnchanged(ctx, exec);
  if (sentPixels === void 0 && storedPixels >= USUAL_PICTURE_PIXELS) return { maxSide };
  return { maxSide, maxPixels: Math.min(storedPixels, sentPixels ?? Infinity) };
}
function pixelsSentUnchanged(ctx, exec) {
  try {
    const route = modelOf(exec);
    const pricing = route && ctx.get("llm")?.imageRequestPricing?.(route.provider, route.model);
    if (!pricing) return void 0;
    const pixelsSent = (width, height) => {
      const [price] = pricing.priceImages([sampleImage(width, height)]);
      const [, sentWidth, sentHeight] = /request preview (\d+)x(\d+)px/.exec(price?.text ?? "") ?? [];
      return Number(sentWidth) * Number(sentHeight);
    };
    if (!(pixelsSent(MAX_PICTURE_SIDE, MAX_PICTURE_SIDE) < MAX_PICTURE_SIDE ** 2)) return void 0;
    let limit = MOST_PIXELS;
    for (let width = MOST_PIXELS / MAX_PICTURE_SIDE; width <= MAX_PICTURE_SIDE; width += WIDTH_STEP) {
      const height = Math.floor(MOST_PIXELS / width);
      const sent = pixelsSent(width, height);
      if (sent !== width * height) limit = Math.min(limit, sent);
    }
    return limit > 0 ? limit : void 0;
  } catch {
    return void 0;
  }
}
function sampleImage(width, height) {
  const attachment = { attachmentId: `sha256:${"0".repeat(64)}`, mediaType: "image/png", bytes: 1, width, height };
  return { ...attachment, type: "image", attachment };
}

// src/hosts/dsh/host-context.ts
function withHostContext(conversation, page) {
  const complete = (context) => ({ language: page.language, ...context });
  return {
    call: (args, context) => conversation.call(args, complete(context)),
    browse: (args, context) => conversation.browse(args, complete(context))
  };
}
function servicesFor(ctx, exec) {
  return { credentials: credentialsOf(ctx), pictureLimits: pictureLimitsFor(ctx, exec), timeLimit: timeLimitOf(exec) };
}

// src/hosts/dsh/other-providers.ts
var JOBS = { computerUse: "computer use", browserUse: "browser use" };
function reportOtherProviders(ctx, page, offersBrowser) {
  const find = () => ["computerUse", "browserUse"].flatMap((slot) => {
    const name2 = ctx.get(slot)?.providerName;
    return name2 === void 0 || slot === "browserUse" && !offersBrowser() ? [] : { slot, name: name2 };
  });
  page.serve({
    otherProviders: { schema: strictObject({}), answer: async () => ({ providers: find() }) }
  });
  const warned = /* @__PURE__ */ new Set();
  const warnOnce = () => {
    for (const { slot, name: name2 } of find()) {
      const warning2 = `"${name2}" also provides ${JOBS[slot]}, and the approvals, lists and stop key of this plugin do not hold for it. Turn one of the two off.`;
      if (!warned.has(warning2)) warn(ctx, warning2);
      warned.add(warning2);
    }
  };
  ctx.on("tools/change", warnOnce);
  warnOnce();
}

// src/hosts/dsh/page-transport.ts
import { isIPv4 } from "node:net";

// src/hosts/dsh/web/contract.ts
var OWN_CHANNEL = "/dsh-computer";
var SHARED_CHANNEL = "/api";
var ROUTE_PREFIX = "dsh-computer/";

// src/hosts/dsh/page-transport.ts
var ROUTE_PATH = `${SHARED_CHANNEL}/${ROUTE_PREFIX}`;
var envelope = object({
  type: literal("client-request"),
  rpcId: string(),
  method: string(),
  payload: unknown().optional()
});
function openTransport(ctx, answer) {
  const routes = ctx.connection.fetch;
  return routes === void 0 ? openChannel(ctx, answer) : openRoutes(ctx, routes, answer);
}
function openChannel(ctx, answer) {
  withService(ctx, "webServer", (web) => web.connection.rpc.handle(OWN_CHANNEL, answer, { authority: "loopback" }));
  return { add() {
  } };
}
function openRoutes(ctx, routes, answer) {
  ctx.on("connection/request", async (request, response, next) => {
    const isOurs = new URL(request.url ?? "", "http://localhost").pathname.startsWith(ROUTE_PATH);
    if (!isOurs || isLoopback(request.socket.remoteAddress ?? "")) return next();
    response.writeHead(403).end("forbidden");
  });
  return {
    add(endpoint) {
      const fetch = (request) => respond(request, endpoint, answer);
      routes.register({ path: ROUTE_PATH + endpoint, methods: ["POST"], requestBody: "buffered", fetch });
    }
  };
}
async function respond(request, endpoint, answer) {
  if (!comesFromOwnPage(request)) return new Response("forbidden", { status: 403 });
  if (!/^application\/json\s*(;|$)/i.test(request.headers.get("content-type") ?? ""))
    return new Response("the body must be application/json", { status: 415 });
  const message = envelope.safeParse(await request.json().catch(() => void 0)).data;
  if (message?.method !== ROUTE_PREFIX + endpoint)
    return new Response(`the body must be a client-request for ${ROUTE_PREFIX}${endpoint}`, { status: 400 });
  const result = await answer(endpoint, message.payload, request.signal);
  return Response.json({ type: "server-response", rpcId: message.rpcId, result });
}
function comesFromOwnPage({ url, headers }) {
  const [host, origin] = [headers.get("host"), headers.get("origin")];
  if (headers.get("sec-fetch-site") === "cross-site") return false;
  if (host === null) return url.startsWith("dsh-app://app/") && (origin === null || origin === "dsh-app://app");
  const asked = parseUrl(`http://${host}`);
  return asked !== void 0 && isLoopback(asked.hostname) && (origin === null || parseUrl(origin)?.host === asked.host);
}
function parseUrl(text) {
  return URL.canParse(text) ? new URL(text) : void 0;
}
function isLoopback(host) {
  const address = host.replace(/^::ffff:/, "");
  return ["localhost", "[::1]", "::1"].includes(address) || isIPv4(address) && address.startsWith("127.");
}

// src/hosts/dsh/page.ts
var Page = class {
  handlers = /* @__PURE__ */ new Map();
  transport;
  spoken;
  constructor(ctx) {
    this.serve({
      language: {
        schema: strictObject({ language: _enum(LANGUAGES) }),
        answer: async ({ language }) => {
          this.spoken = language;
          return {};
        }
      }
    });
    withService(ctx, "connection", (child) => {
      const transport = openTransport(child, (...request) => this.answer(...request));
      child.effect(() => {
        this.transport = transport;
        return () => {
          this.transport = void 0;
        };
      });
      for (const endpoint of this.handlers.keys()) transport.add(endpoint);
    });
  }
  /** That of the page which spoke last, or the system's until one has. */
  get language() {
    return this.spoken ?? systemLanguage();
  }
  t = (label, blanks) => translator(this.language)(label, blanks);
  /** Answers these endpoints from now on, in place of whatever answered them before. */
  serve(handlers) {
    for (const [endpoint, handler] of Object.entries(handlers)) {
      if (!this.handlers.has(endpoint)) this.transport?.add(endpoint);
      this.handlers.set(endpoint, handler);
    }
  }
  async answer(endpoint, payload, signal) {
    const handler = this.handlers.get(endpoint);
    if (handler === void 0) return badRequest(`there is no endpoint ${JSON.stringify(endpoint)}`);
    const parsed = handler.schema.safeParse(payload);
    if (!parsed.success) return badRequest(prettifyError(parsed.error));
    try {
      return { ok: true, value: await handler.answer(parsed.data, signal) };
    } catch (error) {
      return { ok: false, error: { code: "internal", message: describeError(error), details: {} } };
    }
  }
};
function badRequest(message) {
  return { ok: false, error: { code: "bad-request", message, details: { issues: [] } } };
}

// src/hosts/dsh/page-endpoints.ts
var LONGEST_WAIT_MS = 5e4;
var nothing = strictObject({});
var status = strictObject({
  clipboardImage: boolean(),
  takenImage: literal(true).optional(),
  stopped: boolean()
});
function pageEndpoints(ctx, controls, toolNames, runs) {
  return {
    tools: { schema: nothing, answer: async () => ({ names: toolNames }) },
    model: {
      schema: strictObject({ provider: string(), model: string() }),
      answer: async (choice, signal) => ({ limits: await imageLimits(ctx, choice, signal) })
    },
    status: {
      schema: strictObject({ known: status.optional(), wake: boolean().optional() }),
      answer: ({ known, wake }, signal) => known ? nextStatus(controls, known, signal) : controls.status({ wake })
    },
    progress: {
      schema: strictObject({ callId: string() }),
      answer: async ({ callId }) => ({ rows: runs.get(callId) })
    },
    snip: { schema: nothing, answer: (_, signal) => controls.snip(signal) },
    clipboardImage: {
      schema: nothing,
      answer: async (_, signal) => ({ base64: await controls.takeClipboardImage(signal) })
    },
    stop: { schema: nothing, answer: () => controls.stop().then(() => ({})) },
    resume: { schema: nothing, answer: () => controls.resume().then(() => ({})) }
  };
}
async function imageLimits(ctx, choice, signal) {
  const info = await ctx.get("llm")?.resolveModelInfo(choice.provider, choice.model, signal);
  return info?.inputModalities?.includes("image") ? ctx.get("attachments")?.imageLimits : void 0;
}
function nextStatus(controls, known, signal) {
  return new Promise((resolve) => {
    const finish = (result) => {
      stopListening();
      clearTimeout(timer);
      signal.removeEventListener("abort", giveUp);
      resolve(result);
    };
    const giveUp = () => finish(known);
    const look = async () => {
      const now = await controls.status();
      if (status.keyof().options.some((field) => now[field] !== known[field])) finish(now);
    };
    const stopListening = controls.onChange(look);
    const timer = setTimeout(giveUp, LONGEST_WAIT_MS).unref();
    signal.addEventListener("abort", giveUp);
    void look();
  });
}

// src/hosts/dsh/settings/config.ts
var EXPECTED = {
  boolean: "configNeedsSwitch",
  number: "configNeedsNumber",
  int: "configNeedsNumber",
  string: "configNeedsText",
  object: "configNeedsFields",
  record: "configNeedsFields"
};
var RULES = /* @__PURE__ */ new Map([
  ["stopKey", "configKeysUnfit"],
  ["resumeKey", "configKeysUnfit"],
  ["toolName", "configNeedsToolName"],
  ["browserToolName", "configNeedsToolName"]
]);
function readRowConfig(input) {
  const parsed = configSchema.safeParse(input);
  const usable = Object.entries(Object(input)).filter(
    ([key, value]) => configSchema.safeParse({ [key]: value }).success
  );
  const config = parsed.data ?? configSchema.safeParse(Object.fromEntries(usable)).data ?? configSchema.parse({});
  const leeway = { widestBrowser: "browser" in Object(input) ? config.browser : "user" };
  if (parsed.success) return { config, leeway, problems: [] };
  const { issues } = parsed.error;
  const causes = issues.map(({ path, message }) => path.length > 0 ? `${path.join(".")}: ${message}` : message);
  return { config, leeway, problems: issues.flatMap(sentencesOf), cause: causes.join("; ") };
}
function sentencesOf(issue) {
  const key = issue.path.filter((part) => typeof part === "string").join(".") || "config";
  const rule = RULES.get(key);
  if (rule) return [{ label: rule, blanks: { key } }];
  switch (issue.code) {
    case "unrecognized_keys":
      return issue.keys.map((unknown2) => {
        const [meant] = issue.path.length === 0 ? nearest(Object.keys(configShape), unknown2, (name2) => name2) : [];
        return meant ? { label: "configKeyMisspelt", blanks: { key: unknown2, meant } } : { label: "configKeyUnknown", blanks: { key: [...issue.path, unknown2].join(".") } };
      });
    case "invalid_value":
      return [{ label: "configNeedsChoice", blanks: { key, choices: issue.values.join(", ") } }];
    case "too_small":
    case "too_big":
      if (issue.origin !== "number") break;
      return issue.code === "too_small" ? [{ label: "configTooSmall", blanks: { key, limit: `${issue.minimum}` } }] : [{ label: "configTooLarge", blanks: { key, limit: `${issue.maximum}` } }];
  }
  const label = issue.code === "invalid_type" ? EXPECTED[issue.expected] : void 0;
  return [{ label: label ?? "configInvalid", blanks: { key, reason: issue.message } }];
}

// src/hosts/dsh/web/settings/labels.ts
var BROWSER_MODES = {
  off: "modeOff",
  isolated: "modeIsolated",
  ask: "modeAsk",
  user: "modeUser"
};
var SPECIAL_ENTRIES = /* @__PURE__ */ new Map([
  ["*", "entryAll"],
  ["screen", "entryScreen"],
  ["clipboard", "entryClipboard"]
]);
function appLabel(entry, apps, t) {
  const special = SPECIAL_ENTRIES.get(entry.toLowerCase());
  if (special) return t(special);
  const name2 = apps.find((app) => app.entry.toLowerCase() === entry.toLowerCase())?.name;
  return name2 && name2 !== entry ? `${name2} (${entry})` : entry;
}
function keyCaps(chord) {
  return chord.replace(/\s*\+\s*/g, "+").replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

// src/hosts/dsh/settings/confirm.ts
var DECLINED = { refusal: { label: "settingsDeclined" } };
var OVERTAKEN = { refusal: { label: "settingsOvertaken" } };

// src/hosts/dsh/settings/access-endpoints.ts
var DECISIONS = {
  saved: {},
  declined: DECLINED,
  overtaken: OVERTAKEN,
  damaged: { refusal: { label: "settingsNotSaved" } }
};
var nothing2 = strictObject({});
function accessEndpoints({
  settings,
  problems,
  listApps,
  confirm,
  t
}) {
  let knownApps = [];
  return {
    settings: { schema: nothing2, answer: async () => viewOf(settings, problems()) },
    changeSetting: {
      schema: changeSchema,
      async answer(change, signal) {
        const refusal = refusalOf(change, settings);
        if (refusal) return { refusal };
        const outcome = await settings.change(
          change,
          (widenings) => confirm(widenings.map((widening) => questionOf(widening, knownApps, t)).join("\n\n"), signal)
        );
        return DECISIONS[outcome];
      }
    },
    setSettingsAside: {
      schema: nothing2,
      answer: async (_, signal) => DECISIONS[await settings.setAside(() => confirm(t("askSetAside"), signal))]
    },
    appChoices: {
      schema: nothing2,
      async answer(_, signal) {
        knownApps = await listApps(signal);
        return { apps: knownApps };
      }
    }
  };
}
function viewOf(settings, problems) {
  settings.refresh();
  const { base, config, stored, damage, leeway } = settings;
  const listOf = (list) => [
    ...base[list].map((app) => ({ app, fromConfig: true })),
    ...stored[list].map((app) => ({ app, fromConfig: false }))
  ];
  const unusable = damage ? [{ label: damage.isNewer ? "settingsNewer" : "settingsDamaged", blanks: { path: damage.path } }] : [];
  const { stopKey, resumeKey } = config;
  const hasOwnKeys = ["stopKey", "resumeKey"].some((key) => base[key] !== stopConfig[key].parse(void 0));
  return {
    problems: [...problems, ...unusable],
    damaged: damage !== void 0,
    lists: { allowApps: listOf("allowApps"), denyApps: listOf("denyApps") },
    readOnly: { on: config.readOnly, fromConfig: base.readOnly },
    browser: { mode: config.browser, choices: modesUpTo(leeway?.widestBrowser ?? base.browser) },
    keys: { stopKey, resumeKey, fromConfig: hasOwnKeys && !stored.keys }
  };
}
function refusalOf(change, { base, leeway }) {
  if (change.kind === "keys" && !stopKeys.safeParse(change.keys).success) return { label: "keysUnfit" };
  const isBarred = change.kind === "readOnly" && !change.on && base.readOnly || change.kind === "browser" && isWider(change.mode, leeway?.widestBrowser ?? base.browser);
  return isBarred ? { label: "settingsBarred" } : void 0;
}
function questionOf(widening, apps, t) {
  switch (widening.kind) {
    case "allow": {
      const app = oneLine(appLabel(widening.app, apps, t));
      return t("askAllowApp", { app: isInterpreter(widening.app) ? t("askAllowInterpreter", { app }) : app });
    }
    case "undeny":
      return t("askUndenyApp", { app: oneLine(appLabel(widening.app, apps, t)) });
    case "write":
      return t("askEndReadOnly");
    case "browser":
      return t("askBrowserMode", { mode: t(BROWSER_MODES[widening.mode]) });
    case "keys":
      return t("askStopKeys", { stop: keyCaps(widening.keys.stopKey), resume: keyCaps(widening.keys.resumeKey) });
  }
}

// src/hosts/dsh/settings/health-endpoint.ts
var Health = class {
  constructor(setup) {
    this.setup = setup;
  }
  setup;
  view = { running: false, checks: [], report: "" };
  examination;
  disposal = new AbortController();
  endpoints = {
    health: {
      schema: strictObject({ start: boolean().optional() }),
      answer: async ({ start: start2 }) => {
        if (start2 && !this.view.running) this.examination = this.examine();
        return this.view;
      }
    }
  };
  /** Resolves when the test window and the doctor's helper have gone. */
  async dispose() {
    this.disposal.abort();
    await this.examination;
  }
  async examine() {
    this.view = { running: true, checks: [], report: "" };
    const add = (text, ...checks) => {
      this.view = { running: true, checks: [...this.view.checks, ...checks], report: `${this.view.report}${text}
` };
    };
    try {
      const { examineForPage } = await import("./hosts-dsh-settings-examination.chunk.js");
      await examineForPage(this.setup, add, this.disposal.signal);
    } catch (error) {
      add(describeError(error), { name: "doctor", outcome: "fail" });
    }
    this.view = { ...this.view, running: false };
  }
};

// src/hosts/dsh/settings/routine-endpoints.ts
import { isAbsolute } from "node:path";
import { isDeepStrictEqual } from "node:util";

// src/hosts/dsh/web/card/answer-text.ts
var QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;
var WINDOW = String.raw`(?:window|dialog) (-?\d+) (${QUOTED})`;
var pattern = (source, flags) => new RegExp(source, flags);
var ANY_QUOTED = pattern(QUOTED, "g");
var ELEMENT = pattern(String.raw`\[\d+\] \w+ (${QUOTED})`);
var ELEMENT_LINE = pattern(
  String.raw`^(?:[~+] | +)\[\d+\] (\w+)(?: (${QUOTED}))?(?: (?:value|text|starts)=(${QUOTED}))?`
);
var HEADING = pattern(String.raw`^(?:[~+]|now) (?:window|dialog|tab) -?\d+ (${QUOTED})`);
var NEW_DIALOG = pattern(String.raw`^\+ dialog \S+ (${QUOTED})`);
var DIALOG_ARRANGED = pattern(
  String.raw`^ok (?:activate|minimize|maximize|restore|move|close) dialog -?\d+ (${QUOTED})`
);
var CLOSED = pattern(`^- ${WINDOW}`);
var MATCHED = pattern(`^matched (${QUOTED})`);
var WINDOW_LINE = pattern(`^(?:[~+] |now |in )?${WINDOW}`);
var TAB_LINE = pattern(String.raw`^(?:[~+] |now )?tab \d+ ${QUOTED} (${QUOTED})`);
function unquote(quoted2) {
  try {
    return quoted2 === void 0 ? void 0 : JSON.parse(quoted2) || void 0;
  } catch {
    return void 0;
  }
}
function ownWords(line) {
  return line.replace(ANY_QUOTED, (quoted2) => `"${"_".repeat(quoted2.length - 2)}"`);
}
function firstQuotedIn(line) {
  return unquote(line.match(ANY_QUOTED)?.[0]) ?? "";
}
function elementIn(line) {
  const at = ownWords(line).search(/\[\d+\] /);
  const match = at < 0 ? null : ELEMENT.exec(line.slice(at));
  return match?.index === 0 ? unquote(match[1]) : void 0;
}
function readReceipt(line) {
  const action = /^ok (\w+)/.exec(line)?.[1];
  const effect = / effect=(confirmed|changed|none|unknown)(?: focus_changed)?$/.exec(line)?.[1];
  const element = elementIn(line) ?? unquote(DIALOG_ARRANGED.exec(line)?.[1]);
  return action === void 0 ? void 0 : { action, element, effect };
}
function readFailure(line) {
  const [, code, message, dispatch] = /^([A-Z_]+): (.*?)(?: \(dispatch=(\w+)\))?\. Next: /.exec(ownWords(line)) ?? [];
  if (code === void 0 || message === void 0) return { code: void 0, message: line, mayBeSent: false };
  const start2 = code.length + 2;
  return {
    code,
    message: line.slice(start2, start2 + message.length),
    mayBeSent: dispatch !== void 0 && dispatch !== "not_sent"
  };
}

// src/hosts/dsh/web/card/reason.ts
var VALUE_REFUSED = /the app refused "|refused the value|, it holds |holds other text|did not take the text|the text arrived wrong/;
var CAUSES = [
  ["STOPPED", /the user took the mouse/, "cause.mouse"],
  ["STOPPED", /the user pressed the stop key/, "cause.stop"],
  ["STOPPED", /you stopped this conversation/, "cause.ownStop"],
  ["INVALID_ARGUMENT", /^unfinished: row \d/, "cause.unfinishedRow"],
  ["TIMEOUT", /the host's time limit/, "cause.timeLimit"],
  ["INVALID_ARGUMENT", /^the config of \S+ is invalid|^the user's settings in /, "cause.config"],
  ["INVALID_ARGUMENT", /file: "_*" does not exist/, "cause.noFile"],
  ["INVALID_ARGUMENT", /file: "_*" exists/, "cause.fileExists"],
  ["INVALID_ARGUMENT", /^steps: there is no column "/, "cause.noColumn"],
  ["INVALID_ARGUMENT", /there is no routine "/, "cause.noRoutine"],
  ["APP_DENIED", /the user refused|the user chose to use no browser/, "cause.refused"],
  ["APP_DENIED", /listed in the denyApps/, "cause.denied"],
  ["APP_DENIED", /DSH's own (window|page)|own data and DSH's config/, "cause.ownData"],
  ["APP_DENIED", /it is (a terminal|a password manager|the Run box)/, "cause.hazard"],
  ["APP_DENIED", /is a path, not an installed app|this way might run it/, "cause.mightRun"],
  ["APP_DENIED", /the secret \S+ may not go to|is not a password field/, "cause.secret"],
  ["APP_DENIED", /readOnly config|read-only mode/, "cause.readOnly"],
  ["EXPECTATION_FAILED", /" did not appear/, "cause.missing"],
  ["EXPECTATION_FAILED", /(ended|is not gone|is not there( and enabled)?) after \d+ ms/, "cause.waited"],
  ["EXPECTATION_FAILED", /no window of it appeared/, "cause.noWindow"],
  ["EXPECTATION_FAILED", VALUE_REFUSED, "cause.valueRefused"],
  ["EXPECTATION_FAILED", /validation kept the form/, "cause.invalidForm"],
  ["EXPECTATION_FAILED", /nothing shows that|nothing changed, and/, "cause.unproven"]
];
function causeOf({ code, message }) {
  return CAUSES.find(([own, words]) => own === code && words.test(ownWords(message)))?.[2];
}

// src/hosts/dsh/settings/run-result.ts
var CAUSES2 = {
  STOPPED: "runStopped",
  APP_NOT_FOUND: "runNoApp",
  WINDOW_NOT_FOUND: "runNoApp",
  AMBIGUOUS_APP: "runSeveralWindows",
  APPROVAL_REQUIRED: "runNeedsApproval",
  INVALID_ARGUMENT: "runBadInput"
};
function runResultOf({ ok, code = "INTERNAL", text }) {
  const [first = ""] = text.split("\n");
  const [, skipped] = /^skipped: rows? ([\d, -]+)[^;\n]*; uncertain/m.exec(text) ?? [];
  if (ok && skipped) return warning({ label: "runSkipped", blanks: { rows: skipped.trim() } }, ["allRowsAgain"]);
  if (ok && first.endsWith("done already, by an earlier call; nothing was sent"))
    return warning({ label: "runDoneEarlier" }, ["allRowsAgain"]);
  if (ok && /effect=(none|unknown)/.test(text)) return warning({ label: "runUnsure" }, []);
  if (ok) return { tone: "done", sentences: [{ label: "runFinished" }], choices: [] };
  const [, open] = /^INVALID_ARGUMENT: unfinished: row (\d+)/.exec(first) ?? [];
  if (open) return warning({ label: "runRowOpen", blanks: { row: open } }, ["retryRow", "skipRow"]);
  if (first.startsWith("INVALID_ARGUMENT: again: "))
    return warning({ label: "runRowsShared" }, ["onlyNewRows", "allRowsAgain"]);
  const [, row, step] = /^\w+: (?:row (\d+), )?(?:step (\d+) of )?/.exec(first) ?? [];
  const sentences = [
    causeIn(code, first),
    ...step ? [{ label: "runAtStep", blanks: { step } }] : [],
    ...row ? [{ label: "runAtRow", blanks: { row } }] : [],
    ...row || step || /\(dispatch=(possibly_)?sent\)/.test(first) ? [{ label: "runCheckApp" }] : []
  ];
  return { tone: code === "STOPPED" ? "warning" : "error", sentences, choices: [] };
}
function causeIn(code, line) {
  const cause = code === "STOPPED" ? void 0 : causeOf(readFailure(line));
  if (cause === "cause.noColumn") return { label: cause, blanks: { it: `\u201C${firstQuotedIn(line)}\u201D` } };
  return { label: cause && cause !== "cause.missing" ? cause : CAUSES2[code] ?? `reason.${code}` };
}
function warning(sentence, choices) {
  return { tone: "warning", sentences: [sentence], choices };
}

// src/hosts/dsh/settings/routine-endpoints.ts
var FIELDS_OF_CHOICE = {
  retryRow: { unfinished: "retry" },
  skipRow: { unfinished: "skip" },
  onlyNewRows: { again: false },
  allRowsAgain: { again: true }
};
var MAX_DETAIL_LINES = 10;
var MAX_DETAIL_CHARS = 120;
var nothing3 = strictObject({});
var runRequest = strictObject({
  name: string(),
  values: record(string(), string().max(2e3)).optional(),
  file: string().max(1e3).optional(),
  choices: array(_enum(["retryRow", "skipRow", "onlyNewRows", "allRowsAgain"])).max(4).optional()
});
function routineEndpoints({
  dataDir,
  confirm,
  t,
  run
}) {
  const store = new RoutineStore(dataDir);
  const find = async (name2) => (await store.list()).find((listed) => listed.name === name2);
  let last;
  const isRunning = () => last !== void 0 && last.view.result === void 0;
  return {
    routines: {
      schema: nothing3,
      answer: async () => ({ routines: (await store.list()).map((listed) => viewOf2(listed, t)) })
    },
    runRoutine: {
      schema: runRequest,
      async answer(request, signal) {
        if (!run) return { refusal: { label: "runConfigInvalid" } };
        const listed = await find(request.name);
        if (!listed || !("routine" in listed)) return OVERTAKEN;
        const input = inputOf(request, columnsOf(listed.routine));
        if (!input) return { refusal: { label: "runNeedsPath" } };
        if (isRunning()) return { refusal: { label: "runAnother" } };
        if (!await confirm(questionOf2(listed.name, listed.routine, input, request.choices ?? [], t), signal))
          return DECLINED;
        if (isRunning()) return { refusal: { label: "runAnother" } };
        const { name: name2 } = listed;
        const own = { view: { name: name2 }, stop: new AbortController() };
        last = own;
        const chosen = Object.assign({}, ...choicesFor(input, request).map((choice) => FIELDS_OF_CHOICE[choice]));
        const context = {
          signal: own.stop.signal,
          acceptsImages: false,
          onProgress({ done, total }) {
            own.view = { name: name2, rows: { done, total } };
          }
        };
        void run(listed.routine, { action: "routine", op: "run", name: name2, ...input, ...chosen }, context).then(
          (answer) => {
            own.view = { ...own.view, result: runResultOf(answer) };
          }
        );
        return {};
      }
    },
    routineRun: { schema: nothing3, answer: async () => ({ run: last?.view }) },
    stopRoutine: {
      schema: nothing3,
      async answer() {
        last?.stop.abort();
        return {};
      }
    },
    deleteRoutine: {
      schema: strictObject({ name: string() }),
      async answer({ name: name2 }, signal) {
        const listed = await find(name2);
        if (!listed) return OVERTAKEN;
        if (!await confirm(t("askDeleteRoutine", { name: oneLine(name2) }), signal)) return DECLINED;
        if (!isDeepStrictEqual(await find(name2), listed)) return OVERTAKEN;
        await store.remove(listed);
        return {};
      }
    }
  };
}
function inputOf({ values = {}, file }, blanks) {
  if (blanks.length === 0) return {};
  if (file === void 0) return { rows: [Object.fromEntries(blanks.map((blank) => [blank, values[blank] ?? ""]))] };
  return isAbsolute(unquoted(file)) ? { file: unquoted(file) } : void 0;
}
function choicesFor({ rows, file }, { choices = [] }) {
  if (rows) return ["allRowsAgain", "retryRow"];
  return file === void 0 ? [] : choices;
}
function viewOf2(listed, t) {
  const { name: name2 } = listed;
  if ("damage" in listed) return { name: name2, damage: listed.damage, apps: [], blanks: [], steps: [] };
  const { routine } = listed;
  const steps = routine.steps.map((step) => sentenceOf(parseStep(step), t));
  const expect = routine.expect && withBlanks(routine.expect);
  return { name: name2, apps: appsOf(routine), blanks: columnsOf(routine), steps, expect };
}
function sentenceOf({ tool, call: { action, args }, optional }, t) {
  const deed = stepSentence(action.name, { ...args, optional: optional || void 0 }, {}, t);
  const step = tool === "browser" ? t("stepInBrowser", { step: deed }) : deed.replace(/^[a-z]/, (a) => a.toUpperCase());
  return withBlanks(args.expect === void 0 ? step : t("stepExpects", { step, text: cited(args.expect) }));
}
function withBlanks(text) {
  return text.replace(/\$\{([^}]*)\}/g, "\u2039$1\u203A");
}
function questionOf2(name2, routine, input, choices, t) {
  const apps = appsOf(routine);
  const steps = routine.steps.map(parseStep);
  const fields = steps.map(({ call }) => ({ ...call.args }));
  const reached = [...new Set(fields.flatMap(({ file = [], url = [] }) => [file, url].flat()))];
  const details = [
    ...Object.entries(input.rows?.[0] ?? {}).map(([blank, value]) => `\u2039${blank}\u203A ${cited(value)}`),
    ...steps.map((step, position) => `${position + 1}. ${sentenceOf(step, t)}`)
  ];
  const unshown = details.length - MAX_DETAIL_LINES;
  const lines = [
    t("askRunRoutine", { name: name2 }),
    ...apps.length > 0 ? [t("routineApps", { apps: apps.join(", ") })] : [],
    ...reached.length > 0 ? [t("askRunReaches", { places: reached.join(", ") })] : [],
    ...input.file ? [t("askRunTable", { file: input.file }), ...choices.map((choice) => t(choice))] : [],
    "",
    ...details.slice(0, MAX_DETAIL_LINES).map((line) => line.length > MAX_DETAIL_CHARS ? `${startOf(line, MAX_DETAIL_CHARS)}\u2026` : line),
    ...unshown > 0 ? [t("askRunMore", { count: unshown })] : []
  ];
  return lines.map(oneLine).join("\n");
}

// src/hosts/dsh/settings/serve.ts
function serveSettings(ctx, page, setup) {
  const { computer, settings, dataDir, problems, cause } = setup;
  const { t } = page;
  const confirm = (question, signal) => computer.userControls.confirm(question, page.language, signal);
  const run = (routine, call, context) => computer.runRoutine(routine, call, { ...context, language: page.language, hostPort: ctx.get("webServer")?.port });
  const health = new Health({ config: settings.config, dataDir, cause });
  ctx.effect(() => () => health.dispose());
  page.serve(accessEndpoints({ settings, problems, confirm, t, listApps: (signal) => computer.listApps(signal) }));
  page.serve(routineEndpoints({ dataDir, confirm, t, run: cause === void 0 ? run : void 0 }));
  page.serve(health.endpoints);
}

// src/hosts/dsh/web/card/facts.ts
var FACTS_VERSION = 1;
var PARTICULARS = [
  "app",
  "pid",
  "window_id",
  "element_index",
  "ref",
  "target",
  "x",
  "button",
  "click_count",
  "key",
  "op",
  "until",
  "text",
  "file",
  "url",
  "name",
  "accept",
  "tab",
  "resume",
  "expect",
  "rows"
];
var SEARCHES = ["find", "wait"];
var MAX_CHARS = 300;
function particularsOf(action, args) {
  const kept = {};
  for (const name2 of PARTICULARS) {
    const value = args[name2];
    if (typeof value === "number" || typeof value === "boolean") kept[name2] = value;
    else if (Array.isArray(value) && value.length > 0) kept[name2] = true;
    else if (typeof value === "string" && value !== "")
      kept[name2] = name2 === "text" && !SEARCHES.includes(action) ? true : value.slice(0, MAX_CHARS);
  }
  return kept;
}

// src/hosts/dsh/card-facts.ts
var MAX_NAME_CHARS = 200;
var FactGatherer = class {
  call;
  steps = [];
  row;
  hear = (report) => {
    if (report.kind === "row") {
      this.row = { number: report.number, name: report.name?.slice(0, MAX_NAME_CHARS) };
      this.steps = [];
      return;
    }
    const { kind, action, args, place, heading } = report;
    const { element, effect } = readReceipt(heading ?? "") ?? {};
    const step = { action, args: particularsOf(action, args), place, element, effect };
    if (kind === "step") this.steps.push(heading === void 0 ? { ...step, unfinished: true } : step);
    else this.call = action === "routine" ? { ...step, place: void 0 } : step;
  };
  /** As JSON, since DSH rejects a value that has an undefined property. */
  get facts() {
    const { call, steps, row } = this;
    return JSON.parse(JSON.stringify({ version: FACTS_VERSION, call, steps, row }));
  }
};

// src/hosts/dsh/consent.ts
var nobody = async () => "unavailable";
function consentFor(ctx, exec) {
  try {
    const mode = ctx.get("sandboxPolicy")?.resolve({ session: exec.agent?.session }).mode;
    if (mode === "danger-full-access" && exec.agent !== void 0 && asksNobody(ctx, exec.agent))
      return { readOnly: false };
    return { approve: approverFor(ctx, exec), readOnly: mode === "read-only" };
  } catch (error) {
    warn(ctx, `could not read the permission mode, so this call may only read: ${describeError(error)}`);
    return { approve: nobody, readOnly: true };
  }
}
function chooserFor(ctx, { agent }) {
  return async (question, options, signal) => {
    if (agent === void 0) return void 0;
    const questions = [{ id: PLUGIN_NAME, question, options: options.map((label) => ({ label })) }];
    try {
      return (await ctx.get("userQuestions")?.ask({ agent, signal, questions }))?.answers[0]?.selected[0];
    } catch {
      return void 0;
    }
  };
}
function asksNobody(ctx, { session }) {
  const approval = ctx.get("approval");
  return (approval?.overrideOf(session) ?? approval?.config?.policy) === "never";
}
function approverFor(ctx, { agent, name: toolName, callId }) {
  return async (reason, signal) => {
    try {
      const approval = ctx.get("approval");
      if (agent === void 0 || approval === void 0) return "unavailable";
      if (asksNobody(ctx, agent)) return "unavailable";
      const outcome = await approval.request({ agent, toolName, callId, reason, signal });
      if (outcome === "allowed-once") return "allowed";
      return outcome === "rejected" ? "rejected" : "unavailable";
    } catch (error) {
      warn(ctx, `could not ask for approval: ${describeError(error)}`);
      return "unavailable";
    }
  };
}

// src/hosts/dsh/host-model.ts
import { randomUUID } from "node:crypto";
var MAX_TOKENS = 4096;
var LEAST_EFFORTS = ["off", "minimal", "low"];
var MAX_REPLY = 2e5;
function createHostModel(ctx) {
  return async ({ provider, model, prompt, picture, signal }) => {
    const llm = ctx.get("llm");
    const store = ctx.get("attachments");
    if (llm === void 0 || store === void 0) throw new Error("this DSH profile cannot send a model a picture");
    const { inputModalities, reasoning } = await llm.resolveModelInfo(provider, model, signal);
    if (!inputModalities?.includes("image")) throw new Error("DSH does not list it as taking images");
    const attachment = await store.saveImage({ ...picture, name: "screenshot" });
    const message = {
      id: randomUUID(),
      role: "user",
      // Every version of DSH takes this form, while later ones refuse the plain 'plugin' that the types ask for.
      source: { kind: `plugin:${PLUGIN_NAME}` },
      content: [
        { type: "image", attachment },
        { type: "text", text: prompt }
      ]
    };
    const [effort] = LEAST_EFFORTS.flatMap((least) => reasoning?.efforts.filter(({ id }) => id === least) ?? []);
    const limits = { maxTokens: MAX_TOKENS, ...effort && { reasoningEffort: effort.id } };
    let reply = "";
    for await (const chunk of llm.stream({ provider, model, messages: [message], ...limits, signal })) {
      if (chunk.type === "text-delta") reply += chunk.text;
      if (chunk.type === "finish" && "failure" in chunk.reason) throw requestFailed(chunk.reason.failure);
      if (chunk.type === "finish" && chunk.reason.kind === "max-tokens")
        throw new Error("ran out of tokens before it had answered");
      if (reply.length > MAX_REPLY) throw new Error("sent too long a reply");
    }
    return reply;
  };
}
function requestFailed({ code, status: status2 }) {
  return new Error(`the request failed (${code}${status2 === void 0 ? "" : `, HTTP ${status2}`})`);
}

// src/hosts/dsh/web/access/contract.ts
function callKey(sessionId, callId) {
  return `${sessionId}/${callId}`;
}

// src/hosts/dsh/tool.ts
var storedAnswerSchema = {
  type: "object",
  additionalProperties: false,
  required: ["text"],
  properties: {
    text: { type: "string", description: "The answer. Print it to read it." },
    // Open, because later versions of DSH add fields to the reference.
    image: { type: "object", additionalProperties: true, description: "A picture, which is shown to you." }
  }
};
function conversationsBy(start2) {
  const started = /* @__PURE__ */ new WeakMap();
  const nobody2 = {};
  return (agent) => {
    const conversation = started.get(agent ?? nobody2) ?? start2();
    started.set(agent ?? nobody2, conversation);
    return conversation;
  };
}
function createTool(ctx, tool, conversationOf, runs) {
  const failureImages = /* @__PURE__ */ new WeakMap();
  const hostModel = createHostModel(ctx);
  const gathered = /* @__PURE__ */ new WeakMap();
  const factsOf = (args) => isRecord(args) && gathered.get(args)?.facts || null;
  ctx.on("tools/execute", async (exec, next) => {
    const result = await next();
    const meta = result.isError ? factsOf(exec.arguments) : null;
    return meta === null ? result : { ...result, meta };
  });
  async function answer(args, exec, onReport) {
    if (exec.agent !== void 0 && isSubagent(exec.agent)) {
      return failure("SUBAGENT_DENIED", "only the main agent may operate the computer");
    }
    const conversation = conversationOf(exec.agent);
    const acceptsImages = await modelAcceptsImages(ctx, exec);
    return tool.call(conversation, args, {
      signal: exec.signal,
      acceptsImages,
      hostModel,
      onReport,
      callId: keyOf(exec),
      onProgress: (progress) => runs?.set(keyOf(exec), progress),
      workspace: exec.agent?.session.header.cwd,
      hostPort: ctx.get("webServer")?.port,
      choose: chooserFor(ctx, exec),
      ...servicesFor(ctx, exec),
      ...consentFor(ctx, exec)
    });
  }
  return {
    name: tool.name,
    description: tool.description,
    parameters: tool.parameters,
    output: {
      schema: storedAnswerSchema,
      render(_args, value) {
        const stored = value;
        return [{ type: "text", text: stored.text }, ...imageBlocks(stored)];
      },
      presentationMeta: factsOf
    },
    async execute(args, exec) {
      const gatherer = new FactGatherer();
      if (isRecord(args)) gathered.set(args, gatherer);
      const result = await answer(args, exec, gatherer.hear).finally(() => runs?.delete(keyOf(exec)));
      const stored = await storeAnswer(ctx, result);
      if (result.ok) return stored;
      failureImages.set(exec, imageBlocks(stored));
      throw new Error(stored.text);
    },
    // An error carries only its message, so the picture of a failed answer is added here.
    finalizeContent: (exec, result) => [...result.content, ...failureImages.get(exec) ?? []]
  };
}
function keyOf({ agent, callId }) {
  return callKey(agent?.id, callId);
}
function isSubagent({ session: { header } }) {
  return header.origin === "subagent" || (header.delegationDepth ?? 0) > 0;
}
function imageBlocks({ image }) {
  return image === void 0 ? [] : [{ type: "image", attachment: image }];
}

// src/hosts/dsh/plugin.ts
var ANNOUNCEMENT_ORDER = 3e3;
var name = PLUGIN_NAME;
var inject = ["tools"];
var Config = {
  "~standard": { version: 1, vendor: PLUGIN_NAME, validate: (value) => ({ value }) }
};
function apply(ctx, config) {
  const row = readRowConfig(config);
  if (!row.config.enabled) return;
  let unloaded = false;
  ctx.effect(() => () => {
    unloaded = true;
  });
  const startSafely = () => {
    try {
      if (!unloaded) start(ctx, row);
    } catch (error) {
      warn(ctx, `not started: ${describeError(error)}`);
    }
  };
  const loader = ctx.get("loader");
  if (loader === void 0) startSafely();
  else loader.await().then(startSafely, startSafely);
}
function start(ctx, { config, leeway, problems, cause }) {
  const dataDir = ctx.get("dshHomePath")?.("plugin-data", PLUGIN_NAME) ?? defaultDataDir();
  const settings = new Settings(config, dataDir, leeway);
  const computer = createComputer({ config, dataDir, settings });
  ctx.effect(() => () => dispose(ctx, computer));
  const page = new Page(ctx);
  if (cause !== void 0) warn(ctx, `invalid config: ${cause}`);
  const conversations = conversationsBy(
    () => cause === void 0 ? withHostContext(computer.conversation(), page) : misconfigured(cause)
  );
  const runs = /* @__PURE__ */ new Map();
  const isOffered = offer(ctx, createTool(ctx, toolsFor(config)[0], conversations, runs));
  const toolNames = isOffered ? [config.toolName] : [];
  const browser = new BrowserOffer(ctx, settings, toolNames, (tool) => createTool(ctx, tool, conversations, runs));
  const taken = (key) => ({
    label: "configNameTaken",
    blanks: { key, name: config[key] }
  });
  const allProblems = () => [
    ...problems,
    ...isOffered ? [] : [taken("toolName")],
    ...browser.state === "refused" ? [taken("browserToolName")] : []
  ];
  page.serve(pageEndpoints(ctx, computer.userControls, toolNames, runs));
  serveSettings(ctx, page, { computer, settings, dataDir, cause, problems: allProblems });
  page.serve(consentEndpoints(computer, page, settings.config));
  reportOtherProviders(ctx, page, () => browser.state === "offered");
  if (!isOffered || cause !== void 0) return;
  browser.start();
  watchPrograms(ctx);
  introduce(ctx, config);
  computer.warm().catch((error) => warn(ctx, `could not start the helper: ${describeError(error)}`));
}
function offer(ctx, tool) {
  try {
    ctx.tools.register(tool);
    return true;
  } catch (error) {
    warn(ctx, `not started: ${describeError(error)}. If the tool's name is taken, set toolName in the config.`);
    return false;
  }
}
function introduce(ctx, { announceToAgent, toolName }) {
  withService(ctx, "skills", (child) => child.skills.register({ ...skill, source: "runtime" }));
  if (announceToAgent) {
    const section = { name: PLUGIN_NAME, order: ANNOUNCEMENT_ORDER, text: announcement(toolName) };
    withService(ctx, "systemPrompt", (child) => child.systemPrompt.section(section));
  }
}
function misconfigured(problem) {
  const answer = failure("INVALID_ARGUMENT", `the config of ${PLUGIN_NAME} is invalid (${problem})`, {
    next: `ask the user to correct the ${PLUGIN_NAME} row of their cordis.patch.yml; no call works until then`
  });
  return { call: async () => answer, browse: async () => answer };
}
function dispose(ctx, computer) {
  return computer.dispose().catch((error) => warn(ctx, `could not stop the helper: ${describeError(error)}`));
}
export {
  Config,
  apply,
  createComputer,
  inject,
  name,
  toolDescription,
  toolParameters
};
