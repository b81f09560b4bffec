/** The screenshot button. */
export const buttonWords = {
  screenshot: ['Take a screenshot', '截图'],
  screenshotOrClipboard: [
    'Take a screenshot, or hold to attach the copied image (or Shift+Enter on this button)',
    '单击截图，长按添加剪贴板中的图片（或在此按钮上按 Shift+Enter）',
  ],
  working: ['Waiting for the screenshot. Escape cancels', '正在等待截图，按 Esc 取消'],
  clickAgain: [
    "The system's snip is not available. Click again to use the browser's screen capture.",
    '系统截图不可用。再点一次即可使用浏览器的屏幕捕获。',
  ],
  noCapture: ['Neither the system nor this browser can capture the screen.', '系统和当前浏览器都无法截图。'],
  noCopiedImage: ['There is no image on the clipboard.', '剪贴板中没有图片。'],
  tooMany: ['A message can hold {count} images.', '一条消息最多可添加 {count} 张图片。'],
  inputBusy: ['The image was not attached, because the message is being sent.', '消息正在发送，未能添加图片。'],
  attachFailed: ['No image was attached: {reason}', '未能添加图片：{reason}'],
} as const
