const en = {
  screenshot: 'Take a screenshot',
  screenshotOrClipboard: 'Take a screenshot, or hold to attach the copied image (Shift+Enter)',
  working: 'Waiting for the screenshot',
  clickAgain: "The system's snip is not available. Click again to use the browser's screen capture.",
  noCapture: 'Neither the system nor this browser can capture the screen.',
  clipboardChanged: 'The clipboard no longer holds that image.',
  tooMany: 'A message can hold {count} images.',
  inputBusy: 'The image was not attached, because the message is being sent.',
  attachFailed: 'No image was attached: {reason}',
  computer: 'Computer',
  browser: 'Browser',
  running: 'Running',
  rowsDone: '{done} of {total} rows',
  failed: 'Failed',
  stopped: 'Stopped',
  stop: 'Stop',
  stopHint: 'Halt now, and refuse all actions until you resume',
  stopFailed: 'The stop may not last: {reason}',
  resume: 'Resume',
  resumeHint: 'Let the agent act again',
  resumeFailed: 'Could not resume: {reason}',
  picture: 'Screenshot',
  enlarge: 'Enlarge the screenshot',
  pictureFailed: 'The screenshot could not be loaded. Try again',
  moreLines: 'Show all {count} lines',
  inspect: 'Inspect',
}

export type Label = keyof typeof en

const zh: Record<Label, string> = {
  screenshot: '截图',
  screenshotOrClipboard: '单击截图，长按添加剪贴板中的图片（Shift+Enter）',
  working: '正在等待截图',
  clickAgain: '系统截图不可用。再点一次即可使用浏览器的屏幕捕获。',
  noCapture: '系统和当前浏览器都无法截图。',
  clipboardChanged: '剪贴板中已没有那张图片。',
  tooMany: '一条消息最多可添加 {count} 张图片。',
  inputBusy: '消息正在发送，未能添加图片。',
  attachFailed: '未能添加图片：{reason}',
  computer: '电脑',
  browser: '浏览器',
  running: '运行中',
  rowsDone: '已完成 {done} 行，共 {total} 行',
  failed: '失败',
  stopped: '已停止',
  stop: '停止',
  stopHint: '立即停止，并在你恢复之前拒绝一切操作',
  stopFailed: '停止状态可能无法保持：{reason}',
  resume: '恢复',
  resumeHint: '允许智能体继续操作',
  resumeFailed: '无法恢复：{reason}',
  picture: '截图',
  enlarge: '放大截图',
  pictureFailed: '截图加载失败，点击重试',
  moreLines: '显示全部 {count} 行',
  inspect: '查看详情',
}

export const dictionaries = { en, zh }

export type Translate = (label: Label, values?: Record<string, string | number>) => string

/** A failure that has words of its own in each language. */
export class LabelledError extends Error {
  constructor(
    readonly label: Label,
    readonly values: Record<string, string | number> = {},
  ) {
    super(label)
  }
}
