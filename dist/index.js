// Generated from src/ by "npm run build". Do not edit.
import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  announcement,
  boolean,
  configSchema,
  createComputer,
  failure,
  prettifyError,
  skill,
  strictObject,
  string,
  toolDescription,
  toolParameters,
  toolsFor
} from "./routines-saved-handler.chunk.js";
import "./view-numbers.chunk.js";
import "./core-tables-table.chunk.js";
import "./runtime.chunk.js";

// src/hosts/dsh/page-endpoints.ts
var LONGEST_WAIT_MS = 5e4;
var nothing = strictObject({});
var status = strictObject({ clipboardImage: boolean(), stopped: boolean() });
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
      if (now.clipboardImage !== known.clipboardImage || now.stopped !== known.stopped) finish(now);
    };
    const stopListening = controls.onChange(look);
    const timer = setTimeout(giveUp, LONGEST_WAIT_MS).unref();
    signal.addEventListener("abort", giveUp);
    void look();
  });
}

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

// src/hosts/dsh/web/contract.ts
var CHANNEL = "/dsh-computer";

// src/hosts/dsh/page.ts
function servePage(ctx, computer, toolNames, runs) {
  withService(
    ctx,
    "webServer",
    (web) => withService(web, "connection", (child) => {
      const handlers = new Map(Object.entries(pageEndpoints(child, computer.userControls, toolNames, runs)));
      child.connection.rpc.handle(CHANNEL, (...request) => answer(handlers, ...request), { authority: "loopback" });
    })
  );
}
async function answer(handlers, endpoint, payload, signal) {
  const handler = handlers.get(endpoint);
  if (handler === void 0) return badRequest(`there is no endpoint ${JSON.stringify(endpoint)}`);
  const parsed = handler.schema.safeParse(payload);
  if (!parsed.success) return badRequest(prettifyError(parsed.error));
  try {
    return { ok: true, value: await handler.answer(parsed.data, signal) };
  } catch (error) {
    return { ok: false, error: { code: "internal", message: describeError(error), details: {} } };
  }
}
function badRequest(message) {
  return { ok: false, error: { code: "bad-request", message, details: { issues: [] } } };
}

// src/hosts/dsh/settings.ts
function readSettings(input) {
  const parsed = configSchema.safeParse(input ?? void 0);
  if (parsed.success) return { config: parsed.data };
  const problem = parsed.error.issues.map(
    ({ path, message }) => path.length > 0 ? `${path.join(".")}: ${message}` : message
  );
  const usable = Object.entries(Object(input)).filter(
    ([key, value]) => configSchema.safeParse({ [key]: value }).success
  );
  const config = configSchema.safeParse(Object.fromEntries(usable)).data ?? configSchema.parse(void 0);
  return { config, problem: problem.join("; ") };
}

