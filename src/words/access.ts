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

  grantsDamaged: [
    'The file {path} is damaged, so nothing is allowed for good. It is left as it is; delete it to start again.',
    '文件 {path} 已损坏，因此“始终允许”暂不生效。该文件未被改动；删除它即可重新开始。',
  ],
  grantsNewer: [
    'The file {path} is from a newer version, so nothing is allowed for good. Update the plugin.',
    '文件 {path} 来自更新的版本，因此“始终允许”暂不生效。请更新插件。',
  ],
  accessGone: ['That has changed meanwhile.', '该项已发生变化。'],
  accessAskForGood: [
    "Always allow {purpose}?{place}\n\nYou will not be asked again in any conversation, until you take this back in the settings. What the agent reads or sees goes to the model's provider.",
    '是否始终允许智能体{purpose}？{place}\n\n此后任何对话都不再询问，直到你在设置中收回。智能体读到的文字和看到的画面会发送给模型提供商。',
  ],
  accessAskToUndo: [
    'Undo your rejection of {subject}?{place}\n\nThe agent may then ask you for it again.',
    '是否撤销对 {subject} 的拒绝？{place}\n\n撤销后，智能体可以再次向你申请。',
  ],
  accessHeading: ['Answers in conversations', '对话中的答复'],
  accessIntro: [
    'What you allowed or rejected when the agent asked. Each answer holds only in its own conversation.',
    '智能体申请时你允许或拒绝的内容，只在当时的对话中有效。',
  ],
  accessEmpty: ['None at present.', '目前没有。'],
  accessListed: ['On your list of allowed apps', '已列入“允许的应用”'],
  accessAsking: [
    'Waiting for your answer. “Allow once” holds for this whole conversation.',
    '等待你的答复。“允许一次”在整个对话中有效。',
  ],
  accessAllowed: ['Allowed for the conversation', '已在对话中允许'],
  accessGranted: ['Always allowed', '始终允许'],
  accessRejected: ['Rejected', '已拒绝'],
  accessForGood: ['Always allow', '设为始终允许'],
  accessTakeBack: ['Take back', '收回'],
  accessUndo: ['Undo', '撤销拒绝'],
  accessConfirming: ['Confirm this in the window that has opened on your screen.', '请在屏幕上弹出的窗口中确认。'],
  accessNotConfirmed: ['Not confirmed, so nothing has changed.', '未确认，没有做任何更改。'],
  accessRetry: ['Done. Tell the agent to try again.', '已完成。请让智能体再试一次。'],
  accessTakenBack: ['Taken back. The agent must ask again.', '已收回。智能体需要重新申请。'],
} as const
