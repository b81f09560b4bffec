// Generated from src/ by "npm run build". Do not edit.
window.__ModuleLoader__.load({ id: "dsh-computer", factory(require) {
const module = { exports: {} };
"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// src/hosts/dsh/web/client.tsx
var client_exports = {};
__export(client_exports, {
  apply: () => apply,
  inject: () => inject
});
module.exports = __toCommonJS(client_exports);

// src/hosts/dsh/web/button/button.css
var button_default = '.dshc-icon {\n  flex: none;\n  fill: none;\n  stroke: currentColor;\n  stroke-width: 1.4;\n  stroke-linecap: round;\n  stroke-linejoin: round;\n}\n\n.dshc-shot {\n  position: relative;\n  display: grid;\n  flex: none;\n  place-items: center;\n  width: 28px;\n  height: 28px;\n  padding: 0;\n  border: none;\n  border-radius: 50%;\n  background: none;\n  color: var(--dsw-alias-label-secondary);\n  cursor: pointer;\n  user-select: none;\n}\n\n.dshc-shot:hover {\n  background: var(--dsw-alias-interactive-bg-hover);\n}\n\n.dshc-shot[aria-busy="true"] {\n  opacity: 0.5;\n  cursor: progress;\n}\n\n.dshc-shot-dot {\n  position: absolute;\n  top: 2px;\n  right: 2px;\n  width: 8px;\n  height: 8px;\n  border-radius: 50%;\n  background: var(--dsw-alias-state-business-primary);\n  forced-color-adjust: none;\n}\n\n.dshc-shot-progress {\n  position: absolute;\n  inset: 0;\n  rotate: -90deg;\n  pointer-events: none;\n}\n\n.dshc-shot-progress circle {\n  fill: none;\n  stroke: var(--dsw-alias-state-business-primary);\n  stroke-width: 2;\n  stroke-dasharray: 1;\n  animation: dshc-fill linear both;\n}\n\n@keyframes dshc-fill {\n  from {\n    stroke-dashoffset: 1;\n  }\n}\n';

// src/hosts/dsh/web/button/toolbar.tsx
var import_react5 = require("react");

// src/hosts/dsh/web/contract.ts
var CHANNEL = "/dsh-computer";

// src/hosts/dsh/web/host.ts
var FIRST_RETRY_MS = 500;
var LAST_RETRY_MS = 3e4;
function connectToHost(rpc) {
  return async (endpoint, payload, signal) => {
    const result = await rpc.call(CHANNEL, endpoint, payload, signal);
    if (!result.ok) throw new Error(result.error.message);
    return result.value;
  };
}
async function withRetries(ask, signal) {
  for (let waitMs = FIRST_RETRY_MS; waitMs < LAST_RETRY_MS && !signal.aborted; waitMs *= 2) {
    try {
      const value = await ask();
      return signal.aborted ? void 0 : value;
    } catch {
      await new Promise((resume) => setTimeout(resume, waitMs));
    }
  }
  return void 0;
}

// src/hosts/dsh/web/button/button.tsx
var import_dsh_client_ui_primitives2 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_react4 = require("react");

// src/hosts/dsh/web/icons.tsx
var import_jsx_runtime = require("react/jsx-runtime");
var PATHS = {
  snip: "M1.7 5V3.7a2 2 0 0 1 2-2H5M11 1.7h1.3a2 2 0 0 1 2 2V5M14.3 11v1.3a2 2 0 0 1-2 2H11M5 14.3H3.7a2 2 0 0 1-2-2V11M10.2 8a2.2 2.2 0 1 1-4.4 0 2.2 2.2 0 0 1 4.4 0",
  screen: "M3 2h10a2 2 0 0 1 2 2v5.5a2 2 0 0 1-2 2H3a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2M5 14.5h6",
  stop: "M5 3.5h6A1.5 1.5 0 0 1 12.5 5v6a1.5 1.5 0 0 1-1.5 1.5H5A1.5 1.5 0 0 1 3.5 11V5A1.5 1.5 0 0 1 5 3.5",
  resume: "M4.5 3l8.5 5-8.5 5z"
};
function Icon({ name, size }) {
  return /* @__PURE__ */ (0, import_jsx_runtime.jsx)("svg", { className: "dshc-icon", width: size, height: size, viewBox: "0 0 16 16", "aria-hidden": "true", children: /* @__PURE__ */ (0, import_jsx_runtime.jsx)("path", { d: PATHS[name] }) });
}

// src/hosts/dsh/web/labels.ts
var en = {
  screenshot: "Take a screenshot",
  screenshotOrClipboard: "Take a screenshot, or hold to attach the copied image (Shift+Enter)",
  working: "Waiting for the screenshot",
  clickAgain: "The system's snip is not available. Click again to use the browser's screen capture.",
  noCapture: "Neither the system nor this browser can capture the screen.",
  clipboardChanged: "The clipboard no longer holds that image.",
  tooMany: "A message can hold {count} images.",
  inputBusy: "The image was not attached, because the message is being sent.",
  attachFailed: "No image was attached: {reason}",
  computer: "Computer",
  browser: "Browser",
  running: "Running",
  rowsDone: "{done} of {total} rows",
  failed: "Failed",
  stopped: "Stopped",
  stop: "Stop",
  stopHint: "Halt now, and refuse all actions until you resume",
  stopFailed: "The stop may not last: {reason}",
  resume: "Resume",
  resumeHint: "Let the agent act again",
  resumeFailed: "Could not resume: {reason}",
  picture: "Screenshot",
  enlarge: "Enlarge the screenshot",
  pictureFailed: "The screenshot could not be loaded. Try again",
  moreLines: "Show all {count} lines",
  inspect: "Inspect"
};
var zh = {
  screenshot: "截图",
  screenshotOrClipboard: "单击截图，长按添加剪贴板中的图片（Shift+Enter）",
  working: "正在等待截图",
  clickAgain: "系统截图不可用。再点一次即可使用浏览器的屏幕捕获。",
  noCapture: "系统和当前浏览器都无法截图。",
  clipboardChanged: "剪贴板中已没有那张图片。",
  tooMany: "一条消息最多可添加 {count} 张图片。",
  inputBusy: "消息正在发送，未能添加图片。",
  attachFailed: "未能添加图片：{reason}",
  computer: "电脑",
  browser: "浏览器",
  running: "运行中",
  rowsDone: "已完成 {done} 行，共 {total} 行",
  failed: "失败",
  stopped: "已停止",
  stop: "停止",
  stopHint: "立即停止，并在你恢复之前拒绝一切操作",
  stopFailed: "停止状态可能无法保持：{reason}",
  resume: "恢复",
  resumeHint: "允许智能体继续操作",
  resumeFailed: "无法恢复：{reason}",
  picture: "截图",
  enlarge: "放大截图",
  pictureFailed: "截图加载失败，点击重试",
  moreLines: "显示全部 {count} 行",
  inspect: "查看详情"
};
var dictionaries = { en, zh };
var LabelledError = class extends Error {
  constructor(label, values = {}) {
    super(label);
    this.label = label;
    this.values = values;
  }
  label;
  values;
};

// src/hosts/dsh/web/notice.tsx
var import_dsh_client_ui_primitives = require("@deepseek-ai/dsh-client-ui-primitives");
var import_react = require("react");
var import_jsx_runtime2 = require("react/jsx-runtime");
function useFailureNotice(t) {
  const [notice, setNotice] = (0, import_react.useState)();
  const dismiss = (0, import_react.useCallback)(() => setNotice(void 0), []);
  const report = (label, error) => {
    const reason = error instanceof Error ? error.message : String(error);
    const text = error instanceof LabelledError ? t(error.label, error.values) : t(label, { reason });
    setNotice((earlier) => ({ text, id: (earlier?.id ?? 0) + 1 }));
  };
  return [notice && /* @__PURE__ */ (0, import_jsx_runtime2.jsx)(import_dsh_client_ui_primitives.Toast, { text: notice.text, onDone: dismiss }, notice.id), report];
}

// src/hosts/dsh/web/status.ts
var import_react2 = require("react");
var StatusFeed = class {
  constructor(ask) {
    this.ask = ask;
  }
  ask;
  status = { clipboardImage: false, stopped: false };
  listeners = /* @__PURE__ */ new Set();
  following;
  read = () => this.status;
  subscribe = (listener) => {
    this.listeners.add(listener);
    this.followIfNeeded();
    return () => {
      this.listeners.delete(listener);
      this.followIfNeeded();
    };
  };
  /** For when the user turns to the page: a helper that has idled out heard nothing of what they copied meanwhile. */
  wake = () => {
    if (document.hidden) return;
    this.followIfNeeded();
    this.ask("status", { wake: true }).catch(() => {
    });
  };
  followIfNeeded = () => {
    if (this.listeners.size > 0) document.addEventListener("visibilitychange", this.followIfNeeded);
    else document.removeEventListener("visibilitychange", this.followIfNeeded);
    if (this.listeners.size === 0 || document.hidden) this.following?.abort();
    else if (this.following?.signal.aborted ?? true) void this.follow();
  };
  async follow() {
    const following = new AbortController();
    const { signal } = following;
    this.following = following;
    for (; ; ) {
      const next = await withRetries(() => this.ask("status", { known: this.status }, signal), signal);
      if (next === void 0) return following.abort();
      this.status = next;
      for (const listener of this.listeners) listener();
    }
  }
};
function useStatus(feed) {
  return (0, import_react2.useSyncExternalStore)(feed.subscribe, feed.read);
}

// src/hosts/dsh/web/button/draft.ts
function addToDraft(conversation, { sessionId, inputActions }, file) {
  const add = inputActions.addAttachments ?? inputActions.addImages;
  const drafts = conversation.createDrafts?.(sessionId, [file]) ?? conversation.createDraftImages?.([file]);
  if (add === void 0 || drafts === void 0) throw new Error("this version of DSH takes no image from a plugin");
  const ids = drafts.map(({ id }) => id);
  if (add.call(inputActions, ids) !== false) return;
  conversation.releaseDraftImages?.(drafts);
  throw new LabelledError("inputBusy");
}

// src/hosts/dsh/web/button/fit.ts
var JPEG_QUALITY = 0.9;
var SHRINK_STEP = 0.75;
async function fitImage(png, limits) {
  const bitmap = await createImageBitmap(png);
  try {
    const { width, height } = bitmap;
    const bySide = limits.maxImageDimension / Math.max(width, height);
    let scale = Math.min(1, bySide, Math.sqrt(limits.maxImagePixels / (width * height)));
    let image = scale === 1 ? png : await redraw(bitmap, scale, "image/png");
    for (; image.size > limits.maxImageBytes; scale *= SHRINK_STEP) {
      if (Math.max(width, height) * scale < 1) throw new Error(`DSH takes only ${limits.maxImageBytes} bytes an image`);
      image = await redraw(bitmap, scale, "image/jpeg");
    }
    return new File([image], image.type === "image/png" ? "screenshot.png" : "screenshot.jpg", { type: image.type });
  } finally {
    bitmap.close();
  }
}
function redraw(bitmap, scale, type) {
  const scaled = (length) => Math.max(1, Math.floor(length * scale));
  const canvas = new OffscreenCanvas(scaled(bitmap.width), scaled(bitmap.height));
  const context = canvas.getContext("2d");
  if (context === null) throw new Error("the browser cannot draw an image of this size");
  context.fillStyle = type === "image/jpeg" ? "white" : "transparent";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type, quality: JPEG_QUALITY });
}

// src/hosts/dsh/web/button/long-press.ts
var import_react3 = require("react");
var HOLD_MS = 900;
var PRESS_KEYS = ["Enter", " "];
function useLongPress({ onPress, onHold }) {
  const [holding, setHolding] = (0, import_react3.useState)(false);
  const timer = (0, import_react3.useRef)();
  const spent = (0, import_react3.useRef)(false);
  const keyIsDown = (0, import_react3.useRef)(false);
  (0, import_react3.useEffect)(() => () => clearTimeout(timer.current), []);
  function stopTimer() {
    clearTimeout(timer.current);
    setHolding(false);
  }
  function abandon() {
    stopTimer();
    spent.current = true;
  }
  function hold() {
    abandon();
    onHold?.();
  }
  function begin() {
    stopTimer();
    spent.current = false;
    if (!onHold) return;
    setHolding(true);
    timer.current = setTimeout(hold, HOLD_MS);
  }
  const handlers = {
    onPointerDown: ({ button }) => button === 0 && begin(),
    onPointerUp: stopTimer,
    onPointerLeave: ({ buttons }) => buttons !== 0 && abandon(),
    onPointerCancel: abandon,
    onBlur: abandon,
    // Leaves the caret in the message.
    onMouseDown: (event) => event.preventDefault(),
    // A long touch would open the browser's menu.
    onContextMenu: (event) => onHold && event.preventDefault(),
    // A screen reader clicks with no press before it, and with a count of 0.
    onClick: ({ detail }) => (detail === 0 || !spent.current) && onPress(),
    onKeyDown(event) {
      if (event.key === "Escape") abandon();
      if (!PRESS_KEYS.includes(event.key)) return;
      event.preventDefault();
      if (event.repeat) return;
      keyIsDown.current = true;
      if (event.shiftKey && event.key === "Enter") hold();
      else begin();
    },
    onKeyUp(event) {
      if (!PRESS_KEYS.includes(event.key) || !keyIsDown.current) return;
      event.preventDefault();
      keyIsDown.current = false;
      stopTimer();
      if (!spent.current) onPress();
    }
  };
  return { holding, handlers };
}

// src/hosts/dsh/web/button/browser-capture.ts
async function captureInBrowser() {
  if (!navigator.mediaDevices?.getDisplayMedia) throw new LabelledError("noCapture");
  const stream = await navigator.mediaDevices.getDisplayMedia({ video: true, audio: false }).catch(unlessCancelled);
  if (stream === void 0) return void 0;
  try {
    const video = document.createElement("video");
    video.muted = true;
    video.srcObject = stream;
    await video.play();
    const canvas = new OffscreenCanvas(video.videoWidth, video.videoHeight);
    canvas.getContext("2d")?.drawImage(video, 0, 0);
    return await canvas.convertToBlob({ type: "image/png" });
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}
function unlessCancelled(error) {
  if (error.name === "NotAllowedError" && !/system|policy/i.test(error.message)) return void 0;
  throw error;
}

// src/hosts/dsh/web/button/sources.ts
var skipSystemSnip = false;
var takeScreenshot = async (ask, signal) => {
  if (skipSystemSnip) return captureInBrowser();
  const snip = await ask("snip", {}, signal);
  if (snip.outcome === "taken") return pngFrom(snip.base64);
  if (snip.outcome === "cancelled") return void 0;
  if (navigator.userActivation?.isActive ?? true) return captureInBrowser();
  skipSystemSnip = true;
  throw new LabelledError("clickAgain");
};
var takeClipboardImage = async (ask, signal) => {
  const { base64 } = await ask("clipboardImage", {}, signal);
  if (base64 === void 0) throw new LabelledError("clipboardChanged");
  return pngFrom(base64);
};
function pngFrom(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length).map((_, position) => text.charCodeAt(position));
  return new Blob([bytes], { type: "image/png" });
}

// src/hosts/dsh/web/button/button.tsx
var import_jsx_runtime3 = require("react/jsx-runtime");
function ScreenshotButton(props) {
  const { services, limits, input, t } = props;
  const { clipboardImage } = useStatus(services.feed);
  const [toast, report] = useFailureNotice(t);
  const [busy, setBusy] = (0, import_react4.useState)(false);
  const underWay = (0, import_react4.useRef)();
  useWakeOnReturn(services.feed);
  (0, import_react4.useEffect)(() => () => underWay.current?.abort(), []);
  async function attach(source) {
    if (underWay.current) return;
    underWay.current = new AbortController();
    const { signal } = underWay.current;
    setBusy(true);
    try {
      const count = limits.maxImagesPerMessage;
      if ((input.imageIds?.length ?? 0) >= count) throw new LabelledError("tooMany", { count });
      const image = await source(services.ask, signal);
      const file = image && await fitImage(image, limits);
      if (file && !signal.aborted) addToDraft(services.conversation, props, file);
    } catch (error) {
      if (!signal.aborted) report("attachFailed", error);
    } finally {
      underWay.current = void 0;
      setBusy(false);
    }
  }
  const { holding, handlers } = useLongPress({
    onPress: () => void attach(takeScreenshot),
    onHold: clipboardImage && !busy ? () => void attach(takeClipboardImage) : void 0
  });
  const label = t(busy ? "working" : clipboardImage ? "screenshotOrClipboard" : "screenshot");
  return /* @__PURE__ */ (0, import_jsx_runtime3.jsxs)(import_jsx_runtime3.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(import_dsh_client_ui_primitives2.Tooltip, { label, side: "top", delayMs: 500, children: /* @__PURE__ */ (0, import_jsx_runtime3.jsxs)(
      "button",
      {
        type: "button",
        className: "dshc-shot",
        "aria-label": label,
        "aria-busy": busy,
        onPointerEnter: services.feed.wake,
        ...handlers,
        children: [
          /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(Icon, { name: "snip", size: 16 }),
          clipboardImage && /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("span", { className: "dshc-shot-dot" }),
          holding && /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("svg", { className: "dshc-shot-progress", viewBox: "0 0 28 28", "aria-hidden": "true", children: /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("circle", { cx: "14", cy: "14", r: "13", pathLength: "1", style: { animationDuration: `${HOLD_MS}ms` } }) })
        ]
      }
    ) }),
    toast
  ] });
}
function useWakeOnReturn({ wake }) {
  (0, import_react4.useEffect)(() => {
    wake();
    window.addEventListener("focus", wake);
    document.addEventListener("visibilitychange", wake);
    return () => {
      window.removeEventListener("focus", wake);
      document.removeEventListener("visibilitychange", wake);
    };
  }, [wake]);
}

