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

// src/words/access.ts
var accessWords = {
  confirmTitle: ["Confirm: computer use", "请确认：电脑操作权限"],
  confirmAdvice: [
    "If you did not just ask for this, choose Cancel. Only this PC's own mouse or keyboard can confirm, not a touch screen or a remote control program.",
    "如果这不是你刚才的操作，请选择“取消”。只能用本机的鼠标或键盘确认，触摸屏和远程控制软件无效。"
  ],
  confirmYes: ["Confirm (Alt+Y)", "确认 (Alt+Y)"],
  confirmNo: ["Cancel", "取消"],
  confirmUnreachable: [
    "This must be confirmed on the desktop where the apps run, and nobody can see that desktop here. Change the dsh-computer entry of cordis.patch.yml instead, for example its allowApps.",
    "此操作需要在应用所在的桌面上确认，但这里的桌面无人可见。请改为修改 cordis.patch.yml 中的 dsh-computer 配置，例如 allowApps。"
  ],
  confirmBusy: ["Another confirmation window is open. Answer that one first.", "已有一个确认窗口，请先处理它。"],
  confirmPaused: ["Several requests were not confirmed. Try again in a minute.", "连续多次未确认，请一分钟后再试。"],
  grantsDamaged: [
    "The file {path} is damaged, so nothing is allowed for good. It is left as it is; delete it to start again.",
    "文件 {path} 已损坏，因此“始终允许”暂不生效。该文件未被改动；删除它即可重新开始。"
  ],
  grantsNewer: [
    "The file {path} is from a newer version, so nothing is allowed for good. Update the plugin.",
    "文件 {path} 来自更新的版本，因此“始终允许”暂不生效。请更新插件。"
  ],
  accessGone: ["That has changed meanwhile.", "该项已发生变化。"],
  accessAskForGood: [
    "Always allow {purpose}?{place}\n\nYou will not be asked again in any conversation, until you take this back in the settings. What the agent reads or sees goes to the model's provider.",
    "是否始终允许智能体{purpose}？{place}\n\n此后任何对话都不再询问，直到你在设置中收回。智能体读到的文字和看到的画面会发送给模型提供商。"
  ],
  accessAskToUndo: [
    "Undo your rejection of {subject}?{place}\n\nThe agent may then ask you for it again.",
    "是否撤销对 {subject} 的拒绝？{place}\n\n撤销后，智能体可以再次向你申请。"
  ],
  accessHeading: ["Answers in conversations", "对话中的答复"],
  accessIntro: [
    "What you allowed or rejected when the agent asked. Each answer holds only in its own conversation.",
    "智能体申请时你允许或拒绝的内容，只在当时的对话中有效。"
  ],
  accessEmpty: ["None at present.", "目前没有。"],
  accessListed: ["On your list of allowed apps", "已列入“允许的应用”"],
  accessAsking: [
    "Waiting for your answer. “Allow once” holds for this whole conversation.",
    "等待你的答复。“允许一次”在整个对话中有效。"
  ],
  accessAllowed: ["Allowed for the conversation", "已在对话中允许"],
  accessGranted: ["Always allowed", "始终允许"],
  accessRejected: ["Rejected", "已拒绝"],
  accessForGood: ["Always allow", "设为始终允许"],
  accessTakeBack: ["Take back", "收回"],
  accessUndo: ["Undo", "撤销拒绝"],
  accessConfirming: ["Confirm this in the window that has opened on your screen.", "请在屏幕上弹出的窗口中确认。"],
  accessNotConfirmed: ["Not confirmed, so nothing has changed.", "未确认，没有做任何更改。"],
  accessRetry: ["Done. Tell the agent to try again.", "已完成。请让智能体再试一次。"],
  accessTakenBack: ["Taken back. The agent must ask again.", "已收回。智能体需要重新申请。"]
};

// src/words/button.ts
var buttonWords = {
  screenshot: ["Take a screenshot", "截图"],
  screenshotOrClipboard: [
    "Take a screenshot, or hold to attach the copied image (or Shift+Enter on this button)",
    "单击截图，长按添加剪贴板中的图片（或在此按钮上按 Shift+Enter）"
  ],
  working: ["Waiting for the screenshot. Escape cancels", "正在等待截图，按 Esc 取消"],
  clickAgain: [
    "The system's snip is not available. Click again to use the browser's screen capture.",
    "系统截图不可用。再点一次即可使用浏览器的屏幕捕获。"
  ],
  noCapture: ["Neither the system nor this browser can capture the screen.", "系统和当前浏览器都无法截图。"],
  noCopiedImage: ["There is no image on the clipboard.", "剪贴板中没有图片。"],
  tooMany: ["A message can hold {count} images.", "一条消息最多可添加 {count} 张图片。"],
  inputBusy: ["The image was not attached, because the message is being sent.", "消息正在发送，未能添加图片。"],
  attachFailed: ["No image was attached: {reason}", "未能添加图片：{reason}"]
};

// src/words/cards.ts
var cardWords = {
  computer: ["Computer", "电脑"],
  browser: ["Browser", "浏览器"],
  "state.unchanged": ["No effect", "没有效果"],
  "state.unsure": ["Not confirmed", "未确认"],
  "state.failed": ["Failed", "失败"],
  "state.stopped": ["Stopped", "已停止"],
  "say.in": ["{deed} in {place}", "在{place}中{deed}"],
  "say.done": ["{deed}.", "{deed}。"],
  "say.running": ["Trying to {deed}…", "正在尝试{deed}…"],
  "say.tried": ["Tried to {deed}.", "已尝试{deed}。"],
  "say.couldNot": ["Could not {deed}.", "未能{deed}。"],
  "say.skipped": ["Did not {deed}, as it was not there.", "没有{deed}，因为它不存在。"],
  "say.sentences": ["{first} {second}", "{first}{second}"],
  "say.list": ["{first}, {second}", "{first}、{second}"],
  "say.shows": ["It now shows: {it}", "现在显示：{it}"],
  "say.asks": ["A dialog opened: {it}", "弹出了对话框：{it}"],
  "say.closed": ["{it} has closed.", "{it}已关闭。"],
  "say.on": ["{it} (on)", "{it}（已勾选）"],
  "say.off": ["{it} (off)", "{it}（未勾选）"],
  "say.savedAs": ["It was saved as {it}.", "已保存为{it}。"],
  "say.noMatch": ["It was not found.", "没有找到。"],
  "say.alreadySo": ["It was already so.", "它本来就是这样。"],
  "say.unchanged": ["Nothing changed.", "界面没有任何变化。"],
  "say.unsure": ["Could not tell whether it worked.", "无法确定是否生效。"],
  "say.unsureSteps": ["Could not tell whether every step worked.", "无法确定每一步是否都已生效。"],
  "say.unsureRows": ["Check these rows in the app: {it}.", "请在应用中核对以下各行：{it}。"],
  "say.mayBeDone": ["Part of it may have taken effect.", "部分操作可能已经生效。"],
  "say.rowsDone": ["Rows done: {done} of {total}.", "已完成 {done} 行，共 {total} 行。"],
  "say.doneEarlier": ["They were done earlier, so nothing was entered again.", "这些行此前已完成，没有重复录入。"],
  "say.noRows": ["There were no rows to do.", "没有需要处理的行。"],
  "say.atRow": ["It ended at row {row}.", "在第 {row} 行中断。"],
  "say.atNamedRow": ["It ended at row {row} ({it}).", "在第 {row} 行（{it}）中断。"],
  "say.atStep": ["It ended at step {step} of {steps}.", "在第 {step} 步中断，共 {steps} 步。"],
  "say.app": ["({it})", "（{it}）"],
  "say.detail": ["Details: {it}", "详情（英文）：{it}"],
  rowsDone: ["{done} of {total} rows", "已完成 {done} 行，共 {total} 行"],
  stop: ["Stop", "停止"],
  stopHint: ["Halt now, and refuse all actions until you resume", "立即停止，并在你恢复之前拒绝一切操作"],
  stopKeyHint: ["To stop from any app, press {key}.", "在任何应用中按 {key} 即可停止。"],
  stopFailed: ["The stop may not last: {reason}", "停止状态可能无法保持：{reason}"],
  resume: ["Resume", "恢复"],
  resumeHint: ["Let the agent act again", "允许智能体继续操作"],
  resumeKeyHint: [
    "The agent cannot act until you click Resume or press {key}.",
    "在你点击“恢复”或按 {key} 之前，智能体无法操作。"
  ],
  resumeFailed: ["Could not resume: {reason}", "无法恢复：{reason}"],
  picture: ["Screenshot", "截图"],
  enlarge: ["Enlarge the screenshot", "放大截图"],
  closePicture: ["Close", "关闭"],
  pictureFailed: ["The screenshot could not be loaded. Try again", "截图加载失败，点击重试"],
  showAll: ["Show all", "显示全部"],
  showRequest: ["The agent's request", "智能体的指令"],
  inspect: ["Inspect", "查看详情"]
};

// src/words/deeds.ts
var deedWords = {
  "do.click": ["click {it}", "点击{it}"],
  "did.click": ["Clicked {it}", "点击了{it}"],
  "do.doubleClick": ["double-click {it}", "双击{it}"],
  "did.doubleClick": ["Double-clicked {it}", "双击了{it}"],
  "do.rightClick": ["right-click {it}", "右键点击{it}"],
  "did.rightClick": ["Right-clicked {it}", "右键点击了{it}"],
  "do.hover": ["point at {it}", "将鼠标移到{it}上"],
  "did.hover": ["Pointed at {it}", "将鼠标移到了{it}上"],
  "do.drag": ["drag {it}", "拖动{it}"],
  "did.drag": ["Dragged {it}", "拖动了{it}"],
  "do.scroll": ["scroll {it}", "滚动{it}"],
  "did.scroll": ["Scrolled {it}", "滚动了{it}"],
  "do.fill": ["fill in {it}", "填写{it}"],
  "did.fill": ["Filled in {it}", "填写了{it}"],
  "do.chooseFile": ["choose the file {it}", "选择文件{it}"],
  "did.chooseFile": ["Chose the file {it}", "选择了文件{it}"],
  "do.select": ["select {it}", "选择{it}"],
  "did.select": ["Selected {it}", "选择了{it}"],
  "do.toggle": ["switch {it}", "切换{it}"],
  "did.toggle": ["Switched {it}", "切换了{it}"],
  "do.expand": ["expand {it}", "展开{it}"],
  "did.expand": ["Expanded {it}", "展开了{it}"],
  "do.collapse": ["collapse {it}", "收起{it}"],
  "did.collapse": ["Collapsed {it}", "收起了{it}"],
  "do.focus": ["go to {it}", "定位到{it}"],
  "did.focus": ["Went to {it}", "定位到了{it}"],
  "do.type": ["type into {it}", "向{it}输入文字"],
  "did.type": ["Typed into {it}", "向{it}输入了文字"],
  "do.paste": ["paste into {it}", "向{it}粘贴内容"],
  "did.paste": ["Pasted into {it}", "向{it}粘贴了内容"],
  "do.press": ["press {it}", "按下{it}"],
  "did.press": ["Pressed {it}", "按下了{it}"],
  "do.menu": ["choose the menu item {it}", "选择菜单项{it}"],
  "did.menu": ["Chose the menu item {it}", "选择了菜单项{it}"],
  "do.activate": ["bring {it} to the front", "切换到{it}"],
  "did.activate": ["Brought {it} to the front", "切换到了{it}"],
  "do.minimize": ["minimise {it}", "最小化{it}"],
  "did.minimize": ["Minimised {it}", "最小化了{it}"],
  "do.maximize": ["maximise {it}", "最大化{it}"],
  "did.maximize": ["Maximised {it}", "最大化了{it}"],
  "do.restore": ["restore {it}", "还原{it}"],
  "did.restore": ["Restored {it}", "还原了{it}"],
  "do.move": ["move {it}", "移动{it}"],
  "did.move": ["Moved {it}", "移动了{it}"],
  "do.close": ["close {it}", "关闭{it}"],
  "did.close": ["Asked {it} to close", "已请求关闭{it}"],
  "do.open": ["open {it}", "打开{it}"],
  "did.open": ["Opened {it}", "打开了{it}"],
  "do.look": ["look at {it}", "查看{it}"],
  "did.look": ["Looked at {it}", "查看了{it}"],
  "do.picture": ["take a picture of {it}", "截取{it}的画面"],
  "did.picture": ["Took a picture of {it}", "截取了{it}的画面"],
  "do.find": ["search for {it}", "查找{it}"],
  "did.find": ["Searched for {it}", "查找了{it}"],
  "do.read": ["read {it}", "读取{it}"],
  "did.read": ["Read {it}", "读取了{it}"],
  "do.export": ["copy the content to the file {it}", "将内容保存到文件{it}"],
  "did.export": ["Copied the content to the file {it}", "将内容保存到了文件{it}"],
  "do.pause": ["wait", "等待"],
  "did.pause": ["Waited", "等待了片刻"],
  "do.await": ["wait for {it}", "等待{it}"],
  "did.await": ["Waited for {it}", "等到了{it}"],
  "do.awaitGone": ["wait for {it} to go", "等待{it}消失"],
  "did.awaitGone": ["Waited for {it} to go", "等到了{it}消失"],
  "do.apps": ["list the apps", "列出应用"],
  "did.apps": ["Listed the apps", "列出了应用"],
  "do.windows": ["list the open windows", "列出打开的窗口"],
  "did.windows": ["Listed the open windows", "列出了打开的窗口"],
  "do.status": ["check the state of the desktop", "检查桌面状态"],
  "did.status": ["Checked the state of the desktop", "检查了桌面状态"],
  "do.readClipboard": ["read the clipboard", "读取剪贴板"],
  "did.readClipboard": ["Read the clipboard", "读取了剪贴板"],
  "do.copy": ["put text on the clipboard", "将文字放入剪贴板"],
  "did.copy": ["Put text on the clipboard", "将文字放入了剪贴板"],
  "do.halt": ["pause its own actions", "暂停自己的操作"],
  "did.halt": ["Paused its own actions", "暂停了自己的操作"],
  "do.goOn": ["end its own pause", "结束自己的暂停"],
  "did.goOn": ["Ended its own pause", "结束了自己的暂停"],
  "do.steps": ["take several steps", "执行多个步骤"],
  "did.steps": ["Took several steps", "执行了多个步骤"],
  "do.rows": ["go through a table", "逐行处理表格"],
  "did.rows": ["Went through a table", "逐行处理了表格"],
  "do.runRoutine": ["run the routine {it}", "运行例程{it}"],
  "did.runRoutine": ["Ran the routine {it}", "运行了例程{it}"],
  "do.saveRoutine": ["save the routine {it}", "保存例程{it}"],
  "did.saveRoutine": ["Saved the routine {it}", "保存了例程{it}"],
  "do.showRoutine": ["look at the routine {it}", "查看例程{it}"],
  "did.showRoutine": ["Looked at the routine {it}", "查看了例程{it}"],
  "do.deleteRoutine": ["delete the routine {it}", "删除例程{it}"],
  "did.deleteRoutine": ["Deleted the routine {it}", "删除了例程{it}"],
  "do.listRoutines": ["list the routines", "列出例程"],
  "did.listRoutines": ["Listed the routines", "列出了例程"],
  "do.back": ["go back a page", "后退一页"],
  "did.back": ["Went back a page", "后退了一页"],
  "do.forward": ["go forward a page", "前进一页"],
  "did.forward": ["Went forward a page", "前进了一页"],
  "do.reload": ["reload the page", "刷新页面"],
  "did.reload": ["Reloaded the page", "刷新了页面"],
  "do.accept": ["accept the page's question", "确认页面的提示"],
  "did.accept": ["Accepted the page's question", "确认了页面的提示"],
  "do.dismiss": ["dismiss the page's question", "取消页面的提示"],
  "did.dismiss": ["Dismissed the page's question", "取消了页面的提示"],
  "do.upload": ["upload {it}", "上传{it}"],
  "did.upload": ["Uploaded {it}", "上传了{it}"],
  "do.download": ["save a download to {it}", "下载文件到{it}"],
  "did.download": ["Saved a download to {it}", "下载了文件到{it}"],
  "do.script": ["run a script", "运行脚本"],
  "did.script": ["Ran a script", "运行了脚本"],
  "do.listTabs": ["list the tabs", "列出标签页"],
  "did.listTabs": ["Listed the tabs", "列出了标签页"],
  "do.switchTab": ["switch tabs", "切换标签页"],
  "did.switchTab": ["Switched tabs", "切换了标签页"],
  "do.closeTab": ["close a tab", "关闭标签页"],
  "did.closeTab": ["Closed a tab", "关闭了标签页"],
  "do.other": ["carry out an action", "执行操作"],
  "did.other": ["Carried out an action", "执行了操作"],
  "noun.spot": ["a spot", "某个位置"],
  "noun.control": ["a control", "某个控件"],
  "noun.field": ["a field", "输入框"],
  "noun.content": ["the content", "内容"],
  "noun.window": ["the current view", "当前界面"],
  "noun.screen": ["the whole screen", "整个屏幕"],
  "noun.change": ["a change", "界面变化"],
  "noun.keys": ["some keys", "若干按键"]
};

// src/words/desk.ts
var deskWords = {
  deskNotice: [
    "The AI agent is using the mouse and keyboard. Press {key} to stop it.",
    "AI 智能体正在使用鼠标和键盘，按 {key} 可停止。"
  ]
};

