import { appendFile } from 'node:fs/promises'
import { join, win32 } from 'node:path'
import { toWinePath } from './environment.ts'
import type { ScreenSize } from './supervisor.ts'

type Keys = Record<string, Record<string, string | number>>

const CJK_FONT = 'WenQuanYi Micro Hei'
/** Programs ask for these by name, and Wine falls back on them for characters that its own fonts lack. */
const WINDOWS_CJK_FONTS = ['SimSun', 'NSimSun', 'SimHei', 'Microsoft YaHei', 'Microsoft YaHei UI', 'MS UI Gothic']
/** WPF cannot lay out any text without these. */
const WPF_FONTS = { Arial: 'Liberation Sans', 'Segoe UI': 'Liberation Sans' }
/** Windows finds WordPad through App Paths, and lists such programs in its Start menu. Wine does neither. */
const PROGRAMS = [
  'C:\\Program Files\\Windows NT\\Accessories\\wordpad.exe',
  'C:\\windows\\regedit.exe',
  ...['notepad', 'winefile', 'winecfg'].map((name) => `C:\\windows\\system32\\${name}.exe`),
]
const APP_PATHS = 'Software\\Microsoft\\Windows\\CurrentVersion\\App Paths'

/** Writes the desktop's settings straight into the registry file, which saves starting Wine an extra time. */
export async function configurePrefix(prefix: string, size: ScreenSize, dpi: number, wpfHost: string): Promise<void> {
  const keys: Keys = {
    // Wine's virtual desktop manages windows as Windows does, so the X server needs no window manager.
    'Software\\Wine\\Explorer': { Desktop: 'Default' },
    'Software\\Wine\\Explorer\\Desktops': { Default: `${size.width}x${size.height}` },
    'Control Panel\\Desktop': { LogPixels: dpi },
    'Software\\Wine\\Fonts\\Replacements': {
      ...Object.fromEntries(WINDOWS_CJK_FONTS.map((font) => [font, CJK_FONT])),
      ...WPF_FONTS,
    },
    // The X server has no GPU.
    'Software\\Microsoft\\Avalon.Graphics': { DisableHWAcceleration: 1 },
    // Here it reaches every program, whoever starts it.
    Environment: { DOTNET_STARTUP_HOOKS: toWinePath(wpfHost) },
    ...Object.fromEntries(PROGRAMS.map((path) => [`${APP_PATHS}\\${win32.basename(path)}`, { '': path }])),
  }
  await appendFile(join(prefix, 'user.reg'), format(keys))
}

function format(keys: Keys): string {
  const lines = Object.entries(keys).flatMap(([key, values]) => [
    `\n[${escaped(key)}]`,
    ...Object.entries(values).map(
      ([name, value]) =>
        `"${name}"=${typeof value === 'number' ? `dword:${value.toString(16)}` : `"${escaped(value)}"`}`,
    ),
  ])
  return `${lines.join('\n')}\n`
}

/** Wine's registry files are ASCII. */
function escaped(text: string): string {
  return text
    .replace(/[\\"]/g, '\\$&')
    .replace(/[^ -~]/g, (unit) => `\\x${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
}
