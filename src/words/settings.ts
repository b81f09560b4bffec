/** The settings page, the questions that confirm a change there, and what is wrong with a config. */
export const settingsWords = {
  settingsTitle: ['Computer use', '电脑操作'],
  tabAccess: ['Permissions', '权限'],
  tabRoutines: ['Routines', '例程'],
  tabHealth: ['Health', '自检'],
  settingsLoading: ['Loading…', '正在加载…'],
  settingsCancel: ['Cancel', '取消'],
  settingsDismiss: ['OK', '知道了'],
  settingsWaiting: [
    'Answer in the small window that opens on your desktop. It makes sure that this comes from you.',
    '请在桌面上弹出的小窗口中确认，以证明这是你本人的操作。',
  ],
  settingsDeclined: ['It was not confirmed, so nothing was done.', '未得到确认，因此没有执行。'],
  settingsOvertaken: [
    'It was changed meanwhile, so nothing was done. Try again.',
    '内容在此期间已被更改，因此没有执行。请重试。',
  ],
  settingsNotSaved: [
    'Nothing can be saved while the settings file cannot be used.',
    '设置文件无法使用，暂时不能保存。',
  ],
  settingsFailed: ['That did not work: {reason}', '操作未成功：{reason}'],
  settingsFromConfig: ['From the config file', '来自配置文件'],
  settingsBarred: ['The config file, cordis.patch.yml, sets this.', '此项由配置文件 cordis.patch.yml 设定。'],
  settingsSetAside: ['Keep that file and start afresh', '保留该文件并重新设置'],

  readOnlyTitle: ['Read-only', '只读'],
  readOnlyHint: [
    'The agent can look at apps, but cannot click, type or change anything.',
    '智能体只能查看应用，不能点击、输入或做任何更改。',
  ],
  denyTitle: ['Denied apps', '禁止的应用'],
  denyHint: [
    'Never read or operated. Terminals and password managers are denied already, unless you allow them by name.',
    '绝不读取或操作。终端和密码管理器默认已被禁止，除非你单独允许。',
  ],
  allowTitle: ['Allowed apps', '允许的应用'],
  allowHint: [
    "Used without asking you. What is read in them goes to the model's provider.",
    '使用前不再询问你。从中读到的内容会发送给模型提供商。',
  ],
  listAdd: ['Add', '添加'],
  listRemove: ['Remove', '移除'],
  listSearch: ['Search for an app, or type a name or a site', '搜索应用，或输入名称、网站域名'],
  listRunning: ['Open now', '正在运行'],
  listAsTyped: ['Add “{text}”', '添加“{text}”'],
  listNotThere: ['If the app is not here, open it and press Add again.', '找不到应用？先打开它，再重新点“添加”。'],
  listOverruled: ['Also denied, which wins', '同时被禁止，以禁止为准'],
  entryAll: ['All apps and sites', '所有应用和网站'],
  entryScreen: ['The whole screen', '整个屏幕'],
  entryClipboard: ['The clipboard', '剪贴板'],
  modeTitle: ['Browser', '浏览器'],
  modeHint: ['Which browser the browser tool works in.', '浏览器工具使用哪个浏览器。'],
  modeOff: ['None: the tool is off', '不使用（关闭此工具）'],
  modeIsolated: ['A separate browser, without my logins', '独立的浏览器，不带我的登录状态'],
  modeAsk: ['Ask me in each conversation', '每次对话时询问我'],
  modeUser: ['My own browser, with my logins', '我自己的浏览器，带我的登录状态'],
  modeBarred: ['Ruled out by the config file', '配置文件不允许'],
  keysTitle: ['Stop key', '停止键'],
  keysHint: [
    'Halts the agent at once, whichever app is in front, until you resume.',
    '在任何应用中按下即可立即停止智能体，直到你恢复为止。',
  ],
  keysStop: ['Stop', '停止'],
  keysResume: ['Resume', '恢复'],
  keysChange: ['Change', '更改'],
  keysPress: ['Press the new keys', '请按下新的组合键'],
  keysUnfit: [
    'Those keys will not do. Hold Ctrl, Alt or Win with a letter or digit, or use an F key. Stop and Resume need different last keys.',
    '不能使用这组按键。请用 Ctrl、Alt 或 Win 加一个字母或数字，或使用 F 功能键；停止键与恢复键的最后一个键不能相同。',
  ],

  askAllowApp: [
    "Let the agent read and operate this from now on, without asking you?\n\n{app}\n\nWhat it reads there goes to the model's provider.",
    '允许智能体今后不经询问就读取和操作以下对象吗？\n\n{app}\n\n从中读到的内容会发送给模型提供商。',
  ],
  askAllowInterpreter: [
    '{app}\nThis program runs other apps, and all of them would be allowed.',
    '{app}\n这个程序用于运行其他应用，它运行的所有应用都会被允许。',
  ],
  askUndenyApp: ['Take this off the list of denied apps?\n\n{app}', '要解除对以下对象的禁止吗？\n\n{app}'],
  askEndReadOnly: [
    'Turn read-only off, so that the agent can click and type in apps?',
    '要关闭只读，让智能体可以在应用中点击和输入吗？',
  ],
  askBrowserMode: ['Change which browser the agent may use?\n\n{mode}', '要更改智能体可使用的浏览器吗？\n\n{mode}'],
  askStopKeys: [
    'Change the keys that stop and resume the agent?\n\nStop: {stop}\nResume: {resume}',
    '要更改停止和恢复智能体的按键吗？\n\n停止：{stop}\n恢复：{resume}',
  ],
  askSetAside: [
    'Start with empty settings? Apps that you denied in the settings page, and read-only, will no longer hold until you set them again. The old file is kept under another name.',
    '要从空白设置重新开始吗？你在设置页中禁止的应用和只读将失效，需要重新设置。原文件会改名保留。',
  ],

  problemsTitle: ['Computer use cannot work as it is set up', '电脑操作的设置有误，无法正常工作'],
  problemsWhere: [
    "Correct the dsh-computer row of cordis.patch.yml, in DSH's folder (.dsh) or in its profile's, and restart DSH.",
    '请修改 DSH 文件夹（.dsh）或其 profile 文件夹中 cordis.patch.yml 的 dsh-computer 一项，然后重启 DSH。',
  ],
  problemsSeeSettings: ['Open Settings, and then Computer use.', '请打开“设置”中的“电脑操作”。'],
  settingsDamaged: [
    'The saved settings are damaged or cannot be read: {path}. Nothing runs meanwhile, since they may deny an app.',
    '已保存的设置已损坏或无法读取：{path}。其中可能有禁止的应用，因此暂不执行任何操作。',
  ],
  settingsNewer: [
    'The settings were saved by a newer dsh-computer: {path}. Update the plugin. Nothing runs meanwhile, since they may deny an app.',
    '这些设置由更新版本的 dsh-computer 保存：{path}。请更新插件。其中可能有禁止的应用，因此暂不执行任何操作。',
  ],
  configKeyMisspelt: [
    'There is no setting “{key}”. The nearest is “{meant}”.',
    '没有“{key}”这一项，最接近的是“{meant}”。',
  ],
  configKeyUnknown: ['There is no setting “{key}”.', '没有“{key}”这一项。'],
  configNeedsSwitch: ['“{key}” must be true or false.', '“{key}”必须是 true 或 false。'],
  configNeedsNumber: ['“{key}” must be a whole number.', '“{key}”必须是整数。'],
  configNeedsText: [
    '“{key}” needs text. Put a name that holds a colon in quotes.',
    '“{key}”需要填写文字。含冒号的名称请加英文引号。',
  ],
  configNeedsFields: [
    '“{key}” needs lines such as “name: value”, with a space after the colon.',
    '“{key}”下应写成“名称: 值”，使用英文冒号，且冒号后有一个空格。',
  ],
  configNeedsChoice: ['“{key}” takes only: {choices}.', '“{key}”只能是：{choices}。'],
  configTooSmall: ['“{key}” must be at least {limit}.', '“{key}”不能小于 {limit}。'],
  configTooLarge: ['“{key}” must be at most {limit}.', '“{key}”不能大于 {limit}。'],
  configInvalid: ['“{key}” cannot be used: {reason}', '“{key}”的值无效。原因（英文）：{reason}'],
  configKeysUnfit: [
    '“{key}” must be Ctrl, Alt or Win with a letter or digit, such as ctrl+alt+q, or an F key. stopKey and resumeKey need different last keys.',
    '“{key}”必须是 Ctrl、Alt 或 Win 加一个字母或数字（如 ctrl+alt+q），或 F 功能键；stopKey 与 resumeKey 的最后一个键不能相同。',
  ],
  configNeedsToolName: [
    '“{key}” takes only English letters, digits, _ and -, starts with a letter, and must differ from the name of the other tool.',
    '“{key}”只能包含英文字母、数字、_ 和 -，须以字母开头，且两个工具不能同名。',
  ],
  configNameTaken: [
    'Another plugin has a tool named “{name}”. Give ours another name with “{key}”.',
    '另一个插件已占用工具名“{name}”。请用“{key}”为本插件的工具另取一个名字。',
  ],
} as const