// src/words/health.ts
var healthWords = {
  healthTitle: ["Check this PC", "检查这台电脑"],
  healthHint: [
    "It opens a test window for some seconds, and touches none of your apps.",
    "会打开一个测试窗口并持续数秒，不会操作你的任何应用。"
  ],
  healthStart: ["Run the checks", "开始检查"],
  healthRunning: ["Checking. Leave the test window uncovered.", "正在检查，请不要遮挡测试窗口。"],
  healthNoneFailed: ["No check failed.", "没有发现问题。"],
  healthSomeFailed: ["Checks that failed: {count}. Each says what to do.", "有 {count} 项未通过，处理办法见各项下方。"],
  healthPassed: ["Passed", "通过"],
  healthFailed: ["Failed", "未通过"],
  healthSkipped: ["Skipped", "已跳过"],
  healthReport: ["Details, to copy into a bug report", "详细信息（英文，可复制用于反馈问题）"],
  checkConfig: ["The config and settings", "配置和设置"],
  checkSchema: ["The plugin's files", "插件文件"],
  checkDataFolder: ["Saving data", "保存数据"],
  checkCompiler: ["The .NET compiler", ".NET 编译器"],
  checkWine: ["Wine, for Linux", "Wine（用于 Linux）"],
  checkWsl: ["Reaching Windows from WSL", "从 WSL 访问 Windows"],
  checkBuild: ["Building the helper program", "生成辅助程序"],
  checkHelper: ["Starting the helper program", "启动辅助程序"],
  checkIntegrity: ["The right to operate apps", "操作应用所需的权限"],
  checkTestWindow: ["Opening the test window", "打开测试窗口"],
  checkReading: ["Reading a window's controls", "读取窗口中的控件"],
  checkScaling: ["Display scaling", "显示缩放"],
  checkCoveredCapture: ["Pictures through the graphics card", "通过显卡截图"],
  checkWindowCapture: ["Pictures of a window", "窗口截图"],
  checkScreenCapture: ["Pictures of the screen", "屏幕截图"],
  checkOcr: ["Reading text in pictures (OCR)", "识别图片中的文字（OCR）"],
  checkOther: ["The check “{name}”", "检查项“{name}”"],
  remedyConfig: ["Correct what the notice at the top of this page names.", "请按本页顶部的提示进行修正。"],
  remedyReinstall: ["Remove the plugin, and install it again.", "请卸载本插件后重新安装。"],
  remedyDataFolder: [
    "Free some space on the disk that holds the .dsh folder, and make sure that the folder is not read-only.",
    "请清理 .dsh 文件夹所在磁盘的空间，并确认该文件夹不是只读的。"
  ],
  remedyCompiler: [
    "Install or repair .NET Framework 4.8, from Microsoft's site. On Linux, run “npm run setup” in the plugin's folder.",
    "请从微软官网安装或修复 .NET Framework 4.8。在 Linux 上，请在插件文件夹中运行“npm run setup”。"
  ],
  remedyWine: ["Run “npm run setup” in the plugin's folder.", "请在插件文件夹中运行“npm run setup”。"],
  remedyWsl: [
    "Turn on interop and automount in /etc/wsl.conf, and restart WSL.",
    "请在 /etc/wsl.conf 中启用 interop 和 automount，然后重启 WSL。"
  ],
  remedyBuild: [
    "Make sure that the disk has room. If the config has helperPath, correct or remove it.",
    "请确认磁盘还有空间。如果配置中有 helperPath，请修正或删除它。"
  ],
  remedyBlocked: [
    "Antivirus software or Smart App Control may be blocking it. Look at Protection history in Windows Security, and allow the folder .dsh\\plugin-data\\dsh-computer. On a work PC, ask your administrator.",
    "可能被杀毒软件或“智能应用控制”拦截。请查看“Windows 安全中心”的“保护历史记录”或杀毒软件的隔离区，并信任文件夹 .dsh\\plugin-data\\dsh-computer。公司电脑请联系管理员。"
  ],
  remedyIntegrity: [
    "Close DSH, and start it in the ordinary way, outside any sandbox.",
    "请关闭 DSH，再以普通方式启动，不要在沙箱中运行。"
  ],
  remedyReading: [
    "Restart Windows. If it still fails, send the details below with a bug report.",
    "请重启 Windows。如果仍未通过，请附上下方的详细信息反馈问题。"
  ],
  remedyScaling: [
    "In the properties of ComputerUseHelper.exe, under Compatibility, turn off the override of high DPI scaling.",
    "请在 ComputerUseHelper.exe 的“属性 > 兼容性”中取消“替代高 DPI 缩放行为”。"
  ],
  remedyGraphics: [
    "Update Windows and the graphics driver. Until then, pictures are taken in another way.",
    "请更新 Windows 和显卡驱动。在此之前会改用其他方式截图。"
  ],
  remedyUncover: ["Run the checks again, and leave the test window uncovered.", "请重新检查，期间不要遮挡测试窗口。"],
  remedyOcr: [
    "In Windows' Settings, under Time & language, add English with its optical character recognition.",
    "请在 Windows“设置 > 时间和语言”中添加英语，并安装其“光学字符识别”功能。"
  ],
  remedyUnlock: [
    "Unlock Windows or reconnect Remote Desktop, and run the checks again.",
    "请解锁 Windows 或重新连接远程桌面，然后重新检查。"
  ],
  remedyPlatform: [
    "The plugin needs Windows, or x64 Linux with Wine.",
    "本插件需要 Windows，或装有 Wine 的 x64 Linux。"
  ],
  remedyReport: ["Send the details below with a bug report.", "请附上下方的详细信息反馈问题。"]
};

// src/words/providers.ts
var providerWords = {
  "provider.computerUse": [
    "Two plugins can operate this PC: dsh-computer and {name}.",
    "有两个插件可以操作这台电脑：dsh-computer 和 {name}。"
  ],
  "provider.browserUse": [
    "Two plugins can operate a browser: dsh-computer and {name}.",
    "有两个插件可以操作浏览器：dsh-computer 和 {name}。"
  ],
  "provider.advice": [
    "Your approvals, app lists and stop key hold only for dsh-computer. It is best to turn one of the two off.",
    "你的授权、应用名单和停止快捷键只对 dsh-computer 有效。建议关闭其中一个。"
  ],
  "provider.dismiss": ["Got it", "知道了"]
};

// src/words/questions.ts
var questionWords = {
  askToAllow: ["Allow {purpose}?", "是否允许智能体{purpose}？"],
  askWindow: [" The window is {title}.", "当前窗口：{title}。"],
  askPage: [" The page is {title}.", "当前页面：{title}。"],
  askForConversation: [" This holds for the rest of this conversation.", "此授权在本次对话中一直有效。"],
  askForApp: [
    " This holds for all its windows, for the rest of this conversation.",
    "此授权适用于它的所有窗口，在本次对话中一直有效。"
  ],
  askForOnce: [" This holds for this one time.", "此授权仅限这一次。"],
  askProvider: [
    " What the agent reads or sees goes to the model's provider.",
    "智能体读到的文字和看到的画面会发送给模型提供商。"
  ],
  askCut: ["{start} and {count} more characters", "{start}（另有 {count} 个字符未显示）"],
  subjectSite: ["the site {name}", "网站 {name}"],
  subjectScreen: ["the whole screen", "整个屏幕"],
  subjectClipboard: ["the clipboard", "剪贴板"],
  subjectBrowser: ["a browser", "浏览器"],
  subjectDefaultApp: ["its default app", "默认应用"],
  toOperate: ["reading and operating {subject}", "读取并操作 {subject}"],
  toCaptureScreen: ["pictures of the whole screen", "截取整个屏幕"],
  toReadClipboard: ["reading the clipboard", "读取剪贴板"],
  toStart: ["starting and operating {app}", "启动并操作 {app}"],
  toOpen: ["opening {file} with {app}", "用 {app} 打开 {file}"],
  toPasteFile: ["pasting the file {file} into {app}", "把文件 {file} 粘贴到 {app}"],
  toDeleteRoutine: ["deleting the routine {name}", "删除例程 {name}"],
  toReplaceRoutine: ["replacing the routine {name}", "替换例程 {name}"],
  toReadFile: ["reading {file} {purpose}", "读取文件 {file}，{purpose}"],
  toWriteFile: ["writing {file} {purpose}", "写入文件 {file}，{purpose}"],
  fileBehindLink: ["{path}, which is {real},", "{path}（实际位置是 {real}）"],
  fileForOpenDialog: ["by opening it in {app}", "在 {app} 中打开它"],
  fileForSaveDialog: [
    "by saving it from {app}, which may replace a file of that name",
    "由 {app} 保存，可能会替换同名文件"
  ],
  fileForDialog: [
    "or opening it, through a dialog of {app}, which may replace a file of that name",
    "或通过 {app} 的对话框打开它，可能会替换同名文件"
  ],
  fileForContent: ["with the content of {source}", "内容来自 {source}"],
  fileForTable: ["with a table from {site}", "内容是 {site} 中的表格"],
  fileForText: ["with text from {site}", "内容是 {site} 中的文字"],
  fileForPicture: ["with a picture of {source}", "内容是 {source} 的截图"],
  fileForUpload: ["to upload it to {site}", "并上传到 {site}"],
  fileForDownload: ["to save a download from the browser there", "用来保存浏览器下载的内容"],
  fileForRows: ["to go through its rows", "并逐行处理"],
  fileForResults: ["for the rows' results", "用来保存各行的结果"],
  askBrowser: [
    "Which browser may the agent use in this conversation? You are then asked about each site. What it reads there goes to the model's provider.",
    "本次对话中，智能体可以使用哪个浏览器？之后每个网站还会单独询问。它读到的内容会发送给模型提供商。"
  ],
  askBrowserIsolated: ["A separate profile, without my logins", "独立的浏览器，不含我的登录状态"],
  askBrowserUser: ["My own browser, with my logins", "我自己的浏览器，含我的登录状态"],
  askBrowserOff: ["No browser", "不使用浏览器"],
  doingIn: ["{step} in {window}", "在 {window} 中{step}"],
  doingInBrowser: ["{step} in the browser", "在浏览器中{step}"],
  doingAtSite: ["{step} in the browser, now at {site}", "在浏览器中（当前网站是 {site}）{step}"],
  doingWith: ["{step} ({details})", "{step}（{details}）"],
  doingDetail: ["{name}: {value}", "{name}：{value}"],
  doingSeparator: ["; ", "；"],
  doingPoint: ["the point {x}, {y}", "坐标 {x}, {y} 处"],
  doingElement: ["element number {index}", "第 {index} 号元素"],
  doingNoPlace: ["the current place", "当前位置"],
  doingSecret: ["the secret {name}", "已保存的密码 {name}"],
  doingClick: ["clicking {place}", "点击 {place}"],
  doingHover: ["pointing at {place}", "把鼠标移到 {place}"],
  doingDrag: ["dragging {place}", "拖动 {place}"],
  doingScroll: ["scrolling {place}", "滚动 {place}"],
  doingSelect: ["selecting {place}", "选择 {place}"],
  doingToggle: ["switching {place} on or off", "勾选或取消 {place}"],
  doingExpand: ["expanding {place}", "展开 {place}"],
  doingCollapse: ["collapsing {place}", "收起 {place}"],
  doingFocus: ["moving the focus to {place}", "把焦点移到 {place}"],
  doingMenu: ["choosing {place} from the menu", "选择菜单项 {place}"],
  doingType: ["typing {main} into {place}", "向 {place} 输入 {main}"],
  doingPaste: ["pasting {main} into {place}", "向 {place} 粘贴 {main}"],
  doingSet: ["setting {place} to {main}", "把 {place} 设为 {main}"],
  doingChooseFile: ["choosing the file {main}", "选择文件 {main}"],
  doingKey: ["pressing the keys {main}", "按下按键 {main}"],
  doingRead: ["reading the content", "读取内容"],
  doingPicture: ["taking a picture", "截图"],
  doingFind: ["searching for {main}", "查找 {main}"],
  doingWait: ["waiting", "等待"],
  doingList: ["listing apps and windows", "列出应用和窗口"],
  doingLaunch: ["opening {main}", "打开 {main}"],
  doingEvaluate: ["running the script {main}", "运行脚本 {main}"],
  doingUpload: ["uploading {main}", "上传 {main}"],
  doingDownload: ["downloading a file", "下载文件"],
  doingClipboard: ["using the clipboard", "使用剪贴板"],
  doingWindow: ["arranging or closing a window", "调整或关闭窗口"],
  doingTabs: ["using the tabs", "操作标签页"],
  doingDialog: ["answering the page's dialog", "回应网页的对话框"],
  doingRoutine: ["using saved routines", "使用例程"],
  doingBatch: ["these steps: {main}", "依次执行这些步骤：{main}"],
  doingOther: ["the action {action}", "执行操作 {action}"],
  "detail.app": ["app", "应用"],
  "detail.pid": ["process", "进程"],
  "detail.window_id": ["window number", "窗口编号"],
  "detail.tab": ["tab", "标签页"],
  "detail.target": ["at", "位置"],
  "detail.selector": ["at", "位置"],
  "detail.to_target": ["to", "目标"],
  "detail.to_window_id": ["to window number", "目标窗口编号"],
  "detail.region": ["region", "区域"],
  "detail.path": ["along", "途经"],
  "detail.space": ["measured in", "坐标基准"],
  "detail.dx": ["to the right by", "向右移动"],
  "detail.dy": ["down by", "向下移动"],
  "detail.text": ["text", "文字"],
  "detail.query": ["matching", "筛选"],
  "detail.value": ["value", "值"],
  "detail.file": ["file", "文件"],
  "detail.to_file": ["results to", "结果存入"],
  "detail.name": ["name", "名称"],
  "detail.steps": ["steps", "步骤"],
  "detail.op": ["operation", "操作"],
  "detail.button": ["mouse button", "鼠标按键"],
  "detail.click_count": ["times", "次数"],
  "detail.repeat": ["times", "次数"],
  "detail.modifiers": ["keys held", "同时按住"],
  "detail.hold_ms": ["milliseconds held", "按住的毫秒数"],
  "detail.delay_ms": ["milliseconds to wait", "等待的毫秒数"],
  "detail.until": ["until", "直到"],
  "detail.direction": ["direction", "方向"],
  "detail.pages": ["pages", "页数"],
  "detail.notches": ["turns of the wheel", "滚轮格数"],
  "detail.rows": ["rows", "行数"],
  "detail.offset": ["leaving out the first", "跳过的数量"],
  "detail.limit": ["at most", "最多"],
  "detail.unfinished": ["an unfinished row", "未完成的行"],
  "detail.again": ["also rows done earlier", "重做已完成的行"],
  "detail.optional": ["only if it is there", "没有则跳过"],
  "detail.screenshot": ["with a picture", "同时截图"],
  "detail.scene": ["with a vision model", "使用视觉模型"],
  "detail.new_tab": ["in a new tab", "使用新标签页"],
  "detail.clear": ["replacing its text", "替换原有文字"],
  "detail.submit": ["then Enter", "随后按回车"],
  "detail.accept": ["accept", "接受"],
  "value.true": ["yes", "是"],
  "value.false": ["no", "否"],
  "value.activate": ["bring to the front", "切换到最前"],
  "value.minimize": ["minimise", "最小化"],
  "value.maximize": ["maximise", "最大化"],
  "value.restore": ["restore", "还原"],
  "value.move": ["move", "移动"],
  "value.close": ["close", "关闭"],
  "value.switch": ["switch", "切换"],
  "value.save": ["save", "保存"],
  "value.run": ["run", "运行"],
  "value.list": ["list", "列出"],
  "value.show": ["show", "查看"],
  "value.delete": ["delete", "删除"],
  "value.left": ["left", "左"],
  "value.right": ["right", "右"],
  "value.middle": ["middle", "中"],
  "value.back": ["back", "后退"],
  "value.forward": ["forward", "前进"],
  "value.up": ["up", "上"],
  "value.down": ["down", "下"],
  "value.text": ["the text appears", "文字出现"],
  "value.element": ["it appears", "它出现"],
  "value.gone": ["it has gone", "它消失"],
  "value.window": ["the window opens", "窗口打开"],
  "value.change": ["something changes", "界面变化"],
  "value.idle": ["the app is idle", "应用空闲"],
  "value.image": ["the picture", "截图"],
  "value.screen": ["the screen", "屏幕"],
  "value.relative": ["parts of the window", "窗口比例"],
  "value.retry": ["enter it again", "重新录入"],
  "value.skip": ["skip it", "跳过"]
};

// src/words/reasons.ts
var reasonWords = {
  "reason.INVALID_ARGUMENT": [
    "The request could not be carried out as it was written.",
    "这条指令有误，无法照此执行。"
  ],
  "reason.EXPECTATION_FAILED": ["The result was not as expected.", "结果与预期不符。"],
  "reason.APP_NOT_FOUND": ["That app is not open, or was not found.", "该应用没有打开，或者找不到该应用。"],
  "reason.APP_CRASHED": ["The app crashed. Unsaved work may be lost.", "应用已崩溃，未保存的内容可能已丢失。"],
  "reason.AMBIGUOUS_APP": ["More than one app or window fits that name.", "有多个应用或窗口符合这个名称。"],
  "reason.WINDOW_NOT_FOUND": ["The window is not open.", "找不到该窗口，它可能已关闭。"],
  "reason.TARGET_NOT_FOUND": ["Nothing of that name was found.", "没有找到这个名称的内容。"],
  "reason.AMBIGUOUS_TARGET": ["More than one thing has that name.", "有多处内容使用这个名称，无法确定是哪一个。"],
  "reason.ELEMENT_UNAVAILABLE": ["It is no longer there.", "它已经不在界面上了。"],
  "reason.NOT_SETTABLE": ["It cannot be edited.", "该处无法编辑。"],
  "reason.DISABLED": ["It is greyed out.", "它处于灰色不可用状态。"],
  "reason.PATTERN_UNAVAILABLE": ["It cannot be operated in that way.", "它不支持这种操作方式。"],
  "reason.OBSCURED": ["Something else covers it.", "它被其他内容挡住了。"],
  "reason.MODAL_BLOCKED": ["A dialog has to be answered first.", "需要先处理弹出的对话框。"],
  "reason.FOREGROUND_DENIED": ["The window had to be in front, and was not.", "该窗口需要位于最前面，但未能做到。"],
  "reason.ELEVATED_TARGET": [
    "The app runs as administrator. Do this step yourself, or start the app in the ordinary way.",
    "该应用正以管理员身份运行。请你自己完成这一步，或以普通方式重新打开它。"
  ],
  "reason.CLIPBOARD_BUSY": ["Another program is using the clipboard.", "其他程序正在使用剪贴板。"],
  "reason.NO_RASTER": ["A picture has to be taken first, to know where to point.", "需要先截图，才能确定位置。"],
  "reason.STALE_STATE": ["The window has changed since it was last seen.", "窗口在上次查看之后发生了变化。"],
  "reason.SCREENSHOT_UNAVAILABLE": ["No picture could be taken.", "无法截图。"],
  "reason.SCREENSHOT_BLANK": [
    "The picture came out blank. The app may forbid pictures.",
    "截图是空白的，该应用可能禁止截图。"
  ],
  "reason.OCR_UNAVAILABLE": [
    "Text in pictures cannot be read. Add the language in Windows' settings.",
    "无法识别图片中的文字。请在 Windows 设置中添加相应的语言。"
  ],
  "reason.SUBAGENT_DENIED": ["Only the main agent may use the computer.", "只有主智能体可以操作电脑。"],
  "reason.APP_DENIED": ["The settings do not allow this.", "当前设置不允许这项操作。"],
  "reason.APPROVAL_REQUIRED": [
    "It needs your approval, and there was no way to ask you.",
    "这项操作需要你的许可，但当时无法向你询问。"
  ],
  "reason.STOPPED": ["It was cancelled.", "操作已取消。"],
  "reason.DESKTOP_BUSY": ["The mouse and keyboard are in use.", "鼠标和键盘正被占用。"],
  "reason.DESKTOP_LOCKED": [
    "The desktop is locked or disconnected, or Windows is asking you something.",
    "桌面已锁定或已断开，或者 Windows 正在等你确认。"
  ],
  "reason.TIMEOUT": ["The app did not answer in time.", "应用没有及时响应。"],
  "reason.HELPER_BUSY": ["Earlier actions are still running.", "之前的操作还没有结束。"],
  "reason.HELPER_BUILD_FAILED": [
    "The plugin's helper program could not be set up. The checks in its settings say why.",
    "插件的辅助程序未能准备就绪。可在插件设置中运行检查以了解原因。"
  ],
  "reason.HELPER_BLOCKED": [
    "Windows or a security program blocks the plugin's helper. The checks in its settings say what to do.",
    "Windows 或安全软件拦截了插件的辅助程序。可在插件设置中运行检查以了解解决办法。"
  ],
  "reason.UNSUPPORTED_PLATFORM": ["This needs Windows.", "这项功能需要 Windows。"],
  "reason.BROWSER_UNAVAILABLE": ["The browser could not be used.", "无法使用浏览器。"],
  "reason.PROFILE_IN_USE": [
    "Another browser window is using that profile. Close it first.",
    "另一个浏览器窗口正在使用该配置文件，请先将其关闭。"
  ],
  "reason.BROWSER_LOST": ["The browser has closed, or the link to it broke.", "浏览器已关闭，或与它的连接已断开。"],
  "reason.NAVIGATION_FAILED": ["The page did not load.", "页面未能加载。"],
  "reason.SCRIPT_FAILED": ["The script ended with an error.", "脚本运行出错。"],
  "reason.INTERNAL": ["Something unexpected went wrong.", "发生了意外错误。"],
  "cause.stop": ["You stopped it.", "你停止了操作。"],
  "cause.mouse": [
    "You took the mouse, so this step was broken off. The agent can still act unless you stop it.",
    "你动了鼠标，这一步已中断。如果你不停止，智能体仍可继续操作。"
  ],
  "cause.ownStop": ["The agent has paused its own actions.", "智能体暂停了自己的操作。"],
  "cause.timeLimit": ["The time that DSH allows for one run was nearly up.", "DSH 允许的单次运行时间即将用完。"],
  "cause.unfinishedRow": [
    "It is uncertain whether the app has that row, so nothing more was entered.",
    "无法确定该行是否已录入，因此没有继续。"
  ],
  "cause.refused": ["You did not allow it.", "你没有允许这项操作。"],
  "cause.config": [
    "The settings have a mistake. Settings > Computer use says what it is.",
    "设置有误，详见“设置 > 电脑操作”。"
  ],
  "cause.denied": ["It is on your list of denied apps.", "它在“禁止的应用”中。"],
  "cause.hazard": [
    "Terminals, the Run box and password managers are denied unless you allow them in the settings.",
    "终端、“运行”窗口和密码管理器默认被禁止，除非你在设置中单独允许。"
  ],
  "cause.ownData": ["DSH's own page and settings are off limits.", "智能体不能操作 DSH 自己的页面和设置。"],
  "cause.mightRun": [
    "The agent may start installed apps, but may not run a program or script file.",
    "智能体只能启动已安装的应用，不能直接运行程序文件或脚本。"
  ],
  "cause.secret": ["The saved password may not be entered there.", "已保存的密码不允许输入到该处。"],
  "cause.noWindow": ["No window of it appeared.", "它的窗口没有出现。"],
  "cause.valueRefused": ["The app did not take the value as it was given.", "应用没有接受这个值，或对它做了改动。"],
  "cause.noFile": ["The file does not exist.", "文件不存在。"],
  "cause.fileExists": ["There is a file of that name, and it is never overwritten.", "已有同名文件，不会覆盖它。"],
  "cause.noColumn": ["The table has no column {it}.", "表格中缺少{it}这一列。"],
  "cause.noRoutine": ["There is no routine of that name.", "没有这个名称的例程。"],
  "cause.readOnly": ["Only reading is allowed at present.", "当前为只读模式，不能更改任何内容。"],
  "cause.missing": ["The expected text {it} did not appear.", "预期的文字{it}没有出现。"],
  "cause.waited": ["It did not come in time.", "等待超时。"],
  "cause.invalidForm": ["The page did not accept the form.", "页面没有接受该表单。"],
  "cause.unproven": ["Nothing shows that it worked.", "没有迹象表明操作已生效。"]
};