// src/hosts/dsh/web/button/toolbar.tsx
var import_jsx_runtime4 = require("react/jsx-runtime");
function Toolbar({ models, ...props }) {
  const limits = useImageLimits(props.services.ask, models);
  return limits && /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(ScreenshotButton, { ...props, limits });
}
function useImageLimits(ask, models) {
  const [subscribe] = (0, import_react5.useState)(() => (listener) => models.subscribe(listener));
  const { provider, model } = (0, import_react5.useSyncExternalStore)(subscribe, () => models.getSnapshot().current) ?? {};
  const [limits, setLimits] = (0, import_react5.useState)();
  (0, import_react5.useEffect)(() => {
    if (provider === void 0 || model === void 0) return;
    const changed = new AbortController();
    void withRetries(() => ask("model", { provider, model }, changed.signal), changed.signal).then((answer) => {
      if (answer) setLimits(answer.limits);
    });
    return () => {
      changed.abort();
      setLimits(void 0);
    };
  }, [ask, provider, model]);
  return limits;
}

// src/hosts/dsh/web/card/card.css
var card_default = '.dshc-card {\n  display: flex;\n  flex-direction: column;\n  align-items: flex-start;\n  gap: 6px;\n}\n\n.dshc-card-head {\n  display: flex;\n  align-self: stretch;\n  align-items: center;\n  gap: 8px;\n}\n\n.dshc-card-row {\n  flex: 1;\n  min-width: 0;\n}\n\n.dshc-card-headline {\n  overflow: hidden;\n  color: var(--dsw-alias-label-tertiary);\n  font-size: 14px;\n  line-height: 24px;\n  text-overflow: ellipsis;\n  white-space: nowrap;\n}\n\n.dshc-card-headline::before {\n  display: inline-block;\n  width: 2px;\n  height: 2px;\n  margin: 0 8px;\n  border-radius: 50%;\n  background: var(--dsw-alias-label-caption);\n  vertical-align: middle;\n  content: "";\n}\n\n.dshc-card[data-state="failed"] .dshc-card-headline {\n  color: var(--dsw-alias-state-error-primary);\n}\n\n.dshc-card-spoken {\n  position: absolute;\n  clip-path: inset(50%);\n  white-space: nowrap;\n}\n\n.dshc-card > :not(.dshc-card-head) {\n  margin-left: 22px;\n}\n\n.dshc-card-text {\n  align-self: stretch;\n  max-height: 280px;\n  overflow: auto;\n  border: 1px solid var(--dsw-alias-border-l1);\n  border-radius: 12px;\n  background: var(--dsw-alias-markdown-code-block);\n}\n\n.dshc-card-text pre {\n  margin: 0;\n  padding: 8px 12px;\n  color: var(--dsw-alias-label-secondary);\n  font: var(--dsw-font-markdown-code-block-small);\n  overflow-wrap: anywhere;\n  white-space: pre-wrap;\n}\n\n.dshc-card-text .dshc-card-call {\n  color: var(--dsw-alias-label-tertiary);\n}\n\n.dshc-card-call:not(:last-child) {\n  border-bottom: 1px solid var(--dsw-alias-border-l2);\n}\n\n.dshc-pill {\n  display: inline-flex;\n  flex: none;\n  align-items: center;\n  gap: 4px;\n  height: 24px;\n  padding: 0 10px;\n  border: 1px solid var(--dsw-alias-border-l2);\n  border-radius: 12px;\n  background: none;\n  color: var(--dsw-alias-label-secondary);\n  font: inherit;\n  font-size: 12px;\n  cursor: pointer;\n}\n\n.dshc-pill:hover {\n  background: var(--dsw-alias-interactive-bg-hover);\n}\n\n.dshc-pill[data-order="stop"] {\n  color: var(--dsw-alias-state-error-primary);\n}\n\n.dshc-pill .dshc-icon {\n  fill: currentColor;\n}\n\n.dshc-picture {\n  max-width: calc(100% - 22px);\n  padding: 0;\n  overflow: hidden;\n  border: 1px solid var(--dsw-alias-border-l2);\n  border-radius: 12px;\n  background: none;\n  cursor: zoom-in;\n}\n\n.dshc-picture img {\n  display: block;\n  max-width: 100%;\n  max-height: 160px;\n}\n\n.dshc-picture[aria-pressed="true"] {\n  cursor: zoom-out;\n}\n\n.dshc-picture[aria-pressed="true"] img {\n  max-height: none;\n}\n\n.dshc-card-progress {\n  display: flex;\n  flex: none;\n  align-items: center;\n  gap: 6px;\n  font-size: 12px;\n  font-variant-numeric: tabular-nums;\n}\n\n.dshc-card-progress progress {\n  width: 80px;\n}\n';

