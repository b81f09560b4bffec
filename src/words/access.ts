/** The helper's confirmation window, and the list of what the agent may use. */
export const accessWords = {
  confirmTitle: ['Confirm: computer use', '请确认：电脑操作权限'],
  confirmAdvice: [
    "If you did not just ask for this, choose Cancel. Only this PC's own mouse or keyboard can confirm, not a touch screen or a remote control program.",
    '如果这不是你刚才的操作，请选择“取消”。只能用本机的鼠标或键盘确认，触摸屏和远程控制软件无效。',
  ],
  confirmYes: ['Confirm (Alt+Y)', '确认 (Alt+Y)'],
  confirmNo: ['Cancel', '取消'],
  confirmUnreachable: [
    'This must be confirmed on the desktop where the apps run, and nobody can see that desktop here. Change the dsh-computer entry of cordis.patch.yml instead, for example its allowApps.',
    '此操作需要在应用所在的桌面上确认，但这里的桌面无人可见。请改为修改 cordis.patch.yml 中的 dsh-computer 配置，例如 allowApps。',
  ],
  confirmBusy: ['Another confirmation window is open. Answer that one first.', '已有一个确认窗口，请先处理它。'],
  confirmPaused: ['Several requests were not confirmed. Try again in a minute.', '连续多次未确认，请一分钟后再试。'],
} as const
