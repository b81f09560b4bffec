/** Routines in the settings page. */
export const routineWords = {
  routinesHint: ['A routine repeats saved steps, with no model.', '例程会重复已保存的步骤，不需要调用模型。'],
  routinesNone: [
    'There are no routines yet. When the agent has done a job that you will need again, ask it to save that as a routine.',
    '还没有例程。智能体完成一项以后还会用到的工作后，可以让它“保存为例程”。',
  ],
  routineSteps: ['Steps: {count}', '共 {count} 步'],
  routineApps: ['Apps: {apps}', '应用：{apps}'],
  routineDamaged: ['Its file is damaged: {reason}', '文件已损坏：{reason}'],
  routineExpects: ['At the end it must show “{text}”.', '最后应显示“{text}”。'],
  routineShow: ['See and run', '查看并运行'],
  routineHide: ['Hide', '收起'],
  routineDelete: ['Delete', '删除'],
  routineRun: ['Run', '运行'],
  routineStop: ['Stop', '停止'],
  routineOnce: ['Fill in once', '填写一次'],
  routineTable: ['For each row of a table', '按表格逐行运行'],
  routineFile: ["The table's path", '表格文件路径'],
  routineFileHint: [
    'An Excel or CSV file with the columns {columns}. Hold Shift, right-click the file, choose “Copy as path”, and paste it here.',
    'Excel 或 CSV 文件，需包含这些列：{columns}。按住 Shift 右键单击文件，选择“复制文件地址”（或“复制为路径”），再粘贴到这里。',
  ],
  askRunRoutine: [
    'Run the routine “{name}”? It will use your mouse and keyboard.',
    '要运行例程“{name}”吗？它会使用你的鼠标和键盘。',
  ],
  askRunReaches: ['Files and addresses: {places}', '文件和网址：{places}'],
  askRunMore: ['…and {count} more, which the settings page shows.', '……另有 {count} 项，详见设置页。'],
  askRunTable: ['For each row of {file}', '对 {file} 的每一行运行'],
  askDeleteRoutine: [
    'Delete the routine “{name}”? A copy of its file is kept.',
    '要删除例程“{name}”吗？其文件会保留一份副本。',
  ],

  retryRow: ['Enter that row again', '重新录入该行'],
  skipRow: ['Go on after that row', '跳过该行并继续'],
  onlyNewRows: ['Enter only the other rows', '只录入其余的行'],
  allRowsAgain: ['Enter all the rows again', '全部重新录入'],
  runUnderWay: ['Running. Leave the mouse and keyboard alone.', '正在运行，请勿使用鼠标和键盘。'],
  runFinished: ['All the steps were done.', '所有步骤已完成。'],
  runUnsure: [
    'It ran to its end, but a step showed no sure effect. Check the result in the app.',
    '已运行到最后，但有步骤无法确认是否生效。请到应用中核对结果。',
  ],
  runDoneEarlier: [
    'These rows were all entered earlier, so nothing was done now.',
    '这些行此前都已录入，本次没有执行任何操作。',
  ],
  runSkipped: [
    'No rows are left, but these were skipped and may be missing in the app: {rows}.',
    '已没有待录入的行，但第 {rows} 行被跳过，可能没有录入应用。',
  ],
  runRowOpen: [
    'An earlier run ended in row {row}. Look in the app to see whether that row went in.',
    '上次运行中断在第 {row} 行。请到应用中查看该行是否已录入。',
  ],
  runRowsShared: [
    'An earlier run entered some of these rows, or rows like them. Nothing was done now.',
    '此前已录入过其中部分行（或相似的行）。本次没有执行任何操作。',
  ],
  runAnother: ['A routine is running already.', '已有例程正在运行。'],
  runConfigInvalid: ['No routine can run until the config is corrected.', '修正配置之前无法运行例程。'],
  runNeedsPath: [
    "Give the table's full path, such as C:\\Orders\\May.xlsx.",
    '请填写表格的完整路径，例如 C:\\订单\\五月.xlsx。',
  ],
  runStopped: [
    'It was stopped. If you used the stop key, click Resume above before you run it again.',
    '已停止。如果按过停止键，请先点击上方的“恢复”再运行。',
  ],
  runNoApp: ["The app's window is not open. Open it and run again.", '应用的窗口没有打开。请先打开，再运行。'],
  runSeveralWindows: [
    'Several windows fit. Close the others and run again.',
    '有多个窗口符合。请关闭多余的窗口后再运行。',
  ],
  runNeedsApproval: [
    'A step needs your answer each time. Ask the agent to run this routine.',
    '有步骤每次都需要你确认。请在对话中让智能体运行此例程。',
  ],
  runBadInput: [
    'A value does not fit its field, or the table cannot be read.',
    '某个值不适合对应的输入项，或表格无法读取。',
  ],
  runAtStep: ['It ended at step {step}.', '中断在第 {step} 步。'],
  runAtRow: ['That was in row {row}.', '当时在第 {row} 行。'],
  runCheckApp: ['Look at the app before you run it again.', '再次运行前，请先查看应用的当前状态。'],

  stepInBrowser: ['In the browser: {step}', '在浏览器中{step}'],
  stepExpects: ['{step}, and then {text} must show', '{step}，之后应显示 {text}'],
} as const