// src/hosts/dsh/web/card/card.tsx
var import_dsh_client_ui_primitives4 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_react8 = require("react");

// src/hosts/dsh/web/card/picture.tsx
var import_react6 = require("react");
var import_jsx_runtime5 = require("react/jsx-runtime");
function Picture({ sessionId, image, services: { conversation }, t }) {
  const [url, setUrl] = (0, import_react6.useState)();
  const [failed, setFailed] = (0, import_react6.useState)(false);
  const [large, setLarge] = (0, import_react6.useState)(false);
  (0, import_react6.useEffect)(() => {
    if (failed) return;
    const load = async () => setUrl(await conversation.resolveImage(sessionId, image));
    load().catch(() => setFailed(true));
  }, [conversation, sessionId, image, failed]);
  if (failed) {
    return /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("button", { type: "button", className: "dshc-pill", onClick: () => setFailed(false), children: t("pictureFailed") });
  }
  return /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(
    "button",
    {
      type: "button",
      className: "dshc-picture",
      "aria-label": t("enlarge"),
      "aria-pressed": large,
      onClick: () => setLarge(!large),
      children: url && /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("img", { src: url, alt: t("picture") })
    }
  );
}

// src/hosts/dsh/web/card/progress.tsx
var import_react7 = require("react");
var import_jsx_runtime6 = require("react/jsx-runtime");
var ASK_EVERY_MS = 1e3;
function RunProgress({ call: { callId, argsRaw }, services, t }) {
  const [rows, setRows] = (0, import_react7.useState)();
  const mayHaveRows = /"(rows|file)"/.test(argsRaw);
  (0, import_react7.useEffect)(() => {
    if (callId === void 0 || !mayHaveRows) return void 0;
    const gone = new AbortController();
    const timer = setInterval(() => {
      if (document.hidden) return;
      services.ask("progress", { callId }, gone.signal).then(
        (answer) => setRows(answer.rows),
        () => {
        }
      );
    }, ASK_EVERY_MS);
    return () => {
      clearInterval(timer);
      gone.abort();
    };
  }, [callId, mayHaveRows, services]);
  return rows && /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)("label", { className: "dshc-card-progress", children: [
    /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("progress", { value: rows.done, max: rows.total }),
    t("rowsDone", { ...rows })
  ] });
}