// src/words/routines.ts
var routineWords = {
  routinesHint: ["A routine repeats saved steps, with no model.", "例程会重复已保存的步骤，不需要调用模型。"],
  routinesNone: [
    "There are no routines yet. When the agent has done a job that you will need again, ask it to save that as a routine.",
    "还没有例程。智能体完成一项以后还会用到的工作后，可以让它“保存为例程”。"
  ],
  routineSteps: ["Steps: {count}", "共 {count} 步"],
  routineApps: ["Apps: {apps}", "应用：{apps}"],
  routineDamaged: ["Its file is damaged: {reason}", "文件已损坏：{reason}"],
  routineExpects: ["At the end it must show “{text}”.", "最后应显示“{text}”。"],
  routineShow: ["See and run", "查看并运行"],
  routineHide: ["Hide", "收起"],
  routineDelete: ["Delete", "删除"],
  routineRun: ["Run", "运行"],
  routineStop: ["Stop", "停止"],
  routineOnce: ["Fill in once", "填写一次"],
  routineTable: ["For each row of a table", "按表格逐行运行"],
  routineFile: ["The table's path", "表格文件路径"],
  routineFileHint: [
    "An Excel or CSV file with the columns {columns}. Hold Shift, right-click the file, choose “Copy as path”, and paste it here.",
    "Excel 或 CSV 文件，需包含这些列：{columns}。按住 Shift 右键单击文件，选择“复制文件地址”（或“复制为路径”），再粘贴到这里。"
  ],
  askRunRoutine: [
    "Run the routine “{name}”? It will use your mouse and keyboard.",
    "要运行例程“{name}”吗？它会使用你的鼠标和键盘。"
  ],
  askRunReaches: ["Files and addresses: {places}", "文件和网址：{places}"],
  askRunMore: ["…and {count} more, which the settings page shows.", "……另有 {count} 项，详见设置页。"],
  askRunTable: ["For each row of {file}", "对 {file} 的每一行运行"],
  askDeleteRoutine: [
    "Delete the routine “{name}”? A copy of its file is kept.",
    "要删除例程“{name}”吗？其文件会保留一份副本。"
  ],
  retryRow: ["Enter that row again", "重新录入该行"],
  skipRow: ["Go on after that row", "跳过该行并继续"],
  onlyNewRows: ["Enter only the other rows", "只录入其余的行"],
  allRowsAgain: ["Enter all the rows again", "全部重新录入"],
  runUnderWay: ["Running. Leave the mouse and keyboard alone.", "正在运行，请勿使用鼠标和键盘。"],
  runFinished: ["All the steps were done.", "所有步骤已完成。"],
  runUnsure: [
    "It ran to its end, but a step showed no sure effect. Check the result in the app.",
    "已运行到最后，但有步骤无法确认是否生效。请到应用中核对结果。"
  ],
  runDoneEarlier: [
    "These rows were all entered earlier, so nothing was done now.",
    "这些行此前都已录入，本次没有执行任何操作。"
  ],
  runSkipped: [
    "No rows are left, but these were skipped and may be missing in the app: {rows}.",
    "已没有待录入的行，但第 {rows} 行被跳过，可能没有录入应用。"
  ],
  runRowOpen: [
    "An earlier run ended in row {row}. Look in the app to see whether that row went in.",
    "上次运行中断在第 {row} 行。请到应用中查看该行是否已录入。"
  ],
  runRowsShared: [
    "An earlier run entered some of these rows, or rows like them. Nothing was done now.",
    "此前已录入过其中部分行（或相似的行）。本次没有执行任何操作。"
  ],
  runAnother: ["A routine is running already.", "已有例程正在运行。"],
  runConfigInvalid: ["No routine can run until the config is corrected.", "修正配置之前无法运行例程。"],
  runNeedsPath: [
    "Give the table's full path, such as C:\\Orders\\May.xlsx.",
    "请填写表格的完整路径，例如 C:\\订单\\五月.xlsx。"
  ],
  runStopped: [
    "It was stopped. If you used the stop key, click Resume above before you run it again.",
    "已停止。如果按过停止键，请先点击上方的“恢复”再运行。"
  ],
  runNoApp: ["The app's window is not open. Open it and run again.", "应用的窗口没有打开。请先打开，再运行。"],
  runSeveralWindows: [
    "Several windows fit. Close the others and run again.",
    "有多个窗口符合。请关闭多余的窗口后再运行。"
  ],
  runNeedsApproval: [
    "A step needs your answer each time. Ask the agent to run this routine.",
    "有步骤每次都需要你确认。请在对话中让智能体运行此例程。"
  ],
  runBadInput: [
    "A value does not fit its field, or the table cannot be read.",
    "某个值不适合对应的输入项，或表格无法读取。"
  ],
  runAtStep: ["It ended at step {step}.", "中断在第 {step} 步。"],
  runAtRow: ["That was in row {row}.", "当时在第 {row} 行。"],
  runCheckApp: ["Look at the app before you run it again.", "再次运行前，请先查看应用的当前状态。"],
  stepInBrowser: ["In the browser: {step}", "在浏览器中{step}"],
  stepExpects: ["{step}, and then {text} must show", "{step}，之后应显示 {text}"]
};

// src/words/settings.ts
var settingsWords = {
  settingsTitle: ["Computer use", "电脑操作"],
  tabAccess: ["Permissions", "权限"],
  tabRoutines: ["Routines", "例程"],
  tabHealth: ["Health", "自检"],
  settingsLoading: ["Loading…", "正在加载…"],
  settingsCancel: ["Cancel", "取消"],
  settingsDismiss: ["OK", "知道了"],
  settingsWaiting: [
    "Answer in the small window that opens on your desktop. It makes sure that this comes from you.",
    "请在桌面上弹出的小窗口中确认，以证明这是你本人的操作。"
  ],
  settingsDeclined: ["It was not confirmed, so nothing was done.", "未得到确认，因此没有执行。"],
  settingsOvertaken: [
    "It was changed meanwhile, so nothing was done. Try again.",
    "内容在此期间已被更改，因此没有执行。请重试。"
  ],
  settingsNotSaved: [
    "Nothing can be saved while the settings file cannot be used.",
    "设置文件无法使用，暂时不能保存。"
  ],
  settingsFailed: ["That did not work: {reason}", "操作未成功：{reason}"],
  settingsFromConfig: ["From the config file", "来自配置文件"],
  settingsBarred: ["The config file, cordis.patch.yml, sets this.", "此项由配置文件 cordis.patch.yml 设定。"],
  settingsSetAside: ["Keep that file and start afresh", "保留该文件并重新设置"],
  readOnlyTitle: ["Read-only", "只读"],
  readOnlyHint: [
    "The agent can look at apps, but cannot click, type or change anything.",
    "智能体只能查看应用，不能点击、输入或做任何更改。"
  ],
  denyTitle: ["Denied apps", "禁止的应用"],
  denyHint: [
    "Never read or operated. Terminals and password managers are denied already, unless you allow them by name.",
    "绝不读取或操作。终端和密码管理器默认已被禁止，除非你单独允许。"
  ],
  allowTitle: ["Allowed apps", "允许的应用"],
  allowHint: [
    "Used without asking you. What is read in them goes to the model's provider.",
    "使用前不再询问你。从中读到的内容会发送给模型提供商。"
  ],
  listAdd: ["Add", "添加"],
  listRemove: ["Remove", "移除"],
  listSearch: ["Search for an app, or type a name or a site", "搜索应用，或输入名称、网站域名"],
  listRunning: ["Open now", "正在运行"],
  listAsTyped: ["Add “{text}”", "添加“{text}”"],
  listNotThere: ["If the app is not here, open it and press Add again.", "找不到应用？先打开它，再重新点“添加”。"],
  listOverruled: ["Also denied, which wins", "同时被禁止，以禁止为准"],
  entryAll: ["All apps and sites", "所有应用和网站"],
  entryScreen: ["The whole screen", "整个屏幕"],
  entryClipboard: ["The clipboard", "剪贴板"],
  modeTitle: ["Browser", "浏览器"],
  modeHint: ["Which browser the browser tool works in.", "浏览器工具使用哪个浏览器。"],
  modeOff: ["None: the tool is off", "不使用（关闭此工具）"],
  modeIsolated: ["A separate browser, without my logins", "独立的浏览器，不带我的登录状态"],
  modeAsk: ["Ask me in each conversation", "每次对话时询问我"],
  modeUser: ["My own browser, with my logins", "我自己的浏览器，带我的登录状态"],
  modeBarred: ["Ruled out by the config file", "配置文件不允许"],
  keysTitle: ["Stop key", "停止键"],
  keysHint: [
    "Halts the agent at once, whichever app is in front, until you resume.",
    "在任何应用中按下即可立即停止智能体，直到你恢复为止。"
  ],
  keysStop: ["Stop", "停止"],
  keysResume: ["Resume", "恢复"],
  keysChange: ["Change", "更改"],
  keysPress: ["Press the new keys", "请按下新的组合键"],
  keysUnfit: [
    "Those keys will not do. Hold Ctrl, Alt or Win with a letter or digit, or use an F key. Stop and Resume need different last keys.",
    "不能使用这组按键。请用 Ctrl、Alt 或 Win 加一个字母或数字，或使用 F 功能键；停止键与恢复键的最后一个键不能相同。"
  ],
  askAllowApp: [
    "Let the agent read and operate this from now on, without asking you?\n\n{app}\n\nWhat it reads there goes to the model's provider.",
    "允许智能体今后不经询问就读取和操作以下对象吗？\n\n{app}\n\n从中读到的内容会发送给模型提供商。"
  ],
  askAllowInterpreter: [
    "{app}\nThis program runs other apps, and all of them would be allowed.",
    "{app}\n这个程序用于运行其他应用，它运行的所有应用都会被允许。"
  ],
  askUndenyApp: ["Take this off the list of denied apps?\n\n{app}", "要解除对以下对象的禁止吗？\n\n{app}"],
  askEndReadOnly: [
    "Turn read-only off, so that the agent can click and type in apps?",
    "要关闭只读，让智能体可以在应用中点击和输入吗？"
  ],
  askBrowserMode: ["Change which browser the agent may use?\n\n{mode}", "要更改智能体可使用的浏览器吗？\n\n{mode}"],
  askStopKeys: [
    "Change the keys that stop and resume the agent?\n\nStop: {stop}\nResume: {resume}",
    "要更改停止和恢复智能体的按键吗？\n\n停止：{stop}\n恢复：{resume}"
  ],
  askSetAside: [
    "Start with empty settings? Apps that you denied in the settings page, and read-only, will no longer hold until you set them again. The old file is kept under another name.",
    "要从空白设置重新开始吗？你在设置页中禁止的应用和只读将失效，需要重新设置。原文件会改名保留。"
  ],
  problemsTitle: ["Computer use cannot work as it is set up", "电脑操作的设置有误，无法正常工作"],
  problemsWhere: [
    "Correct the dsh-computer row of cordis.patch.yml, in DSH's folder (.dsh) or in its profile's, and restart DSH.",
    "请修改 DSH 文件夹（.dsh）或其 profile 文件夹中 cordis.patch.yml 的 dsh-computer 一项，然后重启 DSH。"
  ],
  problemsSeeSettings: ["Open Settings, and then Computer use.", "请打开“设置”中的“电脑操作”。"],
  settingsDamaged: [
    "The saved settings are damaged or cannot be read: {path}. Nothing runs meanwhile, since they may deny an app.",
    "已保存的设置已损坏或无法读取：{path}。其中可能有禁止的应用，因此暂不执行任何操作。"
  ],
  settingsNewer: [
    "The settings were saved by a newer dsh-computer: {path}. Update the plugin. Nothing runs meanwhile, since they may deny an app.",
    "这些设置由更新版本的 dsh-computer 保存：{path}。请更新插件。其中可能有禁止的应用，因此暂不执行任何操作。"
  ],
  configKeyMisspelt: [
    "There is no setting “{key}”. The nearest is “{meant}”.",
    "没有“{key}”这一项，最接近的是“{meant}”。"
  ],
  configKeyUnknown: ["There is no setting “{key}”.", "没有“{key}”这一项。"],
  configNeedsSwitch: ["“{key}” must be true or false.", "“{key}”必须是 true 或 false。"],
  configNeedsNumber: ["“{key}” must be a whole number.", "“{key}”必须是整数。"],
  configNeedsText: [
    "“{key}” needs text. Put a name that holds a colon in quotes.",
    "“{key}”需要填写文字。含冒号的名称请加英文引号。"
  ],
  configNeedsFields: [
    "“{key}” needs lines such as “name: value”, with a space after the colon.",
    "“{key}”下应写成“名称: 值”，使用英文冒号，且冒号后有一个空格。"
  ],
  configNeedsChoice: ["“{key}” takes only: {choices}.", "“{key}”只能是：{choices}。"],
  configTooSmall: ["“{key}” must be at least {limit}.", "“{key}”不能小于 {limit}。"],
  configTooLarge: ["“{key}” must be at most {limit}.", "“{key}”不能大于 {limit}。"],
  configInvalid: ["“{key}” cannot be used: {reason}", "“{key}”的值无效。原因（英文）：{reason}"],
  configKeysUnfit: [
    "“{key}” must be Ctrl, Alt or Win with a letter or digit, such as ctrl+alt+q, or an F key. stopKey and resumeKey need different last keys.",
    "“{key}”必须是 Ctrl、Alt 或 Win 加一个字母或数字（如 ctrl+alt+q），或 F 功能键；stopKey 与 resumeKey 的最后一个键不能相同。"
  ],
  configNeedsToolName: [
    "“{key}” takes only English letters, digits, _ and -, starts with a letter, and must differ from the name of the other tool.",
    "“{key}”只能包含英文字母、数字、_ 和 -，须以字母开头，且两个工具不能同名。"
  ],
  configNameTaken: [
    "Another plugin has a tool named “{name}”. Give ours another name with “{key}”.",
    "另一个插件已占用工具名“{name}”。请用“{key}”为本插件的工具另取一个名字。"
  ]
};

// src/words/index.ts
var sections = [
  accessWords,
  questionWords,
  buttonWords,
  cardWords,
  deedWords,
  providerWords,
  deskWords,
  reasonWords,
  settingsWords,
  routineWords,
  healthWords
];
function column(position) {
  const rows = sections.flatMap((section) => Object.entries(section));
  return Object.fromEntries(rows.map(([label, row]) => [label, row[position]]));
}
var dictionaries = { en: column(0), zh: column(1) };
var LabelledError = class extends Error {
  constructor(label, values = {}) {
    super(label);
    this.label = label;
    this.values = values;
  }
  label;
  values;
};

// src/hosts/dsh/web/access/access.css
var access_default = '.dshc-access {\n  display: flex;\n  flex-direction: column;\n  align-self: stretch;\n  gap: 6px;\n  font-size: 13px;\n}\n\n.dshc-access-list > :is(p, div) {\n  margin-top: 8px;\n}\n\n.dshc-access-list [role="alert"] {\n  font-size: 12px;\n  color: var(--dsw-alias-state-error-primary);\n  overflow-wrap: anywhere;\n}\n\n.dshc-access-line {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  gap: 8px;\n}\n\n.dshc-access-name {\n  min-width: 0;\n  color: var(--dsw-alias-label-secondary);\n  overflow-wrap: anywhere;\n}\n\n.dshc-access-list .dshc-access-name {\n  flex: 1;\n  color: var(--dsw-alias-label-primary);\n  font-size: 14px;\n}\n\n.dshc-access-name small {\n  display: block;\n}\n\n.dshc-access-name small,\n.dshc-access-state,\n.dshc-access-note {\n  margin: 0;\n  color: var(--dsw-alias-label-tertiary);\n  font-size: 12px;\n}\n';

// src/hosts/dsh/web/button/button.css
var button_default = '.dshc-icon {\n  flex: none;\n  fill: none;\n  stroke: currentColor;\n  stroke-width: 1.4;\n  stroke-linecap: round;\n  stroke-linejoin: round;\n}\n\n.dshc-shot {\n  position: relative;\n  display: grid;\n  flex: none;\n  place-items: center;\n  width: 28px;\n  height: 28px;\n  padding: 0;\n  border: none;\n  border-radius: 50%;\n  background: none;\n  color: var(--dsw-alias-label-secondary);\n  cursor: pointer;\n  user-select: none;\n}\n\n.dshc-shot:hover {\n  background: var(--dsw-alias-interactive-bg-hover);\n}\n\n.dshc-shot:focus-visible,\n.dshc-pill:focus-visible,\n.dshc-picture:focus-visible {\n  outline: 2px solid var(--dsw-alias-state-business-primary);\n}\n\n.dshc-shot[aria-busy="true"] {\n  opacity: 0.5;\n  cursor: progress;\n}\n\n.dshc-shot-dot {\n  position: absolute;\n  top: 2px;\n  right: 2px;\n  width: 8px;\n  height: 8px;\n  border-radius: 50%;\n  background: var(--dsw-alias-state-business-primary);\n  forced-color-adjust: none;\n}\n\n.dshc-shot-progress {\n  position: absolute;\n  inset: 0;\n  rotate: -90deg;\n  pointer-events: none;\n}\n\n.dshc-shot-progress circle {\n  fill: none;\n  stroke: var(--dsw-alias-state-business-primary);\n  stroke-width: 2;\n  stroke-dasharray: 1;\n  animation: dshc-fill linear both;\n}\n\n@keyframes dshc-fill {\n  from {\n    stroke-dashoffset: 1;\n  }\n}\n';

