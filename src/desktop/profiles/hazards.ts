// The programs and files through which an agent could run commands or read passwords.

import type { Hazard } from '../../core/policy.ts'
import { HOST_TITLE } from '../../core/policy.ts'
import type { WindowInfo } from '../../helper/protocol.ts'
import { exeOf } from '../../view/lines.ts'
import { exeStem } from '../../view/windows.ts'

const TERMINAL: Hazard = { kind: 'a terminal or script host' }
const PASSWORD_MANAGER: Hazard = { kind: 'a password manager' }
const RUN_BOX: Hazard = { kind: 'the Run box', allowedBy: 'run' }
const HOST: Hazard = { kind: "DSH's own window", allowedBy: 'dsh' }

const TERMINAL_CLASSES =
  /^(ConsoleWindowClass|CASCADIA_HOSTING_WINDOW_CLASS|PseudoConsoleWindow|VirtualConsoleClass|mintty|PuTTY)$/i
const TERMINAL_EXES =
  /^(cmd|powershell(_ise)?|pwsh|wt|windowsterminal|conhost|openconsole|wsl|wslg|bash|git-bash|git-cmd|mintty|[wc]script|mshta|rundll32|regsvr32|alacritty|wezterm(-gui)?|conemu(64)?|cmder|putty|kitty|tabby|hyper|warp|mobaxterm|xshell|securecrt|termius)$/
/** As the Start menu names them. */
const TERMINAL_NAMES =
  /command prompt|powershell|^(windows )?terminal|windowsterminal|git (bash|cmd)|anaconda prompt|^(wsl|ubuntu|debian)\b|^(idle|node\.js|python|pypy|ipython|perl|ruby|php|lua|julia|jshell)\b|命令提示符|命令提示字元|终端|終端機/
const PASSWORD_MANAGERS =
  /keepass|1password|bitwarden|lastpass|dashlane|enpass|roboform|nordpass|proton ?pass|keeper ?password|pwsafe|password safe|icloudpasswords|credentialuibroker/
const BROWSERS =
  /^(chrome|msedge|firefox|brave|opera|vivaldi|chromium|iexplore|arc|360se|360chrome|qqbrowser|sogouexplorer)$/
const BROWSER_VAULTS =
  /^(google |microsoft )?(password manager|密码管理工具|密码管理器)(?![a-z])|^(passwords|密码|密碼) [-–—]|bitwarden|1password|lastpass/i

export function hazardOfWindow(window: WindowInfo): Hazard | undefined {
  const exe = exeStem(exeOf(window))
  // Start's search box runs commands too.
  if (window.runBox || /^search(host|app|ui)$/.test(exe)) return RUN_BOX
  // rundll32 also hosts harmless Control Panel dialogs, so only starting it is denied.
  if (TERMINAL_CLASSES.test(window.className) || (TERMINAL_EXES.test(exe) && exe !== 'rundll32')) return TERMINAL
  if (PASSWORD_MANAGERS.test(exe)) return PASSWORD_MANAGER
  if (HOST_TITLE.test(window.title) || HOST_TITLE.test(exe)) return HOST
  return BROWSERS.test(exe) && BROWSER_VAULTS.test(window.title)
    ? { ...PASSWORD_MANAGER, allowedBy: 'passwords' }
    : undefined
}

export function hazardOfProgram(names: readonly string[], isConsole: boolean): Hazard | undefined {
  const stems = names.map(exeStem)
  if (stems.some((name) => /^(run|运行|執行)$|shell\.rundialog$/.test(name))) return RUN_BOX
  if (isConsole || stems.some((name) => TERMINAL_EXES.test(name) || TERMINAL_NAMES.test(name))) return TERMINAL
  return stems.some((name) => PASSWORD_MANAGERS.test(name)) ? PASSWORD_MANAGER : undefined
}

export function hazardOfScript(name: string): Hazard | undefined {
  const stem = exeStem(name)
  if (/^(pwsh|powershell)$/.test(stem)) return TERMINAL
  return PASSWORD_MANAGERS.test(stem) ? PASSWORD_MANAGER : undefined
}

/** Windows opens these in a viewer or editor. For any other type its default could be to run it. */
const DOCUMENTS =
  /\.(txt|log|md|rtf|csv|tsv|json|ya?ml|ini|pdf|xps|epub|docx?|xlsx?|pptx?|od[tspg]|wps|et|dps|png|jpe?g|gif|bmp|webp|tiff?|ico|heic|psd|mp[34]|m4a|wav|flac|ogg|mkv|mov|avi|wmv|webm|html?|zip|7z|rar)$/
const RUNNABLE =
  /\.(exe|com|scr|pif|bat|cmd|ps1|psm1|vb[se]?|jse?|ws[fhc]?|hta|ms[ipc]|msix|appx|application|appref-ms|cpl|dll|reg|inf|lnk|url|scf|chm|jar|jnlp|pyw?|pyz|rb|pl|sh|ahk|au3|gadget|settingcontent-ms|diagcab)$/
/** These show a script as text. Others may run it. */
const EDITORS =
  /^(notepad|notepad\+\+|notepad[23]|wordpad|write|code|visual studio code|sublime_text|sublime text|gvim)$/

/** Whether opening a file, with these names for the app or with its default one, might run it. */
export function mightRun(path: string, appNames: readonly string[] | undefined): boolean {
  // Windows ignores trailing dots and spaces, and a colon names a stream inside the file.
  const name = path.toLowerCase().replace(/[. ]+$/, '')
  if (name.includes(':', 2)) return true
  // Explorer only hands the file to its default app.
  if (!appNames || appNames.some((app) => exeStem(app) === 'explorer')) return !DOCUMENTS.test(name)
  return RUNNABLE.test(name) && !appNames.some((app) => EDITORS.test(exeStem(app)))
}