// src/hosts/dsh/web/card/stop.tsx
var import_dsh_client_ui_primitives3 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_jsx_runtime7 = require("react/jsx-runtime");
function StopButton(props) {
  return /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(OrderButton, { order: "stop", ...props });
}
function ResumeButton(props) {
  return useStatus(props.services.feed).stopped && /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(OrderButton, { order: "resume", ...props });
}
function OrderButton({ order, services, t, report }) {
  const send = () => void services.ask(order, {}).catch((error) => report(`${order}Failed`, error));
  return /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(import_dsh_client_ui_primitives3.Tooltip, { label: t(`${order}Hint`), side: "top", delayMs: 500, children: /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)("button", { type: "button", className: "dshc-pill", "data-order": order, onClick: send, children: [
    /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Icon, { name: order, size: 12 }),
    t(order)
  ] }) });
}

// src/hosts/dsh/web/card/summary.ts
var CANCELLED = ["interrupted", "ABORTED", "ABORTED_BEFORE_DISPATCH"];
var SUBJECT_FIELDS = ["target", "app", "key", "url", "until", "element_index", "ref"];
function summarise(block) {
  const call = ("kind" in block ? block.call : block)?.argsRaw ?? "";
  const inBrief = describeCall(call);
  if (!("kind" in block))
    return { state: "running", call, headline: inBrief, lines: [], linesMatter: false, images: [] };
  const text = block.content.flatMap((part) => part.text ?? []).join("\n");
  const [first = "", ...rest] = (block.isError ? text.replace(/^Error: /, "") : text).split("\n");
  const images = block.content.flatMap((part) => part.type === "image" && part.attachment || []);
  if (!block.isError && !first.startsWith("ok ")) {
    return { state: "done", call, headline: inBrief, lines: [first, ...rest], linesMatter: false, images };
  }
  const stopped = first.startsWith("STOPPED: ") || CANCELLED.includes(block.error?.code ?? "");
  const state = !block.isError ? "done" : stopped ? "stopped" : "failed";
  return { state, call, headline: first || inBrief, lines: rest, linesMatter: true, images };
}
function describeCall(json) {
  try {
    const args = JSON.parse(json);
    const isPlain = (value) => typeof value === "string" || typeof value === "number";
    return [args.action, SUBJECT_FIELDS.map((field) => args[field]).find(isPlain)].filter(isPlain).join(" ");
  } catch {
    return json;
  }
}