// src/hosts/dsh/web/button/toolbar.tsx
var import_react6 = require("react");

// src/hosts/dsh/web/contract.ts
var OWN_CHANNEL = "/dsh-computer";
var SHARED_CHANNEL = "/api";
var ROUTE_PREFIX = "dsh-computer/";

// src/hosts/dsh/web/host.ts
var FIRST_RETRY_MS = 500;
var LAST_RETRY_MS = 3e4;
var WAYS = [
  { channel: OWN_CHANNEL, prefix: "" },
  { channel: SHARED_CHANNEL, prefix: ROUTE_PREFIX }
];
function connectToHost(rpc) {
  let answered;
  return async (endpoint, payload, signal) => {
    const send = async (way) => {
      const result2 = await rpc.call(way.channel, way.prefix + endpoint, payload, signal);
      if (result2.ok) answered = way;
      return result2;
    };
    const result = await (answered ? send(answered) : send(WAYS[0]).catch(() => send(WAYS[1])));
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
var import_react5 = require("react");

// src/hosts/dsh/web/icons.tsx
var import_jsx_runtime = require("react/jsx-runtime");
var PATHS = {
  snip: "M1.7 5V3.7a2 2 0 0 1 2-2H5M11 1.7h1.3a2 2 0 0 1 2 2V5M14.3 11v1.3a2 2 0 0 1-2 2H11M5 14.3H3.7a2 2 0 0 1-2-2V11M10.2 8a2.2 2.2 0 1 1-4.4 0 2.2 2.2 0 0 1 4.4 0",
  screen: "M3 2h10a2 2 0 0 1 2 2v5.5a2 2 0 0 1-2 2H3a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2M5 14.5h6",
  stop: "M5 3.5h6A1.5 1.5 0 0 1 12.5 5v6a1.5 1.5 0 0 1-1.5 1.5H5A1.5 1.5 0 0 1 3.5 11V5A1.5 1.5 0 0 1 5 3.5",
  unchanged: "M14.3 8A6.3 6.3 0 1 1 1.7 8a6.3 6.3 0 0 1 12.6 0M5 8h6",
  unsure: "M14.3 8A6.3 6.3 0 1 1 1.7 8a6.3 6.3 0 0 1 12.6 0M6.1 6.3a1.9 1.9 0 1 1 2.7 1.7c-.5.3-.8.6-.8 1.1M8 11.4v.1",
  failed: "M14.3 8A6.3 6.3 0 1 1 1.7 8a6.3 6.3 0 0 1 12.6 0M5.7 5.7l4.6 4.6M10.3 5.7l-4.6 4.6",
  resume: "M4.5 3l8.5 5-8.5 5z"
};
function Icon({ name, size }) {
  return /* @__PURE__ */ (0, import_jsx_runtime.jsx)("svg", { className: "dshc-icon", width: size, height: size, viewBox: "0 0 16 16", "aria-hidden": "true", children: /* @__PURE__ */ (0, import_jsx_runtime.jsx)("path", { d: PATHS[name] }) });
}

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

// src/hosts/dsh/web/button/caret.ts
var MESSAGE_BOX = 'textarea, [contenteditable="true"]';
function keepCaretInMessage(event) {
  event.preventDefault();
  const composer = event.currentTarget.closest(`:has(${MESSAGE_BOX})`);
  composer?.querySelector(MESSAGE_BOX)?.focus({ preventScroll: true });
}

// src/hosts/dsh/web/button/draft.ts
function addToDraft(conversation, { sessionId, inputActions }, file) {
  const add = inputActions.addAttachments ?? inputActions.addImages;
  const drafts = conversation.createDrafts?.(sessionId, [file]) ?? conversation.createDraftImages?.([file]);
  if (add === void 0 || drafts === void 0) throw new Error("this version of DSH takes no image from a plugin");
  const ids = drafts.map(({ id }) => id);
  if (add.call(inputActions, ids) !== false) return;
  const release = conversation.releaseDraftAttachments ?? conversation.releaseDraftImages;
  release?.call(conversation, drafts);
  throw new LabelledError("inputBusy");
}

// src/hosts/dsh/web/button/escape.ts
var import_react3 = require("react");
function useEscape(active, onEscape) {
  const latest = (0, import_react3.useRef)(onEscape);
  latest.current = onEscape;
  (0, import_react3.useEffect)(() => {
    if (!active) return void 0;
    const listener = (event) => {
      if (event.key !== "Escape" || event.isComposing) return;
      event.stopPropagation();
      latest.current();
    };
    window.addEventListener("keydown", listener, true);
    return () => window.removeEventListener("keydown", listener, true);
  }, [active]);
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
var import_react4 = require("react");
var HOLD_MS = 900;
var PRESS_KEYS = ["Enter", " "];
function useLongPress({ canHold, onPress, onHold }) {
  const [pressed, setPressed] = (0, import_react4.useState)();
  const timer = (0, import_react4.useRef)();
  const spent = (0, import_react4.useRef)(false);
  const keyIsDown = (0, import_react4.useRef)(false);
  (0, import_react4.useEffect)(() => () => clearTimeout(timer.current), []);
  useEscape(pressed !== void 0, abandon);
  function stopTimer() {
    clearTimeout(timer.current);
    setPressed(void 0);
  }
  function abandon() {
    stopTimer();
    spent.current = true;
  }
  function hold() {
    abandon();
    onHold();
  }
  function begin() {
    stopTimer();
    spent.current = false;
    setPressed(canHold ? "holding" : "plainly");
    if (canHold) timer.current = setTimeout(hold, HOLD_MS);
  }
  const handlers = {
    onPointerDown: ({ button }) => button === 0 && begin(),
    onPointerUp: stopTimer,
    onPointerLeave: ({ buttons }) => buttons !== 0 && abandon(),
    onPointerCancel: abandon,
    // A press by pointer itself moves the focus, to the message.
    onBlur() {
      if (keyIsDown.current) abandon();
      keyIsDown.current = false;
    },
    // A long touch would open the browser's menu.
    onContextMenu: (event) => canHold && event.preventDefault(),
    // A screen reader clicks with no press before it, and with a count of 0.
    onClick: ({ detail }) => (detail === 0 || !spent.current) && onPress(),
    onKeyDown(event) {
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
  return { holding: pressed === "holding", handlers };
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
  if (base64 === void 0) throw new LabelledError("noCopiedImage");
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
  const { clipboardImage, takenImage } = useStatus(services.feed);
  const hasImage = clipboardImage || takenImage === true;
  const [toast, report] = useFailureNotice(t);
  const [busy, setBusy] = (0, import_react5.useState)(false);
  const underWay = (0, import_react5.useRef)();
  useWakeOnReturn(services.feed);
  (0, import_react5.useEffect)(() => () => underWay.current?.abort(), []);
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
    canHold: hasImage && !busy,
    onPress: () => void attach(takeScreenshot),
    onHold: () => void attach(takeClipboardImage)
  });
  useEscape(busy, () => underWay.current?.abort());
  const label = t(busy ? "working" : hasImage ? "screenshotOrClipboard" : "screenshot");
  return /* @__PURE__ */ (0, import_jsx_runtime3.jsxs)(import_jsx_runtime3.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(import_dsh_client_ui_primitives2.Tooltip, { label, side: "top", delayMs: 500, children: /* @__PURE__ */ (0, import_jsx_runtime3.jsxs)(
      "button",
      {
        type: "button",
        className: "dshc-shot",
        "aria-label": label,
        "aria-busy": busy,
        onPointerEnter: services.feed.wake,
        onMouseDown: keepCaretInMessage,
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
  (0, import_react5.useEffect)(() => {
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
  const [subscribe] = (0, import_react6.useState)(() => (listener) => models.subscribe(listener));
  const { provider, model } = (0, import_react6.useSyncExternalStore)(subscribe, () => models.getSnapshot().current) ?? {};
  const [limits, setLimits] = (0, import_react6.useState)();
  (0, import_react6.useEffect)(() => {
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
var card_default = `.dshc-card {
  display: flex;
  flex-direction: column;
  align-items: flex-start;
  gap: 6px;
  min-width: 0;
}

.dshc-card > :not(.dshc-card-row) {
  margin: 0 0 0 22px;
}

/* DSH's row has one line, and a sentence must not be cut off. */
.dshc-card .dshc-card-line {
  align-items: flex-start;
  height: auto;
}

.dshc-card .dshc-card-icon {
  height: 24px;
}

.dshc-card-words {
  min-width: 0;
  margin-left: 10px;
  color: var(--dsw-alias-label-secondary);
  font-size: 14px;
  line-height: 24px;
  overflow-wrap: anywhere;
}

.dshc-card-app {
  display: inline-block;
  margin-left: 8px;
  color: var(--dsw-alias-label-tertiary);
  font-size: 12px;
}

.dshc-quoted {
  margin: 0 1px;
  padding: 1px 4px;
  border-radius: 4px;
  background: var(--dsw-alias-interactive-bg-hover);
  color: var(--dsw-alias-label-primary);
  box-decoration-break: clone;
}

.dshc-badge {
  display: inline-block;
  padding: 0 8px;
  border: 1px solid;
  border-radius: 10px;
  color: var(--dsw-alias-state-warn-label);
  font-size: 12px;
  font-weight: 600;
  line-height: 18px;
}

.dshc-badge[data-state="failed"] {
  color: var(--dsw-alias-state-error-primary);
}

.dshc-card-detail,
.dshc-card-steps,
.dshc-order {
  color: var(--dsw-alias-label-tertiary);
  font-size: 13px;
  line-height: 22px;
  overflow-wrap: anywhere;
}

.dshc-card-steps {
  padding-left: 24px;
}

.dshc-card-app .dshc-quoted,
.dshc-card-detail .dshc-quoted {
  color: inherit;
}

.dshc-order {
  display: flex;
  align-self: stretch;
  align-items: flex-start;
  gap: 8px;
  line-height: 24px;
}

.dshc-order[data-for="resume"] {
  flex-direction: row-reverse;
  text-align: right;
}

.dshc-card-text {
  align-self: stretch;
  border: 1px solid var(--dsw-alias-border-l1);
  border-radius: 12px;
  background: var(--dsw-alias-markdown-code-block);
}

.dshc-card-text pre {
  max-height: 280px;
  margin: 0;
  padding: 8px 12px;
  overflow: auto;
  color: var(--dsw-alias-label-secondary);
  font: var(--dsw-font-markdown-code-block-small);
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}

.dshc-card-answer {
  border-bottom: 1px solid var(--dsw-alias-border-l2);
}

.dshc-card-text summary {
  padding: 6px 12px;
  color: var(--dsw-alias-label-tertiary);
  font-size: 12px;
  cursor: pointer;
}

.dshc-pill {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 4px;
  height: 24px;
  padding: 0 10px;
  border: 1px solid var(--dsw-alias-border-l2);
  border-radius: 12px;
  background: none;
  color: var(--dsw-alias-label-secondary);
  font: inherit;
  font-size: 12px;
  cursor: pointer;
}

.dshc-pill:hover {
  background: var(--dsw-alias-interactive-bg-hover);
}

.dshc-pill[data-order="stop"] {
  color: var(--dsw-alias-state-error-primary);
}

.dshc-pill .dshc-icon {
  fill: currentColor;
}

.dshc-picture {
  max-width: calc(100% - 22px);
  padding: 0;
  overflow: hidden;
  border: 1px solid var(--dsw-alias-border-l2);
  border-radius: 12px;
  background: none;
  cursor: zoom-in;
}

.dshc-picture img {
  display: block;
  max-width: 100%;
  max-height: 160px;
}

.dshc-full[role="dialog"] {
  width: auto;
  max-width: 100%;
}

.dshc-full-frame {
  max-height: calc(100vh - 180px);
  overflow: auto;
  outline: none;
}

.dshc-full-frame img {
  display: block;
  max-width: none;
}

.dshc-card-progress {
  display: flex;
  flex: none;
  align-items: center;
  gap: 6px;
  color: var(--dsw-alias-label-secondary);
  font-size: 12px;
  font-variant-numeric: tabular-nums;
}

.dshc-card-progress progress {
  width: 120px;
  accent-color: var(--dsw-alias-state-business-primary);
}
`;

// src/hosts/dsh/web/card/card.tsx
var import_dsh_client_ui_primitives6 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_react14 = require("react");

// src/hosts/dsh/web/access/access.tsx
var import_dsh_client_ui_primitives3 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_react8 = require("react");

// src/hosts/dsh/web/access/feed.ts
var import_react7 = require("react");
var ASK_EVERY_MS = 1e3;
var AccessFeed = class {
  constructor(ask) {
    this.ask = ask;
  }
  ask;
  access;
  asking = false;
  isStale = false;
  listeners = /* @__PURE__ */ new Set();
  read = () => this.access;
  subscribe = (listener) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };
  async refresh() {
    this.isStale = true;
    if (this.asking) return;
    this.asking = true;
    while (this.isStale) {
      this.isStale = false;
      const access = await this.ask("access", {}).catch(() => this.access);
      if (JSON.stringify(access) === JSON.stringify(this.access)) continue;
      this.access = access;
      for (const listener of this.listeners) listener();
    }
    this.asking = false;
  }
};
var feeds = /* @__PURE__ */ new WeakMap();
function feedOf(ask) {
  const feed = feeds.get(ask) ?? new AccessFeed(ask);
  feeds.set(ask, feed);
  return feed;
}
function useAccess(ask, live) {
  const feed = feedOf(ask);
  (0, import_react7.useEffect)(() => {
    void feed.refresh();
    if (!live) return void 0;
    const timer = setInterval(() => document.hidden || void feed.refresh(), ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [feed, live]);
  return (0, import_react7.useSyncExternalStore)(feed.subscribe, feed.read);
}

// src/hosts/dsh/web/access/access.tsx
var import_jsx_runtime5 = require("react/jsx-runtime");
var STATES = {
  asking: "accessAsking",
  allowed: "accessAllowed",
  granted: "accessGranted",
  rejected: "accessRejected"
};
var OVERRULED = { allowed: "accessListed", denied: "listOverruled" };
var BUTTONS = { undoReject: "accessUndo", allowForGood: "accessForGood", takeBack: "accessTakeBack" };
function AnswerList({ forGood, ask, t }) {
  const { lines, problem } = useAccess(ask, true) ?? {};
  const own = lines?.filter(({ state }) => state === "granted" === forGood);
  return /* @__PURE__ */ (0, import_jsx_runtime5.jsxs)("div", { className: "dshc-access-list", children: [
    forGood && problem && /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("p", { role: "alert", children: problem }),
    !forGood && own?.length === 0 && /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("p", { className: "dshc-access-note", children: t("accessEmpty") }),
    /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(Lines, { lines: own ?? [], showsPlace: true, ask, t })
  ] });
}
function CallAccess({ callId, running, ask, t }) {
  const lines = useAccess(ask, running)?.lines.filter(({ calls }) => calls.includes(callId));
  return /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(Lines, { lines: lines ?? [], showsPlace: false, ask, t });
}
function changesOf({ state, canLast, overruled }) {
  return [
    ...state === "rejected" && !overruled ? ["undoReject"] : [],
    ...canLast && state !== "granted" && !overruled ? ["allowForGood"] : [],
    ...state === "allowed" || state === "granted" ? ["takeBack"] : []
  ];
}
function resultOf(change, { state, overruled }, done) {
  if (!done) return "accessNotConfirmed";
  if (change === "takeBack") return overruled ? void 0 : "accessTakenBack";
  return state === "rejected" ? "accessRetry" : void 0;
}
function Lines({
  lines,
  showsPlace,
  ask,
  t
}) {
  const [busy, setBusy] = (0, import_react8.useState)(false);
  const [notice, setNotice] = (0, import_react8.useState)();
  async function send(change, line) {
    const waits = change !== "takeBack";
    if (waits) setBusy(true);
    setNotice(waits ? t("accessConfirming") : void 0);
    try {
      const result = resultOf(change, line, (await ask(change, { key: line.key })).done);
      setNotice(result && t(result));
    } catch (error) {
      setNotice(error instanceof Error ? error.message : String(error));
    }
    await feedOf(ask).refresh();
    if (waits) setBusy(false);
  }
  if (lines.length === 0 && !notice) return null;
  return /* @__PURE__ */ (0, import_jsx_runtime5.jsxs)("div", { className: "dshc-access", children: [
    lines.map((line) => /* @__PURE__ */ (0, import_jsx_runtime5.jsxs)("div", { className: "dshc-access-line", "data-state": line.state, children: [
      /* @__PURE__ */ (0, import_jsx_runtime5.jsxs)("span", { className: "dshc-access-name", children: [
        line.name,
        showsPlace && line.place && /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("small", { children: line.place })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("span", { className: "dshc-access-state", children: t(line.overruled ? OVERRULED[line.overruled] : STATES[line.state]) }),
      changesOf(line).map((change) => /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(
        import_dsh_client_ui_primitives3.Button,
        {
          variant: "outline",
          size: "sm",
          disabled: busy && change !== "takeBack",
          onClick: () => void send(change, line),
          children: t(BUTTONS[change])
        },
        change
      ))
    ] }, `${line.state} ${line.key}`)),
    notice && /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("p", { className: "dshc-access-note", role: "status", children: notice })
  ] });
}

// src/hosts/dsh/web/access/contract.ts
function callKey(sessionId, callId) {
  return `${sessionId}/${callId}`;
}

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
  const start = code.length + 2;
  return {
    code,
    message: line.slice(start, start + message.length),
    mayBeSent: dispatch !== void 0 && dispatch !== "not_sent"
  };
}
function readNews(lines) {
  const captured = (regex, group = 1) => lines.flatMap((line) => unquote(regex.exec(line)?.[group]) ?? []);
  const [matched, headings] = [captured(MATCHED).slice(-1), captured(HEADING)];
  const changed = lastOfEach(lines.filter((line) => /^[~+] /.test(line) && !line.endsWith("(changes by itself)")));
  const texts = changed.flatMap(textIn);
  const plain = (text) => ({ text });
  const shown = matched.length > 0 ? matched.map(plain) : [...[...texts, ...headings].map(plain), ...statesIn(changed)];
  return { shown, dialog: dialogIn(lines), closed: captured(CLOSED, 2).at(-1) };
}
function lastOfEach(lines) {
  return [...new Map(lines.map((line) => [/^. \[(\d+)\]/.exec(line)?.[1] ?? line, line])).values()];
}
function textIn(line) {
  const [, role, name, value] = ELEMENT_LINE.exec(line) ?? [];
  const text = role === "text" || role === "heading" ? unquote(value) ?? unquote(name) : void 0;
  return text === void 0 ? [] : [text];
}
function statesIn(lines) {
  const news = lines.filter((line) => !line.endsWith("(no longer focused)"));
  const unfocused = news.filter((line) => !/ focused\b/.test(ownWords(line))).flatMap(stateIn);
  return unfocused.length > 0 ? unfocused : news.flatMap(stateIn);
}
function stateIn(line) {
  const [, role, quotedName, quotedValue] = ELEMENT_LINE.exec(line) ?? [];
  const [name, value, words] = [unquote(quotedName), unquote(quotedValue), ownWords(line)];
  if (role === "text" || role === "heading") return [];
  if (value !== void 0) return [{ text: name === void 0 ? value : `${name}: ${value}` }];
  if (name === void 0 || !/\bchecked\b/.test(words)) return [];
  return [{ text: name, checked: !/\(no longer [^)]*checked/.test(words) }];
}
function dialogIn(lines) {
  const start = lines.findLastIndex((line) => line.startsWith("+ dialog "));
  if (start < 0) return [];
  const rest = lines.slice(start + 1);
  const end = rest.findIndex((line) => !line.startsWith(" "));
  const title = unquote(NEW_DIALOG.exec(lines[start] ?? "")?.[1]);
  return [
    ...title === void 0 ? [] : [title],
    ...(end < 0 ? rest : rest.slice(0, end)).flatMap(textIn).filter(isNoLabel)
  ];
}
function isNoLabel(text) {
  return !/[:：]$/.test(text);
}
function windowIn(line) {
  const [, id, quoted2] = WINDOW_LINE.exec(line) ?? [];
  const title = unquote(quoted2);
  return title === void 0 ? void 0 : { id: Number(id), title };
}
function windowActedOn(receipt) {
  const at = ownWords(receipt).search(/\bwindow -?\d+ "/);
  return at < 0 ? void 0 : windowIn(receipt.slice(at))?.title;
}
function siteIn(line) {
  return siteOf(unquote(TAB_LINE.exec(line)?.[1]) ?? "");
}
function siteOf(address) {
  return /^https?:\/\/(?:[^/@]*@)?([^/?#]+)/i.exec(address)?.[1];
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
  for (const name of PARTICULARS) {
    const value = args[name];
    if (typeof value === "number" || typeof value === "boolean") kept[name] = value;
    else if (Array.isArray(value) && value.length > 0) kept[name] = true;
    else if (typeof value === "string" && value !== "")
      kept[name] = name === "text" && !SEARCHES.includes(action) ? true : value.slice(0, MAX_CHARS);
  }
  return kept;
}
function factsIn(meta) {
  const facts = meta;
  return facts?.version === FACTS_VERSION && Array.isArray(facts.steps) ? facts : void 0;
}

// src/hosts/dsh/web/card/call.ts
var CANCELLED = ["interrupted", "ABORTED", "ABORTED_BEFORE_DISPATCH"];
var read = /* @__PURE__ */ new WeakMap();
function callIn(block) {
  const call = read.get(block) ?? readCall(block);
  read.set(block, call);
  return call;
}
function readCall(block) {
  const request = ("kind" in block ? block.call : block)?.argsRaw ?? "";
  const written = asRecord(parseJson(request));
  const asked = stepOf(written);
  if (!("kind" in block)) return { ...asked, running: true, request, answer: [], images: [], steps: [] };
  const text = block.content.flatMap((part) => part.text ?? []).join("\n");
  const answer = text === "" ? [] : (block.isError ? text.replace(/^Error: /, "") : text).split("\n");
  const [first = ""] = answer;
  const images = block.content.flatMap((part) => part.type === "image" && part.attachment || []);
  const failure = block.isError ? failureOf(first, block.error?.code) : void 0;
  const facts = factsIn(block.meta);
  const receipt = failure ? void 0 : readReceipt(first);
  const told = {
    ...asked,
    // The receipt has the name that an alias stands for.
    action: receipt?.effect && ALIASED.test(asked.action) ? receipt.action : asked.action,
    element: failure ? elementOfFailure(asked, failure) : receipt?.element,
    effect: receipt?.effect
  };
  const steps = facts?.steps.map((step, position) => ({ ...step, number: position + 1 })) ?? stepsIn(answer, written);
  return {
    ...told,
    ...facts?.call,
    ...{ running: false, request, answer, images, failure, steps },
    row: facts?.row
  };
}
var ALIASED = /^$|_(?!value)|^keypress$|[A-Z]/;
function failureOf(line, hostCode = "") {
  return CANCELLED.includes(hostCode) ? { code: "STOPPED", message: "", mayBeSent: hostCode !== "ABORTED_BEFORE_DISPATCH" } : readFailure(line);
}
function elementOfFailure({ args }, { message }) {
  const at = message.indexOf(`[${args.element_index ?? args.ref}] `);
  return at < 0 ? void 0 : elementIn(message.slice(at));
}
function stepOf(written) {
  const action = typeof written.action === "string" ? written.action : "";
  return { action, args: particularsOf(action, written) };
}
function stepsIn(answer, written) {
  if (written.action !== "batch" && written.action !== "routine") return [];
  const stepAt = (number) => stepOf(asRecord(Array.isArray(written.steps) && written.steps[number - 1]));
  const steps = answer.flatMap((line) => {
    const inDoubt = /^effect=unknown: step ([\d, ]+)$/.exec(line)?.[1]?.split(", ").map(Number);
    if (inDoubt) return inDoubt.map((number2) => ({ ...stepAt(number2), number: number2, effect: "unknown" }));
    const [, digits, rest = ""] = /^(\d+)\. ((?:ok|skipped:) .*)/.exec(line) ?? [];
    if (digits === void 0) return [];
    const [number, receipt] = [Number(digits), readReceipt(rest)];
    const asked = stepAt(number);
    return [{ ...asked, ...receipt, action: asked.action || (receipt?.action ?? ""), number, unfinished: !receipt }];
  });
  return [...new Map(steps.map((step) => [step.number, step])).values()].sort((a, b) => a.number - b.number);
}
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
}
function asRecord(value) {
  return typeof value === "object" && value !== null ? value : {};
}

// src/hosts/dsh/web/card/phrase.ts
var MAX_QUOTED_CHARS = 160;
var UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu;
function quoted(text, limit = MAX_QUOTED_CHARS) {
  const characters = [...text.replace(UNSAFE, " ").trim()];
  return [{ quoted: characters.slice(0, limit).join("") + (characters.length > limit ? "…" : "") }];
}
function phrase(t, label, blanks = {}) {
  const row = t(label, Object.fromEntries(Object.keys(blanks).map((name) => [name, `{${name}}`])));
  return row.split(/\{(\w+)\}/).flatMap((piece, position) => {
    const filling = position % 2 === 0 ? [piece] : blanks[piece] ?? [];
    return typeof filling === "number" ? String(filling) : filling;
  });
}
function joined(t, label, phrases) {
  const [head = [], ...rest] = phrases.filter(({ length }) => length > 0);
  return rest.reduce((first, second) => phrase(t, label, { first, second }), head);
}

// src/hosts/dsh/web/card/deed.ts
var WINDOW_OPS = ["activate", "minimize", "maximize", "restore", "move", "close"];
var MOVES = ["back", "forward", "reload"];
var ROUTINE_OPS = { save: "saveRoutine", show: "showRoutine", delete: "deleteRoutine", list: "listRoutines" };
function deedOf({ action, args, element }) {
  const it = element ?? args.target;
  switch (action) {
    case "click":
      return { verb: clickOf(args), it, noun: args.x === void 0 ? "control" : "spot" };
    case "hover":
    case "drag":
      return { verb: action, it, noun: "spot" };
    case "select":
    case "toggle":
    case "expand":
    case "collapse":
    case "focus":
      return { verb: action, it, noun: args.text === void 0 ? "control" : "content" };
    case "scroll":
    case "read":
      return args.file === void 0 ? { verb: action, it, noun: "content" } : { verb: "export", it: args.file };
    case "set_value":
      return args.file === void 0 ? { verb: "fill", it, noun: "field" } : { verb: "chooseFile", it: args.file };
    case "type":
    case "paste":
      return { verb: action, it, noun: "field" };
    case "key":
    case "press":
      return { verb: "press", it: shortcutIn(args.key), noun: "keys" };
    case "menu":
      return { verb: "menu", it: args.target ?? element };
    case "window":
      return {
        verb: WINDOW_OPS.find((op) => op === args.op) ?? "activate",
        it: element,
        noun: "window",
        place: "object"
      };
    case "launch":
      return { verb: "open", it: args.file, noun: "window", place: "object" };
    case "observe":
    case "snapshot":
      return { verb: "look", it, noun: "window", place: "object" };
    case "screenshot":
      return args.app === "screen" ? { verb: "picture", noun: "screen", place: "none" } : { verb: "picture", it, noun: "window", place: "object" };
    case "find":
      return { verb: "find", it: args.text };
    case "wait":
      return waitOf(args, it);
    case "apps":
    case "windows":
    case "status":
      return { verb: action, place: "none" };
    case "clipboard":
      return { verb: args.text === void 0 ? "readClipboard" : "copy", place: "none" };
    case "stop":
      return { verb: args.resume === true ? "goOn" : "halt", place: "none" };
    case "batch":
      return { verb: (args.rows ?? args.file) === void 0 ? "steps" : "rows" };
    case "routine": {
      const verb = Object.entries(ROUTINE_OPS).find(([op]) => op === args.op)?.[1];
      return verb ? { verb, it: args.name, place: "none" } : { verb: "runRoutine", it: args.name };
    }
    case "navigate": {
      const move = MOVES.find((word) => word === String(args.url).trim().toLowerCase());
      return move ? { verb: move } : { verb: "open", it: args.url, place: "object" };
    }
    case "dialog":
      return { verb: args.accept === true ? "accept" : "dismiss" };
    case "upload":
    case "download":
      return { verb: action, it: args.file };
    case "evaluate":
      return { verb: "script" };
    case "tabs":
      if (args.op === "close") return { verb: "closeTab", place: "none" };
      return args.op === "list" || args.tab === void 0 ? { verb: "listTabs", place: "none" } : { verb: "switchTab" };
    default:
      return { verb: "other" };
  }
}
function clickOf({ button, click_count }) {
  return button === "right" ? "rightClick" : click_count === 2 ? "doubleClick" : "click";
}
function waitOf({ until, text, element_index }, element) {
  const it = text ?? element;
  if (until === "gone") return { verb: "awaitGone", it, noun: "window", ...it === void 0 && { place: "object" } };
  if (until === "idle") return { verb: "pause" };
  return (until ?? it ?? element_index) === void 0 ? { verb: "pause", place: "none" } : { verb: "await", it, noun: "change" };
}
function shortcutIn(key) {
  const characters = String(key).match(/(?<=^|\s)(?:shift\+)?\S(?=\s|$)/gi) ?? [];
  return typeof key === "string" && characters.length < 2 ? key : void 0;
}
function isPlaceless(step) {
  return deedOf(step).place === "none";
}
function deedPhrase(t, form, step, where) {
  const { verb, it, noun = "content", place } = deedOf(step);
  const isObject = place === "object" && (it === void 0 || it === where?.name);
  const name = isObject ? where?.name : it;
  const deed = phrase(t, `${form}.${verb}`, { it: name === void 0 ? [t(`noun.${noun}`)] : quoted(String(name)) });
  const isSaid = place === "none" || isObject || verb === "open" && step.action === "navigate";
  return where === void 0 || isSaid ? deed : phrase(t, "say.in", { deed, place: quoted(where.name) });
}

// src/hosts/dsh/web/card/picture.tsx
var import_react10 = require("react");

// src/hosts/dsh/web/card/full-picture.tsx
var import_dsh_client_ui_primitives4 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_react9 = require("react");
var import_jsx_runtime6 = require("react/jsx-runtime");
function FullPicture({ url, t, onClose }) {
  const frame = (0, import_react9.useRef)(null);
  (0, import_react9.useEffect)(() => {
    const opener = document.activeElement;
    frame.current?.focus();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(import_dsh_client_ui_primitives4.Modal, { open: true, onClose, title: t("picture"), closeLabel: t("closePicture"), className: "dshc-full", children: /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("div", { ref: frame, className: "dshc-full-frame", tabIndex: -1, children: /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("img", { src: url, alt: t("picture") }) }) });
}

// src/hosts/dsh/web/card/picture.tsx
var import_jsx_runtime7 = require("react/jsx-runtime");
function Picture({ sessionId, image, services: { conversation }, t }) {
  const [url, setUrl] = (0, import_react10.useState)();
  const [failed, setFailed] = (0, import_react10.useState)(false);
  const [large, setLarge] = (0, import_react10.useState)(false);
  (0, import_react10.useEffect)(() => {
    if (failed) return;
    const load = async () => setUrl(await conversation.resolveImage(sessionId, image));
    load().catch(() => setFailed(true));
  }, [conversation, sessionId, image, failed]);
  if (failed) {
    return /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("button", { type: "button", className: "dshc-pill", onClick: () => setFailed(false), children: t("pictureFailed") });
  }
  return /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)(import_jsx_runtime7.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("button", { type: "button", className: "dshc-picture", "aria-label": t("enlarge"), onClick: () => setLarge(true), children: url && /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("img", { src: url, alt: t("picture") }) }),
    large && url && /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(FullPicture, { url, t, onClose: () => setLarge(false) })
  ] });
}

// src/hosts/dsh/web/card/progress.tsx
var import_react11 = require("react");
var import_jsx_runtime8 = require("react/jsx-runtime");
var ASK_EVERY_MS2 = 1e3;
function RunProgress({
  callId,
  argsRaw,
  services,
  t
}) {
  const [rows, setRows] = (0, import_react11.useState)();
  const mayHaveRows = /"(rows|file)"/.test(argsRaw);
  (0, import_react11.useEffect)(() => {
    if (!mayHaveRows) return void 0;
    const gone = new AbortController();
    const timer = setInterval(() => {
      if (document.hidden) return;
      services.ask("progress", { callId }, gone.signal).then(
        (answer) => setRows(answer.rows),
        () => {
        }
      );
    }, ASK_EVERY_MS2);
    return () => {
      clearInterval(timer);
      gone.abort();
    };
  }, [callId, mayHaveRows, services]);
  return rows && /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)("label", { className: "dshc-card-progress", children: [
    /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("progress", { value: rows.done, max: rows.total }),
    t("rowsDone", { ...rows })
  ] });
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
var BROAD_CODES = [
  "INVALID_ARGUMENT",
  "EXPECTATION_FAILED",
  "APP_DENIED",
  "HELPER_BUILD_FAILED",
  "HELPER_BLOCKED",
  "UNSUPPORTED_PLATFORM",
  "BROWSER_UNAVAILABLE",
  "NAVIGATION_FAILED",
  "SCRIPT_FAILED",
  "INTERNAL"
];
function causeOf({ code, message }) {
  return CAUSES.find(([own, words]) => own === code && words.test(ownWords(message)))?.[2];
}
function reasonOf(t, failure, { expect }) {
  const cause = causeOf(failure);
  if (cause === "cause.missing" && typeof expect === "string")
    return { reason: phrase(t, cause, { it: quoted(expect) }) };
  if (cause === "cause.noColumn") return { reason: phrase(t, cause, { it: quoted(firstQuotedIn(failure.message)) }) };
  if (cause !== void 0 && cause !== "cause.missing") return { reason: [t(cause)] };
  const code = `reason.${failure.code}` in reasonWords ? String(failure.code) : "INTERNAL";
  const reason = [t(`reason.${code}`)];
  if (!BROAD_CODES.includes(code) || failure.message === "") return { reason };
  return { reason, detail: phrase(t, "say.detail", { it: quoted(failure.message, Number.POSITIVE_INFINITY) }) };
}

// src/hosts/dsh/web/card/sentence.tsx
var import_jsx_runtime9 = require("react/jsx-runtime");
function Sentence({ phrase: phrase2, state = "done", t }) {
  return /* @__PURE__ */ (0, import_jsx_runtime9.jsxs)(import_jsx_runtime9.Fragment, { children: [
    state !== "done" && state !== "running" && /* @__PURE__ */ (0, import_jsx_runtime9.jsxs)(import_jsx_runtime9.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime9.jsx)("span", { className: "dshc-badge", "data-state": state, children: t(`state.${state}`) }),
      " "
    ] }),
    phrase2.map(
      (part, position) => typeof part === "string" ? part : /* @__PURE__ */ (0, import_jsx_runtime9.jsx)("bdi", { className: "dshc-quoted", children: part.quoted }, position)
    )
  ] });
}

// src/hosts/dsh/web/card/session.ts
var import_react12 = require("react");

// src/hosts/dsh/web/card/place.ts
function placeOf(call, earlier) {
  const known = call.place ?? call.steps.findLast(({ place }) => place)?.place;
  if (known) return known;
  const { app, pid, window_id, element_index, ref, url } = call.args;
  const name = nameInAnswer(call) ?? titleOf(Number(window_id), [...earlier, call]) ?? app;
  if (typeof name === "string") return { name };
  if (url !== void 0 || pid !== void 0 || window_id !== void 0 || call.action === "launch") return void 0;
  const index = element_index ?? ref;
  const position = earlier.findLastIndex((other) => index === void 0 ? tookPlace(other) : lists(other, index));
  const source = earlier[position];
  if (source === void 0 || index === void 0 && lostPlace(source)) return void 0;
  const site = source.answer.flatMap((line) => siteIn(line) ?? []).at(-1);
  return site === void 0 ? placeOf(source, earlier.slice(0, position)) : { name: site };
}
function nameInAnswer({ action, answer, failure }) {
  if (failure || action === "windows" || action === "tabs") return void 0;
  const [first = ""] = answer;
  const headings = action === "launch" || action === "navigate" ? answer : [first];
  const named = headings.flatMap((line) => windowIn(line)?.title ?? siteIn(line) ?? []);
  return named[0] ?? (first.startsWith("ok ") ? windowActedOn(first) : void 0);
}
function titleOf(id, calls) {
  if (Number.isNaN(id)) return void 0;
  for (const { answer } of calls.toReversed()) {
    const window2 = answer.map(windowIn).find((other) => other?.id === id);
    if (window2) return window2.title;
  }
  return void 0;
}
function lists({ answer }, index) {
  return answer.some((line) => line.replace(/^(?:[~+] | +)/, "").startsWith(`[${index}] `));
}
function tookPlace(call) {
  return !isPlaceless(call) && call.args.app !== "screen";
}
function lostPlace({ action, args, answer, failure, request }) {
  const namesWindow = (args.app ?? args.pid ?? args.window_id ?? args.url) !== void 0;
  const wanders = action === "routine" || action === "batch" && /"steps".*"(app|pid|window_id|url)"/s.test(request);
  const isUnheaded = !answer.some(siteIn);
  return failure !== void 0 && namesWindow || args.op === "minimize" || wanders && isUnheaded || answer.some((line) => line.startsWith("- window "));
}

// src/hosts/dsh/web/card/session.ts
function useSurroundings(props, call) {
  const { block, toolName, toolNames, useSession } = props;
  const settled = useTranscript(props, "nodes");
  const running = useTranscript(props, "runningCalls");
  const calls = (0, import_react12.useMemo)(
    () => [...settled ?? [], ...running ?? []].flatMap((node) => callsOf(toolNames, node)),
    [settled, running, toolNames]
  );
  const position = calls.findLastIndex(({ callId }) => callId === block.callId);
  const place = (0, import_react12.useMemo)(() => {
    const earlier = call.place ? [] : calls.slice(0, Math.max(0, position)).filter((node) => toolOf(node) === toolName);
    return placeOf(call, earlier.map(callIn));
  }, [call, position]);
  const isWorking = useSession?.((session) => session.running) ?? false;
  const [isLive, setLive] = (0, import_react12.useState)(isWorking);
  if (isLive && !isWorking) setLive(false);
  return { place, isNewest: position === calls.length - 1, isLive };
}
function useTranscript({ useChat, useSession }, part) {
  return useChat ? useChat((chat) => chat.legacy?.[part]) : useSession?.((session) => session[part]);
}
function callsOf(toolNames, node) {
  return toolNames.includes(toolOf(node)) ? [node] : (node.subCalls ?? []).flatMap((part) => callsOf(toolNames, part));
}
function toolOf({ call, name }) {
  return call?.name ?? name ?? "";
}

// src/hosts/dsh/web/card/stop.tsx
var import_dsh_client_ui_primitives5 = require("@deepseek-ai/dsh-client-ui-primitives");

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
  const name = apps.find((app) => app.entry.toLowerCase() === entry.toLowerCase())?.name;
  return name && name !== entry ? `${name} (${entry})` : entry;
}
function entriesTyped(typed) {
  const text = typed.trim().replace(/^["“](.*)["”]$/, "$1");
  const host = /^(?:https?:\/\/(?:[^/@]*@)?([^/?#\s]+)|([\w.-]+\.[a-z]+(?::\d+)?)\/)/i.exec(text)?.slice(1).join("");
  if (host) return [host];
  const parts = text.includes("\\") ? [] : text.split(/[，、；,;]/).map((part) => part.trim());
  return [.../* @__PURE__ */ new Set([...parts, .../[，、；]/.test(text) && parts.length > 0 ? [] : [text]])].filter(Boolean);
}
function keyCaps(chord) {
  return chord.replace(/\s*\+\s*/g, "+").replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}
var NAMED_KEY = /^(F\d+|Pause|ScrollLock|Escape|Space|Home|End|Insert|Delete|Page(Up|Down)|Arrow\w+|Backspace)$/;
function chordOf({ code, keyCode, ctrlKey, altKey, shiftKey, metaKey }) {
  const character = keyCode === 229 ? /^(?:Key|Digit)(.)$/.exec(code)?.[1] : String.fromCharCode(keyCode);
  const key = NAMED_KEY.test(code) ? code : /^[A-Z\d]$/.exec(character ?? "")?.[0];
  const modifiers = [ctrlKey && "ctrl", altKey && "alt", shiftKey && "shift", metaKey && "win"].filter(Boolean);
  return key && [...modifiers, key.toLowerCase()].join("+");
}

// src/hosts/dsh/web/settings/store.ts
var import_react13 = require("react");
var SettingsStore = class {
  constructor(ask) {
    this.ask = ask;
  }
  ask;
  view;
  asked = 0;
  listeners = /* @__PURE__ */ new Set();
  read = () => this.view;
  subscribe = (listener) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };
  /** Never rejects. While DSH restarts, the last view stays. */
  refresh = async () => {
    const turn = ++this.asked;
    const view = await this.ask("settings", {}).catch(() => void 0);
    if (!view || turn !== this.asked) return;
    this.view = view;
    for (const listener of this.listeners) listener();
  };
};
function useSettings(store) {
  (0, import_react13.useEffect)(() => {
    const refresh = () => void store.refresh();
    refresh();
    window.addEventListener("focus", refresh);
    return () => window.removeEventListener("focus", refresh);
  }, [store]);
  return (0, import_react13.useSyncExternalStore)(store.subscribe, store.read);
}

// src/hosts/dsh/web/card/stop.tsx
var import_jsx_runtime10 = require("react/jsx-runtime");
function StopControls({ canStop, ...props }) {
  const { stopped } = useStatus(props.services.feed);
  if (stopped) return /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(Order, { order: "resume", ...props }, "resume");
  return canStop && /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(Order, { order: "stop", ...props }, "stop");
}
function Order({ order, services: { ask, settings }, t, report }) {
  const keys = useSettings(settings)?.keys;
  const send = ({ detail: clicks }) => {
    if (order === "stop" || clicks <= 1) ask(order, {}).catch((error) => report(`${order}Failed`, error));
  };
  return /* @__PURE__ */ (0, import_jsx_runtime10.jsxs)("div", { className: "dshc-order", "data-for": order, children: [
    /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(import_dsh_client_ui_primitives5.Tooltip, { label: t(`${order}Hint`), side: "top", delayMs: 500, children: /* @__PURE__ */ (0, import_jsx_runtime10.jsxs)("button", { type: "button", className: "dshc-pill", "data-order": order, onClick: send, children: [
      /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(Icon, { name: order, size: 12 }),
      t(order)
    ] }) }),
    keys && /* @__PURE__ */ (0, import_jsx_runtime10.jsx)("span", { children: t(`${order}KeyHint`, { key: keyCaps(keys[`${order}Key`]) }) })
  ] });
}

// src/hosts/dsh/web/card/summary.ts
var MAX_SHOWN = 3;
var MAX_LISTED = 6;
var MAX_QUESTION_CHARS = 600;
function summarise(t, call, place) {
  const attempt = { deed: deedPhrase(t, "do", call, place) };
  if (call.running) return { state: "running", sentence: phrase(t, "say.running", attempt), steps: [] };
  const rows = rowsOf(call);
  const sentences = (...phrases) => joined(t, "say.sentences", phrases);
  const counted = rows.count ? phrase(t, "say.rowsDone", rows.count) : [];
  const steps = stepsOf(t, call, place, rows.count !== void 0);
  const { failure } = call;
  if (failure) {
    const failed = call.steps.at(-1);
    const { reason, detail } = reasonOf(t, failure, { ...call.args, ...failed?.unfinished && failed.args });
    const wasTried = failure.mayBeSent || rows.count?.done || call.action === "wait";
    const sentence = sentences(
      phrase(t, wasTried ? "say.tried" : "say.couldNot", attempt),
      whereItEnded(t, call, failure),
      reason,
      counted,
      failure.mayBeSent && failure.code !== "EXPECTATION_FAILED" ? [t("say.mayBeDone")] : [],
      newsOf(t, call, place)
    );
    return { state: stateOfFailure(failure), sentence, detail, steps };
  }
  const state = rows.inDoubt.length > 0 ? "unsure" : rows.idle ? "unchanged" : stateOf(call, rows.count ? [] : call.steps);
  if (state === "done") {
    const did = phrase(t, "say.done", { deed: deedPhrase(t, "did", call, place) });
    const alreadySo = call.effect && call.answer.includes("note: it was already so") ? [t("say.alreadySo")] : [];
    const { file } = call.args;
    const saved = call.action === "screenshot" && file ? phrase(t, "say.savedAs", { it: quoted(String(file)) }) : [];
    const noMatch = call.action === "find" && call.answer[0]?.endsWith(": 0 matches") ? [t("say.noMatch")] : [];
    return { state, sentence: sentences(did, saved, noMatch, counted, alreadySo, newsOf(t, call, place)), steps };
  }
  const doubt = rows.inDoubt.length > 0 ? phrase(t, "say.unsureRows", { it: [rows.inDoubt.join(", ")] }) : [
    t(
      rows.idle ?? (state === "unchanged" ? "say.unchanged" : call.steps.length > 0 ? "say.unsureSteps" : "say.unsure")
    )
  ];
  const news = state === "unsure" ? newsOf(t, call, place) : [];
  return { state, sentence: sentences(phrase(t, "say.tried", attempt), counted, doubt, news), steps };
}
function stateOfFailure({ code }) {
  return code === "STOPPED" ? "stopped" : "failed";
}
function stateOf(call, steps) {
  const effects = [call, ...steps].flatMap(({ effect }) => effect ?? []);
  if (steps.length > 0 && steps.every(({ unfinished }) => unfinished)) return "unchanged";
  if (effects.every((effect) => effect === "confirmed" || effect === "changed")) return "done";
  return effects.every((effect) => effect === "none") ? "unchanged" : "unsure";
}
function rowsOf({ action, answer }) {
  if (action !== "batch" && action !== "routine") return { inDoubt: [] };
  const heading = ownWords(answer[0] ?? "");
  const [, done, total] = /(\d+) of (\d+) rows? done/.exec(heading) ?? [];
  const doubted = /^(?:skipped: |note: in )rows? ([\d, -]+\d|\d)( and \d+ more)?(?:; uncertain|, step \d+ had effect=)/;
  const inDoubt = answer.flatMap((line) => {
    const [, numbers, more] = doubted.exec(line) ?? [];
    return numbers === void 0 ? [] : numbers + (more ? "…" : "");
  });
  const idle = / done already/.test(heading) ? "say.doneEarlier" : /^ok .*: the table has /.test(heading) ? "say.noRows" : void 0;
  return { count: done === void 0 ? void 0 : { done: Number(done), total: Number(total) }, inDoubt, idle };
}
function whereItEnded(t, call, { message }) {
  const [, digits] = /^(?:before |unfinished: )?row (\d+)/.exec(message) ?? [];
  if (digits !== void 0) {
    const row = Number(digits);
    const name = call.row?.number === row ? call.row.name : void 0;
    return name === void 0 ? phrase(t, "say.atRow", { row }) : phrase(t, "say.atNamedRow", { row, it: quoted(name) });
  }
  const [, step, steps] = /^step (\d+) of (\d+): /.exec(message) ?? [];
  return step === void 0 ? [] : phrase(t, "say.atStep", { step: Number(step), steps: Number(steps) });
}
function stepsOf(t, { steps, failure }, place, overRows) {
  if (overRows && !failure) return [];
  const all = steps.map((step, position) => {
    const { number } = step;
    const elsewhere = step.place?.name === place?.name ? void 0 : step.place;
    const attempt = { deed: deedPhrase(t, "do", step, elsewhere) };
    if (step.unfinished && failure && position === steps.length - 1)
      return { number, state: stateOfFailure(failure), sentence: phrase(t, "say.tried", attempt) };
    if (step.unfinished) return { number, state: "done", sentence: phrase(t, "say.skipped", attempt) };
    const state = stateOf(step, []);
    const did = { deed: deedPhrase(t, "did", step, elsewhere) };
    return { number, state, sentence: state === "done" ? phrase(t, "say.done", did) : phrase(t, "say.tried", attempt) };
  });
  return all.length > MAX_LISTED ? all.filter(({ state }) => state !== "done") : all;
}
function newsOf(t, { answer, failure }, place) {
  if (!failure && !answer[0]?.startsWith("ok ")) return [];
  const { shown, dialog, closed } = readNews(answer.slice(1));
  const list = (phrases) => ({ it: joined(t, "say.list", phrases.slice(0, MAX_SHOWN)) });
  if (dialog.length > 0) return phrase(t, "say.asks", list(dialog.map((text) => quoted(text, MAX_QUESTION_CHARS))));
  const fresh = shown.filter(({ text }) => text !== place?.name);
  const items = [...new Map(fresh.map((item) => [item.text, item])).values()].map(
    ({ text, checked }) => checked === void 0 ? quoted(text) : phrase(t, checked ? "say.on" : "say.off", { it: quoted(text) })
  );
  return joined(t, "say.sentences", [
    closed === void 0 ? [] : phrase(t, "say.closed", { it: quoted(closed) }),
    items.length > 0 ? phrase(t, "say.shows", list(items)) : []
  ]);
}

// src/hosts/dsh/web/card/card.tsx
var import_jsx_runtime11 = require("react/jsx-runtime");
var ICONS = {
  running: /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(import_dsh_client_ui_primitives6.StateDot, { state: "ongoing" }),
  done: /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(Icon, { name: "screen", size: 14 }),
  unchanged: /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(Icon, { name: "unchanged", size: 14 }),
  unsure: /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(Icon, { name: "unsure", size: 14 }),
  stopped: /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(Icon, { name: "stop", size: 14 }),
  failed: /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(Icon, { name: "failed", size: 14 })
};
function CallCard(props) {
  const { block, toolName, sessionId, inspect, services, t } = props;
  const call = callIn(block);
  const callId = callKey(sessionId, block.callId);
  const { place, isNewest, isLive } = useSurroundings(props, call);
  const { state, sentence, detail, steps } = summarise(t, call, place);
  const [open, setOpen] = (0, import_react14.useState)(false);
  const [toast, report] = useFailureNotice(t);
  const tookMouse = call.failure !== void 0 && causeOf(call.failure) === "cause.mouse";
  const canStop = call.running || (tookMouse ? isLive || isNewest : isLive && isNewest);
  const app = isPlaceless(call) ? void 0 : untoldApp(place);
  return /* @__PURE__ */ (0, import_jsx_runtime11.jsxs)("div", { className: "dshc-card", "data-tool": toolName, "data-state": state, children: [
    /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(
      import_dsh_client_ui_primitives6.DisclosureRow,
      {
        className: "dshc-card-row",
        rowClassName: "dshc-card-line",
        leadingClassName: "dshc-card-icon",
        icon: ICONS[state],
        title: toolName === "computer" || toolName === "browser" ? t(toolName) : toolName,
        open,
        onToggle: () => setOpen(!open),
        expandable: true,
        expandOnRowClick: true,
        keepContentWhenOpen: true,
        collapsedContent: /* @__PURE__ */ (0, import_jsx_runtime11.jsxs)("span", { className: "dshc-card-words", children: [
          /* @__PURE__ */ (0, import_jsx_runtime11.jsx)("span", { className: "dshc-card-headline", children: /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(Sentence, { phrase: sentence, state, t }) }),
          app && /* @__PURE__ */ (0, import_jsx_runtime11.jsx)("span", { className: "dshc-card-app", children: /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(Sentence, { phrase: phrase(t, "say.app", { it: quoted(app) }), t }) })
        ] })
      }
    ),
    (canStop || state === "stopped" || isNewest) && /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(StopControls, { canStop, services, t, report }),
    call.running && /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(RunProgress, { callId, argsRaw: call.request, services, t }),
    detail && /* @__PURE__ */ (0, import_jsx_runtime11.jsx)("p", { className: "dshc-card-detail", children: /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(Sentence, { phrase: detail, t }) }),
    steps.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime11.jsx)("ol", { className: "dshc-card-steps", children: steps.map((step) => /* @__PURE__ */ (0, import_jsx_runtime11.jsx)("li", { value: step.number, children: /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(Sentence, { phrase: step.sentence, state: step.state, t }) }, step.number)) }),
    /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(CallAccess, { callId, running: call.running, ask: services.ask, t }),
    !open && !call.running && state !== "done" && /* @__PURE__ */ (0, import_jsx_runtime11.jsx)("button", { type: "button", className: "dshc-pill", onClick: () => setOpen(true), children: t("showAll") }),
    open && /* @__PURE__ */ (0, import_jsx_runtime11.jsxs)("div", { className: "dshc-card-text", children: [
      call.answer.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime11.jsx)("pre", { className: "dshc-card-answer", children: call.answer.join("\n") }),
      /* @__PURE__ */ (0, import_jsx_runtime11.jsxs)("details", { open: call.answer.length === 0, children: [
        /* @__PURE__ */ (0, import_jsx_runtime11.jsx)("summary", { children: t("showRequest") }),
        /* @__PURE__ */ (0, import_jsx_runtime11.jsx)("pre", { children: call.request })
      ] })
    ] }),
    call.images.map((image) => /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(Picture, { image, sessionId, services, t }, image.attachmentId)),
    open && inspect && /* @__PURE__ */ (0, import_jsx_runtime11.jsx)("button", { type: "button", className: "dshc-pill", onClick: inspect, children: t("inspect") }),
    toast
  ] });
}
function untoldApp(place) {
  return place?.app && !place.name.toLowerCase().includes(place.app.toLowerCase()) ? place.app : void 0;
}

// src/words/language.ts
function languageOf(tag) {
  return /^zh(?![a-z])/i.test(tag) ? "zh" : "en";
}

// src/hosts/dsh/web/language.ts
function reportLanguage(ctx, ask) {
  const unloaded = new AbortController();
  const current = () => languageOf(ctx.locale.getSnapshot().active);
  const tell = async () => {
    const language = current();
    await ask("language", { language }, unloaded.signal);
    if (language !== current()) await tell();
  };
  const report = () => void withRetries(tell, unloaded.signal);
  ctx.effect(() => () => unloaded.abort());
  ctx.on("locale/change", report);
  ctx.on("connection/reset", report);
  report();
}

// src/hosts/dsh/web/other-providers.css
var other_providers_default = ".dshc-providers {\n  display: grid;\n  grid-template-columns: 1fr auto;\n  align-items: center;\n  gap: 12px;\n  box-sizing: border-box;\n  width: calc(100% - 2 * var(--dsh-composer-side-clearance, 0px));\n  max-width: var(--dsh-composer-card-max-width, none);\n  margin: 0 auto;\n  padding: 10px 12px;\n  border-radius: 12px;\n  background: var(--dsw-alias-bg-module-platform);\n  color: var(--dsw-alias-label-primary);\n  font-size: 14px;\n  line-height: 22px;\n}\n";

// src/hosts/dsh/web/other-providers.tsx
var import_react15 = require("react");
var import_jsx_runtime12 = require("react/jsx-runtime");
var seenKey = ({ slot, name }) => `dsh-computer.seen.${slot}.${name}`;
function OtherProviders({ services: { ask }, t }) {
  const [unseen, setUnseen] = (0, import_react15.useState)([]);
  (0, import_react15.useEffect)(() => {
    const gone = new AbortController();
    const look = () => void ask("otherProviders", {}, gone.signal).then(({ providers }) => setUnseen(providers.filter((each) => localStorage.getItem(seenKey(each)) === null))).catch(() => {
    });
    look();
    window.addEventListener("focus", look, { signal: gone.signal });
    return () => gone.abort();
  }, [ask]);
  if (unseen.length === 0) return null;
  const dismiss = () => {
    setUnseen([]);
    for (const provider of unseen) localStorage.setItem(seenKey(provider), "");
  };
  return /* @__PURE__ */ (0, import_jsx_runtime12.jsxs)("div", { className: "dshc-providers", role: "status", children: [
    /* @__PURE__ */ (0, import_jsx_runtime12.jsxs)("span", { children: [
      unseen.map(({ slot, name }) => `${t(`provider.${slot}`, { name })} `),
      t("provider.advice")
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime12.jsx)("button", { type: "button", className: "dshc-pill", onClick: dismiss, children: t("provider.dismiss") })
  ] });
}

// src/hosts/dsh/web/settings/page.tsx
var import_dsh_client_ui_primitives13 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_react21 = require("react");

// src/hosts/dsh/web/settings/access.tsx
var import_dsh_client_ui_primitives9 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_react18 = require("react");

// src/hosts/dsh/web/settings/app-list.tsx
var import_dsh_client_ui_primitives7 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_react16 = require("react");

// src/hosts/dsh/web/settings/parts.tsx
var import_jsx_runtime13 = require("react/jsx-runtime");
function Group(props) {
  return /* @__PURE__ */ (0, import_jsx_runtime13.jsxs)("section", { className: "dshc-set-group", "aria-label": props.title, children: [
    /* @__PURE__ */ (0, import_jsx_runtime13.jsxs)("div", { className: "dshc-set-row", children: [
      /* @__PURE__ */ (0, import_jsx_runtime13.jsxs)("div", { className: "dshc-set-grow", children: [
        /* @__PURE__ */ (0, import_jsx_runtime13.jsx)("h3", { children: props.title }),
        /* @__PURE__ */ (0, import_jsx_runtime13.jsx)("p", { className: "dshc-set-hint", children: props.hint })
      ] }),
      props.control
    ] }),
    props.children
  ] });
}
function FromConfig({ t }) {
  return /* @__PURE__ */ (0, import_jsx_runtime13.jsx)("span", { className: "dshc-set-tag", title: t("settingsBarred"), children: t("settingsFromConfig") });
}
function Failure({ failure, t }) {
  return failure && /* @__PURE__ */ (0, import_jsx_runtime13.jsx)("p", { className: "dshc-set-error", children: t(failure.label, failure.blanks) });
}

// src/hosts/dsh/web/settings/app-list.tsx
var import_jsx_runtime14 = require("react/jsx-runtime");
var WORDS = { allowApps: ["allowTitle", "allowHint"], denyApps: ["denyTitle", "denyHint"] };
function AppListGroup({ children, ...props }) {
  const { list, view, apps, change, t } = props;
  const [picking, setPicking] = (0, import_react16.useState)(false);
  const [title, hint] = WORDS[list];
  const opener = (0, import_react16.useRef)();
  const close = () => {
    setPicking(false);
    opener.current?.focus();
  };
  const open = ({ currentTarget }) => {
    opener.current = currentTarget;
    apps.reload();
    setPicking(true);
  };
  const add = async (app) => {
    if (await change({ kind: "add", list, app })) close();
  };
  const control = /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(import_dsh_client_ui_primitives7.Button, { size: "sm", variant: "outline", "aria-expanded": picking, onClick: picking ? close : open, children: t(picking ? "settingsCancel" : "listAdd") });
  return /* @__PURE__ */ (0, import_jsx_runtime14.jsxs)(Group, { title: t(title), hint: t(hint), control, children: [
    picking && /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(Picker, { ...props, add, close }),
    /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("ul", { className: "dshc-set-list", children: view.lists[list].map(({ app, fromConfig }) => {
      const label = appLabel(app, apps.value?.apps ?? [], t);
      const isOverruled = list === "allowApps" && view.lists.denyApps.some((denied) => isSame(denied.app, app));
      return /* @__PURE__ */ (0, import_jsx_runtime14.jsxs)("li", { className: "dshc-set-row", children: [
        /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("span", { className: "dshc-set-grow", children: label }),
        isOverruled && /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("span", { className: "dshc-set-tag", children: t("listOverruled") }),
        fromConfig ? /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(FromConfig, { t }) : /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(
          import_dsh_client_ui_primitives7.Button,
          {
            size: "sm",
            "aria-label": `${t("listRemove")} ${label}`,
            onClick: () => change({ kind: "remove", list, app }),
            children: t("listRemove")
          }
        )
      ] }, `${fromConfig} ${app}`);
    }) }),
    children
  ] });
}
function isSame(one, other) {
  const stem = (name) => name.toLowerCase().replace(/\.exe$/, "");
  return stem(one) === stem(other);
}
function Picker({ list, view, apps, add, close, t }) {
  const [typed, setTyped] = (0, import_react16.useState)("");
  const wanted = typed.trim();
  const known = apps.value?.apps ?? [];
  const specials = [...SPECIAL_ENTRIES.keys()].filter((entry) => entry !== "*" || list === "allowApps");
  const choices = [...known, ...specials.map((entry) => ({ entry, running: false }))].map(({ entry, running }) => ({ entry, running, label: appLabel(entry, known, t) })).filter(({ entry }) => !view.lists[list].some(({ app }) => isSame(app, entry))).filter(({ label }) => label.toLowerCase().includes(wanted.toLowerCase()));
  const asTyped = entriesTyped(typed).filter((entry) => !choices.some((choice) => isSame(choice.entry, entry)));
  const hear = (event) => {
    const [only, ...others] = choices.length > 0 ? choices.map(({ entry }) => entry) : asTyped;
    if (event.key === "Enter" && !event.nativeEvent.isComposing && wanted && only && others.length === 0) add(only);
  };
  useEscape(true, close);
  return /* @__PURE__ */ (0, import_jsx_runtime14.jsxs)("div", { className: "dshc-set-picker", children: [
    /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(
      import_dsh_client_ui_primitives7.Input,
      {
        autoFocus: true,
        value: typed,
        maxLength: 260,
        placeholder: t("listSearch"),
        "aria-label": t("listSearch"),
        onChange: ({ target }) => setTyped(target.value),
        onKeyDown: hear
      }
    ),
    /* @__PURE__ */ (0, import_jsx_runtime14.jsxs)("div", { className: "dshc-set-choices", children: [
      choices.map(({ entry, running, label }) => /* @__PURE__ */ (0, import_jsx_runtime14.jsxs)("button", { type: "button", onClick: () => add(entry), children: [
        /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("span", { className: "dshc-set-grow", children: label }),
        running && /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("span", { className: "dshc-set-tag", children: t("listRunning") })
      ] }, entry)),
      asTyped.map((entry) => /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("button", { type: "button", onClick: () => add(entry), children: t("listAsTyped", { text: entry }) }, entry))
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(Failure, { failure: apps.failure, t }),
    /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("p", { className: "dshc-set-hint", children: t(apps.value || apps.failure ? "listNotThere" : "settingsLoading") })
  ] });
}

// src/hosts/dsh/web/settings/requests.tsx
var import_dsh_client_ui_primitives8 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_react17 = require("react");
var import_jsx_runtime15 = require("react/jsx-runtime");
var POLL_MS = 500;
var WAITING_AFTER_MS = 400;
function failureOf2(error) {
  return { label: "settingsFailed", blanks: { reason: error instanceof Error ? error.message : String(error) } };
}
function useRequests(t) {
  const [state, setState] = (0, import_react17.useState)();
  const open = (0, import_react17.useRef)();
  (0, import_react17.useEffect)(() => () => open.current?.abort(), []);
  const submit = async (request) => {
    if (state === "waiting") open.current?.abort();
    const own = new AbortController();
    open.current = own;
    const show = (next) => void (open.current === own && setState(next));
    show(void 0);
    const timer = setTimeout(() => show("waiting"), WAITING_AFTER_MS);
    const { refusal } = await request(own.signal).catch(
      (error) => ({ refusal: own.signal.aborted ? { label: "settingsDeclined" } : failureOf2(error) })
    );
    clearTimeout(timer);
    show(refusal);
    return !refusal;
  };
  const status = state && /* @__PURE__ */ (0, import_jsx_runtime15.jsxs)("div", { className: "dshc-set-status", role: "status", children: [
    /* @__PURE__ */ (0, import_jsx_runtime15.jsx)(import_dsh_client_ui_primitives8.StateDot, { state: state === "waiting" ? "ongoing" : "warning" }),
    /* @__PURE__ */ (0, import_jsx_runtime15.jsx)("span", { className: "dshc-set-grow", children: state === "waiting" ? t("settingsWaiting") : t(state.label, state.blanks) }),
    /* @__PURE__ */ (0, import_jsx_runtime15.jsx)(
      import_dsh_client_ui_primitives8.Button,
      {
        size: "sm",
        variant: "outline",
        onClick: () => state === "waiting" ? open.current?.abort() : setState(void 0),
        children: t(state === "waiting" ? "settingsCancel" : "settingsDismiss")
      }
    )
  ] });
  return [status, submit];
}
function useLoaded(load, isMoving) {
  const [state, setState] = (0, import_react17.useState)({});
  const following = (0, import_react17.useRef)();
  const reload = (0, import_react17.useCallback)(async () => {
    following.current?.abort();
    following.current = new AbortController();
    const { signal } = following.current;
    try {
      while (!signal.aborted) {
        const value = await load(signal);
        if (!signal.aborted) setState({ value });
        if (!isMoving?.(value)) return;
        await new Promise((resume) => setTimeout(resume, POLL_MS));
      }
    } catch (error) {
      if (!signal.aborted) setState({ failure: failureOf2(error) });
    }
  }, [load, isMoving]);
  (0, import_react17.useEffect)(() => {
    void reload();
    return () => following.current?.abort();
  }, [reload]);
  return { ...state, reload };
}

// src/hosts/dsh/web/settings/access.tsx
var import_jsx_runtime16 = require("react/jsx-runtime");
function Access({ services, ...props }) {
  const { view, change, t } = props;
  const apps = useLoaded((0, import_react18.useCallback)((signal) => services.ask("appChoices", {}, signal), [services]));
  const { on, fromConfig } = view.readOnly;
  const readOnly = /* @__PURE__ */ (0, import_jsx_runtime16.jsxs)(import_jsx_runtime16.Fragment, { children: [
    fromConfig && /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(FromConfig, { t }),
    /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(
      "input",
      {
        type: "checkbox",
        className: "dshc-set-switch",
        "aria-label": t("readOnlyTitle"),
        checked: on,
        disabled: fromConfig,
        onChange: () => change({ kind: "readOnly", on: !on })
      }
    )
  ] });
  return /* @__PURE__ */ (0, import_jsx_runtime16.jsxs)("fieldset", { disabled: view.damaged, children: [
    /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(Group, { title: t("readOnlyTitle"), hint: t("readOnlyHint"), control: readOnly }),
    /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(AppListGroup, { list: "denyApps", apps, ...props }),
    /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(AppListGroup, { list: "allowApps", apps, ...props, children: /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(AnswerList, { forGood: true, ask: services.ask, t }) }),
    /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(BrowserGroup, { ...props }),
    /* @__PURE__ */ (0, import_jsx_runtime16.jsxs)(Group, { title: t("keysTitle"), hint: t("keysHint"), control: view.keys.fromConfig && /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(FromConfig, { t }), children: [
      /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(KeyRow, { name: "stopKey", ...props }),
      /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(KeyRow, { name: "resumeKey", ...props })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(Group, { title: t("accessHeading"), hint: t("accessIntro"), children: /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(AnswerList, { forGood: false, ask: services.ask, t }) })
  ] });
}
function BrowserGroup({ view: { browser }, change, t }) {
  return /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(Group, { title: t("modeTitle"), hint: t("modeHint"), children: Object.keys(BROWSER_MODES).map((mode) => /* @__PURE__ */ (0, import_jsx_runtime16.jsxs)("label", { className: "dshc-set-row dshc-set-line", children: [
    /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(
      "input",
      {
        type: "radio",
        name: "dshc-browser-mode",
        checked: mode === browser.mode,
        disabled: !browser.choices.includes(mode),
        onChange: () => change({ kind: "browser", mode })
      }
    ),
    /* @__PURE__ */ (0, import_jsx_runtime16.jsx)("span", { className: "dshc-set-grow", children: t(BROWSER_MODES[mode]) }),
    !browser.choices.includes(mode) && /* @__PURE__ */ (0, import_jsx_runtime16.jsx)("span", { className: "dshc-set-tag", children: t("modeBarred") })
  ] }, mode)) });
}
function KeyRow({ name, view, change, t }) {
  const [listening, setListening] = (0, import_react18.useState)(false);
  const { stopKey, resumeKey } = view.keys;
  const hear = (event) => {
    if (!listening || event.code === "Tab") return;
    event.preventDefault();
    event.stopPropagation();
    const chord = chordOf(event);
    if (chord === void 0) return;
    setListening(false);
    if (chord !== "escape") void change({ kind: "keys", keys: { stopKey, resumeKey, [name]: chord } });
  };
  const label = t(name === "stopKey" ? "keysStop" : "keysResume");
  const action = t(listening ? "keysPress" : "keysChange");
  return /* @__PURE__ */ (0, import_jsx_runtime16.jsxs)("div", { className: "dshc-set-row dshc-set-line", children: [
    /* @__PURE__ */ (0, import_jsx_runtime16.jsx)("span", { className: "dshc-set-grow", children: label }),
    /* @__PURE__ */ (0, import_jsx_runtime16.jsx)("kbd", { children: keyCaps(view.keys[name]) }),
    /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(
      import_dsh_client_ui_primitives9.Button,
      {
        size: "sm",
        variant: listening ? "primary" : "outline",
        "aria-label": `${label}: ${action}`,
        onClick: () => setListening(!listening),
        onBlur: () => setListening(false),
        onKeyDown: hear,
        children: action
      }
    )
  ] });
}

// src/hosts/dsh/web/settings/health.tsx
var import_dsh_client_ui_primitives10 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_react19 = require("react");

// src/hosts/dsh/web/settings/checks.ts
var OTHER = ["checkOther", "remedyReport"];
var CHECKS = /* @__PURE__ */ new Map([
  ["config", ["checkConfig", "remedyConfig"]],
  ["schema", ["checkSchema", "remedyReinstall"]],
  ["data folder", ["checkDataFolder", "remedyDataFolder"]],
  ["compiler", ["checkCompiler", "remedyCompiler"]],
  ["Wine", ["checkWine", "remedyWine"]],
  ["WSL", ["checkWsl", "remedyWsl"]],
  ["build", ["checkBuild", "remedyBuild"]],
  ["helper", ["checkHelper", "remedyBlocked"]],
  ["integrity level", ["checkIntegrity", "remedyIntegrity"]],
  ["test window", ["checkTestWindow", "remedyBlocked"]],
  ["UI Automation", ["checkReading", "remedyReading"]],
  ["DPI", ["checkScaling", "remedyScaling"]],
  ["capture: GraphicsCapture", ["checkCoveredCapture", "remedyGraphics"]],
  ["capture: PrintWindow", ["checkWindowCapture", "remedyUncover"]],
  ["capture: screen", ["checkScreenCapture", "remedyUncover"]],
  ["OCR", ["checkOcr", "remedyOcr"]]
]);
var REMEDIES = /* @__PURE__ */ new Map([
  ["HELPER_BLOCKED", "remedyBlocked"],
  ["DESKTOP_LOCKED", "remedyUnlock"],
  ["UNSUPPORTED_PLATFORM", "remedyPlatform"]
]);
function wordingOf({ name, code }) {
  const [label, remedy] = CHECKS.get(name) ?? OTHER;
  return { name: label, remedy: REMEDIES.get(code) ?? remedy };
}

// src/hosts/dsh/web/settings/health.tsx
var import_jsx_runtime17 = require("react/jsx-runtime");
var isRunning = ({ running }) => running;
var OUTCOMES = { pass: "healthPassed", fail: "healthFailed", skip: "healthSkipped" };
function Health({ services: { ask }, submit, t }) {
  const { value, failure, reload } = useLoaded(
    (0, import_react19.useCallback)((signal) => ask("health", {}, signal), [ask]),
    isRunning
  );
  const { running = false, checks = [], report = "" } = value ?? {};
  const failed = checks.filter(({ outcome }) => outcome === "fail").length;
  const start = () => submit(() => ask("health", { start: true }).then(() => ({}))).then(reload);
  const control = /* @__PURE__ */ (0, import_jsx_runtime17.jsx)(import_dsh_client_ui_primitives10.Button, { size: "sm", variant: "primary", disabled: running, onClick: start, children: t("healthStart") });
  return /* @__PURE__ */ (0, import_jsx_runtime17.jsxs)(Group, { title: t("healthTitle"), hint: t("healthHint"), control, children: [
    /* @__PURE__ */ (0, import_jsx_runtime17.jsx)(Failure, { failure, t }),
    (running || checks.length > 0) && /* @__PURE__ */ (0, import_jsx_runtime17.jsxs)("div", { className: "dshc-set-row dshc-set-run", role: "status", children: [
      /* @__PURE__ */ (0, import_jsx_runtime17.jsx)(import_dsh_client_ui_primitives10.StateDot, { state: running ? "ongoing" : failed > 0 ? "error" : "done" }),
      running ? t("healthRunning") : t(failed > 0 ? "healthSomeFailed" : "healthNoneFailed", { count: failed })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime17.jsx)("ul", { className: "dshc-set-list", children: checks.map((check) => /* @__PURE__ */ (0, import_jsx_runtime17.jsx)(Check, { check, t }, check.name)) }),
    report && !running && /* @__PURE__ */ (0, import_jsx_runtime17.jsxs)("details", { className: "dshc-set-line", children: [
      /* @__PURE__ */ (0, import_jsx_runtime17.jsx)("summary", { className: "dshc-set-hint", children: t("healthReport") }),
      /* @__PURE__ */ (0, import_jsx_runtime17.jsx)("pre", { children: report })
    ] })
  ] });
}
function Check({ check, t }) {
  const { name, remedy } = wordingOf(check);
  return /* @__PURE__ */ (0, import_jsx_runtime17.jsxs)("li", { children: [
    /* @__PURE__ */ (0, import_jsx_runtime17.jsxs)("div", { className: "dshc-set-row", children: [
      /* @__PURE__ */ (0, import_jsx_runtime17.jsx)("span", { className: "dshc-set-grow", children: t(name, { name: check.name }) }),
      /* @__PURE__ */ (0, import_jsx_runtime17.jsx)("span", { className: `dshc-set-${check.outcome}`, children: t(OUTCOMES[check.outcome]) })
    ] }),
    check.outcome === "fail" && /* @__PURE__ */ (0, import_jsx_runtime17.jsx)("p", { className: "dshc-set-error", children: t(remedy) })
  ] });
}

// src/hosts/dsh/web/settings/problems.tsx
var import_dsh_client_ui_primitives11 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_jsx_runtime18 = require("react/jsx-runtime");
function Problems({ view, t, children }) {
  const { problems, damaged } = view;
  if (problems.length === 0) return null;
  return /* @__PURE__ */ (0, import_jsx_runtime18.jsxs)("div", { className: "dshc-set-problems", role: "alert", children: [
    /* @__PURE__ */ (0, import_jsx_runtime18.jsxs)("div", { className: "dshc-set-row", children: [
      /* @__PURE__ */ (0, import_jsx_runtime18.jsx)(import_dsh_client_ui_primitives11.StateDot, { state: "error" }),
      /* @__PURE__ */ (0, import_jsx_runtime18.jsx)("strong", { children: t("problemsTitle") })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime18.jsx)("ul", { children: problems.map(({ label, blanks }) => t(label, blanks)).filter((text, position, all) => all.indexOf(text) === position).map((text) => /* @__PURE__ */ (0, import_jsx_runtime18.jsx)("li", { children: text }, text)) }),
    problems.length > Number(damaged) && /* @__PURE__ */ (0, import_jsx_runtime18.jsx)("p", { className: "dshc-set-hint", children: t("problemsWhere") }),
    children
  ] });
}
function ProblemNotice({ store, t }) {
  const view = useSettings(store);
  if (!view?.problems.length) return null;
  return /* @__PURE__ */ (0, import_jsx_runtime18.jsx)("div", { className: "dshc-set-dock", children: /* @__PURE__ */ (0, import_jsx_runtime18.jsx)(Problems, { view, t, children: view.damaged && /* @__PURE__ */ (0, import_jsx_runtime18.jsx)("p", { className: "dshc-set-hint", children: t("problemsSeeSettings") }) }) });
}

// src/hosts/dsh/web/settings/routines.tsx
var import_dsh_client_ui_primitives12 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_react20 = require("react");
var import_jsx_runtime19 = require("react/jsx-runtime");
var isRunning2 = ({ run }) => run !== void 0 && run.result === void 0;
function Routines({ services: { ask }, submit, t }) {
  const listed = useLoaded((0, import_react20.useCallback)((signal) => ask("routines", {}, signal), [ask]));
  const last = useLoaded(
    (0, import_react20.useCallback)((signal) => ask("routineRun", {}, signal), [ask]),
    isRunning2
  );
  const run = last.value?.run;
  return /* @__PURE__ */ (0, import_jsx_runtime19.jsxs)(import_jsx_runtime19.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime19.jsx)("p", { className: "dshc-set-hint", children: t(listed.value?.routines.length === 0 ? "routinesNone" : "routinesHint") }),
    /* @__PURE__ */ (0, import_jsx_runtime19.jsx)(Failure, { failure: listed.failure ?? last.failure, t }),
    listed.value?.routines.map((routine) => /* @__PURE__ */ (0, import_jsx_runtime19.jsx)(
      Routine,
      {
        routine,
        run: run?.name === routine.name ? run : void 0,
        busy: isRunning2({ run }),
        start: (request) => submit((signal) => ask("runRoutine", request, signal)).then(last.reload),
        stop: () => submit(() => ask("stopRoutine", {})),
        remove: () => submit((signal) => ask("deleteRoutine", { name: routine.name }, signal)).then(listed.reload),
        t
      },
      routine.name
    ))
  ] });
}
function Routine({ routine, run, busy, start, stop, remove, t }) {
  const { name, damage, apps, blanks, steps, expect } = routine;
  const [request, setRequest] = (0, import_react20.useState)({ name });
  const [open, setOpen] = (0, import_react20.useState)(false);
  const startWith = (choices) => {
    setRequest({ ...request, choices });
    start({ ...request, choices });
  };
  const where = apps.length > 0 ? ` · ${t("routineApps", { apps: apps.join(", ") })}` : "";
  const control = /* @__PURE__ */ (0, import_jsx_runtime19.jsxs)(import_jsx_runtime19.Fragment, { children: [
    !damage && /* @__PURE__ */ (0, import_jsx_runtime19.jsx)(import_dsh_client_ui_primitives12.Button, { size: "sm", variant: "outline", "aria-expanded": open, onClick: () => setOpen(!open), children: t(open ? "routineHide" : "routineShow") }),
    /* @__PURE__ */ (0, import_jsx_runtime19.jsx)(import_dsh_client_ui_primitives12.Button, { size: "sm", disabled: isRunning2({ run }), onClick: remove, children: t("routineDelete") })
  ] });
  const hint = damage ? t("routineDamaged", { reason: damage }) : t("routineSteps", { count: steps.length }) + where;
  return /* @__PURE__ */ (0, import_jsx_runtime19.jsxs)(Group, { title: name, hint, control, children: [
    open && !damage && /* @__PURE__ */ (0, import_jsx_runtime19.jsxs)(import_jsx_runtime19.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime19.jsx)("ol", { className: "dshc-set-steps", children: steps.map((step, position) => /* @__PURE__ */ (0, import_jsx_runtime19.jsx)("li", { children: step }, position)) }),
      expect && /* @__PURE__ */ (0, import_jsx_runtime19.jsx)("p", { className: "dshc-set-hint", children: t("routineExpects", { text: expect }) }),
      blanks.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime19.jsx)(Blanks, { blanks, request, setRequest, t }),
      /* @__PURE__ */ (0, import_jsx_runtime19.jsx)("div", { className: "dshc-set-line", children: /* @__PURE__ */ (0, import_jsx_runtime19.jsx)(import_dsh_client_ui_primitives12.Button, { size: "sm", variant: "primary", disabled: busy, onClick: () => startWith([]), children: t("routineRun") }) })
    ] }),
    run && /* @__PURE__ */ (0, import_jsx_runtime19.jsx)(
      Run,
      {
        run,
        stop,
        choose: request.file ? (choice) => startWith([...request.choices ?? [], choice]) : void 0,
        t
      }
    )
  ] });
}
function Blanks(props) {
  const { blanks, request, setRequest, t } = props;
  const { name, values, file } = request;
  return /* @__PURE__ */ (0, import_jsx_runtime19.jsxs)(import_jsx_runtime19.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime19.jsxs)("div", { className: "dshc-set-row dshc-set-line", children: [
      /* @__PURE__ */ (0, import_jsx_runtime19.jsx)(import_dsh_client_ui_primitives12.Pill, { active: file === void 0, onClick: () => setRequest({ name, values }), children: t("routineOnce") }),
      /* @__PURE__ */ (0, import_jsx_runtime19.jsx)(import_dsh_client_ui_primitives12.Pill, { active: file !== void 0, onClick: () => setRequest({ name, values, file: file ?? "" }), children: t("routineTable") })
    ] }),
    file === void 0 ? blanks.map((blank) => /* @__PURE__ */ (0, import_jsx_runtime19.jsx)(
      Field,
      {
        label: blank,
        value: values?.[blank] ?? "",
        set: (value) => setRequest({ name, values: { ...values, [blank]: value } })
      },
      blank
    )) : /* @__PURE__ */ (0, import_jsx_runtime19.jsxs)(import_jsx_runtime19.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime19.jsx)(Field, { label: t("routineFile"), value: file, set: (path) => setRequest({ name, values, file: path }) }),
      /* @__PURE__ */ (0, import_jsx_runtime19.jsx)("p", { className: "dshc-set-hint", children: t("routineFileHint", { columns: blanks.join(", ") }) })
    ] })
  ] });
}
function Field({ label, value, set }) {
  return /* @__PURE__ */ (0, import_jsx_runtime19.jsxs)("div", { className: "dshc-set-row dshc-set-line", children: [
    /* @__PURE__ */ (0, import_jsx_runtime19.jsx)("span", { className: "dshc-set-name", children: label }),
    /* @__PURE__ */ (0, import_jsx_runtime19.jsx)(import_dsh_client_ui_primitives12.Input, { className: "dshc-set-grow", "aria-label": label, value, onChange: ({ target }) => set(target.value) })
  ] });
}
function Run(props) {
  const { run, stop, choose, t } = props;
  const { rows, result } = run;
  const sentences = result?.sentences.map(({ label, blanks }) => t(label, blanks)) ?? [t("runUnderWay")];
  return /* @__PURE__ */ (0, import_jsx_runtime19.jsxs)("div", { className: "dshc-set-run", role: "status", children: [
    /* @__PURE__ */ (0, import_jsx_runtime19.jsxs)("div", { className: "dshc-set-row", children: [
      /* @__PURE__ */ (0, import_jsx_runtime19.jsx)(import_dsh_client_ui_primitives12.StateDot, { state: result?.tone ?? "ongoing" }),
      /* @__PURE__ */ (0, import_jsx_runtime19.jsx)("span", { className: "dshc-set-grow", children: sentences.join(" ") }),
      !result && /* @__PURE__ */ (0, import_jsx_runtime19.jsx)(import_dsh_client_ui_primitives12.Button, { size: "sm", variant: "outline", onClick: stop, children: t("routineStop") })
    ] }),
    rows && rows.total > 1 && /* @__PURE__ */ (0, import_jsx_runtime19.jsxs)("label", { className: "dshc-set-row dshc-set-line", children: [
      /* @__PURE__ */ (0, import_jsx_runtime19.jsx)("progress", { className: "dshc-set-grow", value: rows.done, max: rows.total }),
      t("rowsDone", { ...rows })
    ] }),
    choose && result && result.choices.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime19.jsx)("div", { className: "dshc-set-row dshc-set-line", children: result.choices.map((choice) => /* @__PURE__ */ (0, import_jsx_runtime19.jsx)(import_dsh_client_ui_primitives12.Button, { size: "sm", variant: "outline", onClick: () => choose(choice), children: t(choice) }, choice)) })
  ] });
}

// src/hosts/dsh/web/settings/page.tsx
var import_jsx_runtime20 = require("react/jsx-runtime");
var TABS = ["tabAccess", "tabRoutines", "tabHealth"];
function SettingsPage(props) {
  const { services, t } = props;
  const view = useSettings(services.settings);
  const [tab, setTab] = (0, import_react21.useState)("tabAccess");
  const [status, submit] = useRequests(t);
  const [toast, report] = useFailureNotice(t);
  const save = (request) => submit(request).finally(services.settings.refresh);
  const change = (wanted) => save((signal) => services.ask("changeSetting", wanted, signal));
  return /* @__PURE__ */ (0, import_jsx_runtime20.jsxs)("div", { className: "dshc-set", children: [
    /* @__PURE__ */ (0, import_jsx_runtime20.jsx)("h2", { children: t("settingsTitle") }),
    view && /* @__PURE__ */ (0, import_jsx_runtime20.jsx)(Problems, { view, t, children: view.damaged && /* @__PURE__ */ (0, import_jsx_runtime20.jsx)(
      import_dsh_client_ui_primitives13.Button,
      {
        size: "sm",
        variant: "outline",
        onClick: () => save((signal) => services.ask("setSettingsAside", {}, signal)),
        children: t("settingsSetAside")
      }
    ) }),
    /* @__PURE__ */ (0, import_jsx_runtime20.jsx)(StopControls, { canStop: false, report, ...props }),
    /* @__PURE__ */ (0, import_jsx_runtime20.jsx)("nav", { className: "dshc-set-row dshc-set-tabs", children: TABS.map((name) => /* @__PURE__ */ (0, import_jsx_runtime20.jsx)(import_dsh_client_ui_primitives13.Pill, { active: name === tab, "aria-pressed": name === tab, onClick: () => setTab(name), children: t(name) }, name)) }),
    tab === "tabAccess" && (view ? /* @__PURE__ */ (0, import_jsx_runtime20.jsx)(Access, { view, change, ...props }) : t("settingsLoading")),
    tab === "tabRoutines" && /* @__PURE__ */ (0, import_jsx_runtime20.jsx)(Routines, { submit, ...props }),
    tab === "tabHealth" && /* @__PURE__ */ (0, import_jsx_runtime20.jsx)(Health, { submit: save, ...props }),
    status,
    toast
  ] });
}

// src/hosts/dsh/web/settings/register.tsx
var import_jsx_runtime21 = require("react/jsx-runtime");
var SECTION_SLOT = "settings.section";
var PLUGIN_PAGE_SLOT = "plugins.bundle.config";
var NOTICE_SLOT = "conversation.input.dock";
var SECTION_ORDER = 60;
function addSettings(ctx, services, name) {
  const page = ({ t }) => /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(SettingsPage, { services, t });
  const notice = ({ t }) => /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(ProblemNotice, { store: services.settings, t });
  const label = () => ctx.locale.bind(name)("settingsTitle");
  const section = { name: SECTION_SLOT, id: name, order: SECTION_ORDER, label, locale: name };
  ctx.slots.inject(SECTION_SLOT, () => ctx.slots.register(section, page));
  ctx.slots.inject(
    PLUGIN_PAGE_SLOT,
    () => ctx.slots.register({ name: PLUGIN_PAGE_SLOT, key: name, locale: name }, page)
  );
  ctx.slots.inject(
    NOTICE_SLOT,
    () => ctx.slots.register({ name: NOTICE_SLOT, id: `${name}-problems`, locale: name }, notice)
  );
}

// src/hosts/dsh/web/settings/settings.css
var settings_default = ".dshc-set,\n.dshc-set-dock {\n  color: var(--dsw-alias-label-primary);\n  font-size: 14px;\n  line-height: 22px;\n  overflow-wrap: anywhere;\n}\n:where(.dshc-set, .dshc-set-dock) :where(h2, h3, p, ul, ol, fieldset) {\n  min-width: 0;\n  margin: 0;\n  padding: 0;\n  border: none;\n}\n.dshc-set h2 {\n  font-size: 18px;\n  font-weight: 600;\n  line-height: 28px;\n}\n.dshc-set h3 {\n  font-size: inherit;\n  font-weight: 500;\n}\n.dshc-set kbd {\n  padding: 2px 8px;\n  border-radius: 6px;\n  background: var(--dsw-alias-bg-module-platform);\n  font: inherit;\n}\n.dshc-set pre {\n  overflow-x: auto;\n  font-size: 12px;\n  line-height: 18px;\n  user-select: all;\n}\n.dshc-set :where(input, progress) {\n  margin: 0;\n  accent-color: var(--dsw-alias-brand-primary);\n}\n.dshc-set fieldset:disabled {\n  opacity: 0.5;\n}\n.dshc-set input::placeholder {\n  color: var(--dsw-alias-label-tertiary);\n}\n.dshc-set-tabs {\n  padding: 12px 0;\n}\n.dshc-set-group {\n  padding: 14px 0;\n  border-bottom: 1px solid var(--dsw-alias-border-l2);\n}\n.dshc-set-row {\n  display: flex;\n  align-items: center;\n  gap: 8px;\n}\n.dshc-set-row > * {\n  flex: none;\n}\n.dshc-set-row > .dshc-set-grow,\n.dshc-set-choices .dshc-set-grow,\n.dshc-set-status .dshc-set-grow {\n  flex: 1;\n  min-width: 0;\n}\n.dshc-set-line {\n  margin-top: 8px;\n}\n.dshc-set-name {\n  width: 25%;\n}\n.dshc-set-hint,\n.dshc-set-tag,\n.dshc-set-skip {\n  color: var(--dsw-alias-label-tertiary);\n  font-size: 12px;\n  line-height: 18px;\n}\n.dshc-set-tag {\n  padding: 1px 8px;\n  border: 1px solid var(--dsw-alias-border-l2);\n  border-radius: 10px;\n}\n.dshc-set-pass {\n  color: var(--dsw-alias-state-success-primary);\n  font-size: 12px;\n}\n.dshc-set-fail,\n.dshc-set-error {\n  color: var(--dsw-alias-state-error-primary);\n  font-size: 12px;\n  line-height: 18px;\n}\n.dshc-set-list {\n  list-style: none;\n}\n.dshc-set-list > li {\n  min-height: 28px;\n  margin-top: 4px;\n}\n.dshc-set-steps {\n  margin: 8px 0;\n  padding-left: 24px;\n}\n.dshc-set-switch {\n  width: 36px;\n  height: 20px;\n  border-radius: 10px;\n  appearance: none;\n  cursor: pointer;\n  background:\n    radial-gradient(circle, var(--dsw-alias-bg-layer-1) 7px, transparent 8px) left / 20px no-repeat\n    var(--dsw-alias-label-dimmed);\n}\n.dshc-set-switch:checked {\n  background-color: var(--dsw-alias-brand-primary);\n  background-position: right;\n}\n.dshc-set-switch:disabled {\n  opacity: 0.5;\n  cursor: default;\n}\n.dshc-set-picker {\n  display: grid;\n  gap: 6px;\n  margin-top: 8px;\n}\n.dshc-set-choices {\n  max-height: 190px;\n  overflow-y: auto;\n}\n.dshc-set-choices button {\n  display: flex;\n  align-items: center;\n  width: 100%;\n  padding: 5px 8px;\n  border: none;\n  border-radius: 8px;\n  background: none;\n  color: inherit;\n  font: inherit;\n  text-align: left;\n  cursor: pointer;\n}\n.dshc-set-choices button:hover {\n  background: var(--dsw-alias-interactive-bg-hover);\n}\n.dshc-set-run,\n.dshc-set-status,\n.dshc-set-problems {\n  margin-top: 8px;\n  padding: 10px 12px;\n  border-radius: 12px;\n  background: var(--dsw-alias-bg-module-platform);\n}\n/* It stays in sight, however far the page is scrolled. */\n.dshc-set-status {\n  position: sticky;\n  bottom: 0;\n  display: flex;\n  align-items: center;\n  gap: 8px;\n  border: 1px solid var(--dsw-alias-state-warn-primary);\n}\n.dshc-set-problems {\n  display: grid;\n  justify-items: start;\n  gap: 4px;\n  border: 1px solid var(--dsw-alias-state-error-primary);\n}\n.dshc-set-problems ul {\n  padding-left: 18px;\n}\n/* Half a line shows that there are more. */\n.dshc-set-dock ul {\n  max-height: 165px;\n  overflow-y: auto;\n}\n.dshc-set-dock {\n  box-sizing: border-box;\n  width: calc(100% - 2 * var(--dsh-composer-side-clearance, 0px));\n  max-width: var(--dsh-composer-card-max-width, none);\n  margin: 0 auto;\n}\n";

// src/hosts/dsh/web/versions.ts
var import_react22 = require("react");
function useToolbarProps(given, conversation) {
  const ids = given.useInput(({ attachmentIds, imageIds }) => attachmentIds ?? imageIds) ?? [];
  const images = conversation.resolveDraftAttachments?.(ids).filter(({ kind }) => kind === "image");
  return { ...given, input: { imageIds: images?.map(({ id }) => id) ?? ids } };
}
function useToolViewProps(given, shared) {
  const { loadImage } = given;
  const block = (0, import_react22.useMemo)(
    () => "kind" in given.block || "argsRaw" in given.block ? given.block : { ...given.block, argsRaw: "" },
    [given.block]
  );
  const services = (0, import_react22.useMemo)(
    () => loadImage ? { ...shared, conversation: { resolveImage: (_, image) => loadImage(image) } } : shared,
    [shared, loadImage]
  );
  return { ...given, block, services };
}
function withModelDirectories(ctx, setUp) {
  ctx.inject(["modelDirectories"], (child) => {
    if (child.get("remote.session") === void 0) setUp(child);
    else child.inject(["modelDirectories", "remote", "remote.session"], setUp);
  });
}

// src/hosts/dsh/web/client.tsx
var import_jsx_runtime22 = require("react/jsx-runtime");
var NAME = "dsh-computer";
var TOOLBAR_SLOT = "conversation.input.right";
var DOCK_SLOT = "conversation.input.dock";
var CARD_SLOT = "tool.call.toolview";
var inject = ["slots", "conversation", "connection", "locale"];
function apply(ctx) {
  if (!ctx.connection.isLoopback) return;
  const ask = connectToHost(ctx.connection.rpc);
  const settings = new SettingsStore(ask);
  const services = { ask, feed: new StatusFeed(ask), settings, conversation: ctx.conversation };
  ctx.effect(() => ctx.locale.register(NAME, dictionaries));
  ctx.effect(addStyles);
  reportLanguage(ctx, ask);
  let carded = [];
  const addCards = ({ names }) => {
    const added = names.filter((name) => !carded.includes(name));
    carded = [...carded, ...added];
    for (const name of added) addCard(ctx, services, name, () => carded);
  };
  ctx.effect(() => {
    const unloaded = new AbortController();
    void withRetries(() => ask("tools", {}, unloaded.signal), unloaded.signal).then((tools) => {
      if (tools === void 0) return;
      addCards(tools);
      ctx.effect(() => settings.subscribe(() => void ask("tools", {}, unloaded.signal).then(addCards, () => {
      })));
      addSettings(ctx, services, NAME);
      withModelDirectories(ctx, (child) => addButton(child, services));
      addProviderNotice(ctx, services);
    });
    return () => unloaded.abort();
  });
}
function addStyles() {
  const style = document.createElement("style");
  style.dataset.plugin = NAME;
  style.textContent = other_providers_default + button_default + card_default + access_default + settings_default;
  document.head.append(style);
  return () => style.remove();
}
function addCard(ctx, services, toolName, toolNames) {
  const View = (props) => /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(CallCard, { ...useToolViewProps(props, services), t: props.t, toolNames: toolNames() });
  ctx.slots.inject(CARD_SLOT, () => ctx.slots.register({ name: CARD_SLOT, key: toolName, locale: NAME }, View));
}
function addButton(ctx, services) {
  const View = (props) => /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(
    Toolbar,
    {
      ...useToolbarProps(props, services.conversation),
      t: props.t,
      services,
      models: ctx.modelDirectories.directoryFor(props.sessionId).store
    },
    props.sessionId
  );
  ctx.slots.inject(TOOLBAR_SLOT, () => ctx.slots.register({ name: TOOLBAR_SLOT, id: NAME, locale: NAME }, View));
}
function addProviderNotice(ctx, services) {
  const View = ({ t }) => /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(OtherProviders, { services, t });
  ctx.slots.inject(
    DOCK_SLOT,
    () => ctx.slots.register({ name: DOCK_SLOT, id: `${NAME}-providers`, locale: NAME }, View)
  );
}
return module.exports;
} });