// src/hosts/dsh/consent.ts
var nobody = async () => "unavailable";
function consentFor(ctx, exec) {
  try {
    const mode = ctx.get("sandboxPolicy")?.resolve({ session: exec.agent?.session }).mode;
    if (mode === "danger-full-access" && exec.agent !== void 0) return { readOnly: false };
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
function approverFor(ctx, { agent, name: toolName, callId }) {
  return async (reason, signal) => {
    try {
      const approval = ctx.get("approval");
      if (agent === void 0 || approval === void 0) return "unavailable";
      if ((approval.overrideOf(agent.session) ?? approval.config?.policy) === "never") return "unavailable";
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
var MAX_REPLY = 2e5;
function createHostModel(ctx) {
  return async ({ provider, model, prompt, picture, signal }) => {
    const llm = ctx.get("llm");
    const store = ctx.get("attachments");
    if (llm === void 0 || store === void 0) throw new Error("this DSH profile cannot send a model a picture");
    const { inputModalities } = await llm.resolveModelInfo(provider, model, signal);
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
    let reply = "";
    for await (const chunk of llm.stream({ provider, model, messages: [message], maxTokens: MAX_TOKENS, signal })) {
      if (chunk.type === "text-delta") reply += chunk.text;
      if (chunk.type === "finish" && "failure" in chunk.reason) throw requestFailed(chunk.reason.failure);
      if (reply.length > MAX_REPLY) throw new Error("sent too long a reply");
    }
    return reply;
  };
}
function requestFailed({ code, status: status2 }) {
  return new Error(`the request failed (${code}${status2 === void 0 ? "" : `, HTTP ${status2}`})`);
}

// src/hosts/dsh/images.ts
async function modelAcceptsImages(ctx, { agent, signal }) {
  try {
    const { provider, model } = agent?.session.requestHeader()?.config ?? agent?.options ?? {};
    if (provider === void 0 || model === void 0) return false;
    const info = await ctx.get("llm")?.resolveModelInfo(provider, model, signal);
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
  async function answer2(args, exec) {
    if (exec.agent !== void 0 && isSubagent(exec.agent)) {
      return failure("SUBAGENT_DENIED", "only the main agent may operate the computer");
    }
    const conversation = conversationOf(exec.agent);
    const acceptsImages = await modelAcceptsImages(ctx, exec);
    return tool.call(conversation, args, {
      signal: exec.signal,
      acceptsImages,
      hostModel,
      onProgress: (progress) => runs?.set(exec.callId, progress),
      workspace: exec.agent?.session.header.cwd,
      hostPort: ctx.get("webServer")?.port,
      choose: chooserFor(ctx, exec),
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
      }
    },
    async execute(args, exec) {
      const result = await answer2(args, exec).finally(() => runs?.delete(exec.callId));
      const stored = await storeAnswer(ctx, result);
      if (result.ok) return stored;
      failureImages.set(exec, imageBlocks(stored));
      throw new Error(stored.text);
    },
    // An error carries only its message, so the picture of a failed answer is added here.
    finalizeContent: (exec, result) => [...result.content, ...failureImages.get(exec) ?? []]
  };
}
function isSubagent({ session: { header } }) {
  return header.origin === "subagent" || (header.delegationDepth ?? 0) > 0;
}
function imageBlocks({ image }) {
  return image === void 0 ? [] : [{ type: "image", attachment: image }];
}

// src/hosts/dsh/plugin.ts
var ANNOUNCEMENT_ORDER = 150;
var name = PLUGIN_NAME;
var inject = ["tools"];
var Config = {
  "~standard": { version: 1, vendor: PLUGIN_NAME, validate: (value) => ({ value }) }
};
function apply(ctx, config) {
  const settings = readSettings(config);
  if (!settings.config.enabled) return;
  let unloaded = false;
  ctx.effect(() => () => {
    unloaded = true;
  });
  const startSafely = () => {
    try {
      if (!unloaded) start(ctx, settings);
    } catch (error) {
      warn(ctx, `not started: ${describeError(error)}. If the tool's name is taken, set toolName in the config.`);
    }
  };
  const loader = ctx.get("loader");
  if (loader === void 0) startSafely();
  else loader.await().then(startSafely, startSafely);
}
function start(ctx, { config, problem }) {
  const [computerTool, browserTool] = toolsFor(config);
  if (problem !== void 0) {
    warn(ctx, `invalid config: ${problem}`);
    ctx.tools.register(createTool(ctx, computerTool, () => misconfigured(problem)));
    return;
  }
  const computer = createComputer({ config, dataDir: ctx.get("dshHomePath")?.("plugin-data", PLUGIN_NAME) });
  ctx.effect(() => () => dispose(ctx, computer));
  const conversations = conversationsBy(() => computer.conversation());
  const runs = /* @__PURE__ */ new Map();
  ctx.tools.register(createTool(ctx, computerTool, conversations, runs));
  const browserNames = browserTool && offerBrowser(ctx, browserTool, conversations) ? [browserTool.name] : [];
  servePage(ctx, computer, [computerTool.name, ...browserNames], runs);
  introduce(ctx, config);
  computer.warm().catch((error) => warn(ctx, `could not start the helper: ${describeError(error)}`));
}
function offerBrowser(ctx, tool, conversations) {
  try {
    ctx.tools.register(createTool(ctx, tool, conversations));
    withService(ctx, "browserUse", (child) => child.effect(() => child.browserUse.register(PLUGIN_NAME)));
    return true;
  } catch (error) {
    warn(ctx, `no browser tool: ${describeError(error)}. If its name is taken, set browserToolName in the config.`);
    return false;
  }
}
function introduce(ctx, { announceToAgent, toolName }) {
  withService(ctx, "computerUse", (child) => child.effect(() => child.computerUse.register(PLUGIN_NAME)));
  withService(ctx, "skills", (child) => child.skills.register({ ...skill, source: "runtime" }));
  if (announceToAgent) {
    const section = { name: PLUGIN_NAME, order: ANNOUNCEMENT_ORDER, text: announcement(toolName) };
    withService(ctx, "systemPrompt", (child) => child.systemPrompt.section(section));
  }
}
function misconfigured(problem) {
  const answer2 = failure("INVALID_ARGUMENT", `the config of ${PLUGIN_NAME} is invalid (${problem})`, {
    next: `ask the user to correct the ${PLUGIN_NAME} row of their cordis.patch.yml; no call works until then`
  });
  return { call: async () => answer2, browse: async () => answer2 };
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