// src/hosts/dsh/web/card/card.tsx
var import_jsx_runtime8 = require("react/jsx-runtime");
var PREVIEW_LINES = 6;
var DOTS = { running: "ongoing", stopped: "warning", failed: "error" };
function CallCard({
  block,
  toolName,
  sessionId,
  inspect,
  services,
  t
}) {
  const { state, call, headline, lines, linesMatter, images } = (0, import_react8.useMemo)(() => summarise(block), [block]);
  const [open, setOpen] = (0, import_react8.useState)(false);
  const [toast, report] = useFailureNotice(t);
  const preview = linesMatter ? lines.slice(0, PREVIEW_LINES) : [];
  const shown = open ? [...linesMatter ? [headline] : [], ...lines] : preview;
  return /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)("div", { className: "dshc-card", "data-tool": toolName, "data-state": state, children: [
    /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)("div", { className: "dshc-card-head", children: [
      /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(
        import_dsh_client_ui_primitives4.DisclosureRow,
        {
          className: "dshc-card-row",
          icon: state === "done" ? /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Icon, { name: "screen", size: 14 }) : /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(import_dsh_client_ui_primitives4.StateDot, { state: DOTS[state] }),
          title: toolName === "computer" || toolName === "browser" ? t(toolName) : toolName,
          open,
          onToggle: () => setOpen(!open),
          expandable: true,
          expandOnRowClick: true,
          keepContentWhenOpen: true,
          collapsedContent: /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)(import_jsx_runtime8.Fragment, { children: [
            state !== "done" && /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("span", { className: "dshc-card-spoken", children: t(state) }),
            /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("span", { className: "dshc-card-headline", children: headline })
          ] })
        }
      ),
      !("kind" in block) && /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(RunProgress, { call: block, services, t }),
      state === "running" && /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(StopButton, { services, t, report }),
      state === "stopped" && /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(ResumeButton, { services, t, report })
    ] }),
    (open || shown.length > 0) && /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)("div", { className: "dshc-card-text", children: [
      open && /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("pre", { className: "dshc-card-call", children: call }),
      shown.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("pre", { children: shown.join("\n") })
    ] }),
    !open && linesMatter && lines.length > preview.length && /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("button", { type: "button", className: "dshc-pill", onClick: () => setOpen(true), children: t("moreLines", { count: lines.length }) }),
    images.map((image) => /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Picture, { image, sessionId, services, t }, image.attachmentId)),
    open && inspect && /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("button", { type: "button", className: "dshc-pill", onClick: inspect, children: t("inspect") }),
    toast
  ] });
}

