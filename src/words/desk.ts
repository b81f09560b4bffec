/** The notice on the screen. */
export const deskWords = {
  deskNotice: [
    'The AI agent is using the mouse and keyboard. Press {key} to stop it.',
    'AI 智能体正在使用鼠标和键盘，按 {key} 可停止。',
  ],
} as const
