/** The doctor's checks and their remedies, in the settings page. */
export const healthWords = {
  healthTitle: ['Check this PC', '检查这台电脑'],
  healthHint: [
    'It opens a test window for some seconds, and touches none of your apps.',
    '会打开一个测试窗口并持续数秒，不会操作你的任何应用。',
  ],
  healthStart: ['Run the checks', '开始检查'],
  healthRunning: ['Checking. Leave the test window uncovered.', '正在检查，请不要遮挡测试窗口。'],
  healthNoneFailed: ['No check failed.', '没有发现问题。'],
  healthSomeFailed: ['Checks that failed: {count}. Each says what to do.', '有 {count} 项未通过，处理办法见各项下方。'],
  healthPassed: ['Passed', '通过'],
  healthFailed: ['Failed', '未通过'],
  healthSkipped: ['Skipped', '已跳过'],
  healthReport: ['Details, to copy into a bug report', '详细信息（英文，可复制用于反馈问题）'],

  checkConfig: ['The config and settings', '配置和设置'],
  checkSchema: ["The plugin's files", '插件文件'],
  checkDataFolder: ['Saving data', '保存数据'],
  checkCompiler: ['The .NET compiler', '.NET 编译器'],
  checkWine: ['Wine, for Linux', 'Wine（用于 Linux）'],
  checkWsl: ['Reaching Windows from WSL', '从 WSL 访问 Windows'],
  checkBuild: ['Building the helper program', '生成辅助程序'],
  checkHelper: ['Starting the helper program', '启动辅助程序'],
  checkIntegrity: ['The right to operate apps', '操作应用所需的权限'],
  checkTestWindow: ['Opening the test window', '打开测试窗口'],
  checkReading: ["Reading a window's controls", '读取窗口中的控件'],
  checkScaling: ['Display scaling', '显示缩放'],
  checkCoveredCapture: ['Pictures through the graphics card', '通过显卡截图'],
  checkWindowCapture: ['Pictures of a window', '窗口截图'],
  checkScreenCapture: ['Pictures of the screen', '屏幕截图'],
  checkOcr: ['Reading text in pictures (OCR)', '识别图片中的文字（OCR）'],
  checkOther: ['The check “{name}”', '检查项“{name}”'],

  remedyConfig: ['Correct what the notice at the top of this page names.', '请按本页顶部的提示进行修正。'],
  remedyReinstall: ['Remove the plugin, and install it again.', '请卸载本插件后重新安装。'],
  remedyDataFolder: [
    'Free some space on the disk that holds the .dsh folder, and make sure that the folder is not read-only.',
    '请清理 .dsh 文件夹所在磁盘的空间，并确认该文件夹不是只读的。',
  ],
  remedyCompiler: [
    "Install or repair .NET Framework 4.8, from Microsoft's site. On Linux, run “npm run setup” in the plugin's folder.",
    '请从微软官网安装或修复 .NET Framework 4.8。在 Linux 上，请在插件文件夹中运行“npm run setup”。',
  ],
  remedyWine: ["Run “npm run setup” in the plugin's folder.", '请在插件文件夹中运行“npm run setup”。'],
  remedyWsl: [
    'Turn on interop and automount in /etc/wsl.conf, and restart WSL.',
    '请在 /etc/wsl.conf 中启用 interop 和 automount，然后重启 WSL。',
  ],
  remedyBuild: [
    'Make sure that the disk has room. If the config has helperPath, correct or remove it.',
    '请确认磁盘还有空间。如果配置中有 helperPath，请修正或删除它。',
  ],
  remedyBlocked: [
    'Antivirus software or Smart App Control may be blocking it. Look at Protection history in Windows Security, and allow the folder .dsh\\plugin-data\\dsh-computer. On a work PC, ask your administrator.',
    '可能被杀毒软件或“智能应用控制”拦截。请查看“Windows 安全中心”的“保护历史记录”或杀毒软件的隔离区，并信任文件夹 .dsh\\plugin-data\\dsh-computer。公司电脑请联系管理员。',
  ],
  remedyIntegrity: [
    'Close DSH, and start it in the ordinary way, outside any sandbox.',
    '请关闭 DSH，再以普通方式启动，不要在沙箱中运行。',
  ],
  remedyReading: [
    'Restart Windows. If it still fails, send the details below with a bug report.',
    '请重启 Windows。如果仍未通过，请附上下方的详细信息反馈问题。',
  ],
  remedyScaling: [
    'In the properties of ComputerUseHelper.exe, under Compatibility, turn off the override of high DPI scaling.',
    '请在 ComputerUseHelper.exe 的“属性 > 兼容性”中取消“替代高 DPI 缩放行为”。',
  ],
  remedyGraphics: [
    'Update Windows and the graphics driver. Until then, pictures are taken in another way.',
    '请更新 Windows 和显卡驱动。在此之前会改用其他方式截图。',
  ],
  remedyUncover: ['Run the checks again, and leave the test window uncovered.', '请重新检查，期间不要遮挡测试窗口。'],
  remedyOcr: [
    "In Windows' Settings, under Time & language, add English with its optical character recognition.",
    '请在 Windows“设置 > 时间和语言”中添加英语，并安装其“光学字符识别”功能。',
  ],
  remedyUnlock: [
    'Unlock Windows or reconnect Remote Desktop, and run the checks again.',
    '请解锁 Windows 或重新连接远程桌面，然后重新检查。',
  ],
  remedyPlatform: [
    'The plugin needs Windows, or x64 Linux with Wine.',
    '本插件需要 Windows，或装有 Wine 的 x64 Linux。',
  ],
  remedyReport: ['Send the details below with a bug report.', '请附上下方的详细信息反馈问题。'],
} as const