// src/hosts/dsh/web/client.tsx
var import_jsx_runtime9 = require("react/jsx-runtime");
var NAME = "dsh-computer";
var TOOLBAR_SLOT = "conversation.input.right";
var CARD_SLOT = "tool.call.toolview";
var inject = ["slots", "conversation", "connection", "locale"];
function apply(ctx) {
  if (!ctx.connection.isLoopback) return;
  const ask = connectToHost(ctx.connection.rpc);
  const services = { ask, feed: new StatusFeed(ask), conversation: ctx.conversation };
  ctx.effect(() => ctx.locale.register(NAME, dictionaries));
  ctx.effect(addStyles);
  ctx.effect(() => {
    const unloaded = new AbortController();
    void withRetries(() => ask("tools", {}, unloaded.signal), unloaded.signal).then((tools) => {
      if (tools === void 0) return;
      for (const name of tools.names) addCard(ctx, services, name);
      ctx.inject(["modelDirectories"], (child) => addButton(child, services));
    });
    return () => unloaded.abort();
  });
}
function addStyles() {
  const style = document.createElement("style");
  style.dataset.plugin = NAME;
  style.textContent = button_default + card_default;
  document.head.append(style);
  return () => style.remove();
}
function addCard(ctx, services, toolName) {
  const view = (props) => /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(CallCard, { ...props, services });
  ctx.slots.inject(CARD_SLOT, () => ctx.slots.register({ name: CARD_SLOT, key: toolName, locale: NAME }, view));
}
function addButton(ctx, services) {
  const view = (props) => /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(
    Toolbar,
    {
      ...props,
      services,
      models: ctx.modelDirectories.directoryFor(props.sessionId).store
    },
    props.sessionId
  );
  ctx.slots.inject(TOOLBAR_SLOT, () => ctx.slots.register({ name: TOOLBAR_SLOT, id: NAME, locale: NAME }, view));
}
return module.exports;
} });
