/** Another plugin that does the job of one of our tools. */
export const providerWords = {
  'provider.computerUse': [
    'Two plugins can operate this PC: dsh-computer and {name}.',
    '有两个插件可以操作这台电脑：dsh-computer 和 {name}。',
  ],
  'provider.browserUse': [
    'Two plugins can operate a browser: dsh-computer and {name}.',
    '有两个插件可以操作浏览器：dsh-computer 和 {name}。',
  ],
  'provider.advice': [
    'Your approvals, app lists and stop key hold only for dsh-computer. It is best to turn one of the two off.',
    '你的授权、应用名单和停止快捷键只对 dsh-computer 有效。建议关闭其中一个。',
  ],
  'provider.dismiss': ['Got it', '知道了'],
} as const
