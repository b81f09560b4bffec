// Stand-ins for the programs of WSL and Windows, after Microsoft's documentation and source.
// Usage: node programs.mjs SETTINGS ROLE [ARGUMENTS]
import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync, realpathSync, renameSync, writeFileSync } from 'node:fs'

const [settings, role, ...args] = process.argv.slice(2)
const { drives, variables, roslyn, exe } = JSON.parse(readFileSync(settings, 'utf8'))
const SHARE = /^\\\\(?:wsl\.localhost|wsl\$)\\Ubuntu(?=\\|$)/i

function fail(message) {
  console.error(message)
  process.exit(1)
}

function toLinux(path) {
  if (path.includes('/')) fail(`${path} is not a path of Windows`)
  const drive = /^([a-z]):/i.exec(path)?.[1].toUpperCase()
  if (drive ? !drives[drive] : path.startsWith('\\\\') && !SHARE.test(path)) fail(`wslpath: ${path}`)
  return (drive ? drives[drive] + path.slice(2) : path.replace(SHARE, '')).replaceAll('\\', '/')
}

function toWindows(path) {
  if (!existsSync(path)) fail(`wslpath: ${path}: No such file or directory`)
  const real = realpathSync(path)
  const [drive, mount] = Object.entries(drives).find(([, folder]) => `${real}/`.startsWith(`${folder}/`)) ?? []
  return (drive ? `${drive}:${real.slice(mount.length) || '/'}` : `//wsl.localhost/Ubuntu${real}`).replaceAll('/', '\\')
}

/** That of wsl.exe, with what WSLENV lists laid over it. An empty value removes a variable. */
function environment() {
  if (!process.env.WSL_INTEROP) fail('<3>WSL (9) ERROR: UtilConnectToInteropServer:307: connect failed 2')
  const shared = (process.env.WSLENV ?? '').split(':').map((name) => [name, process.env[name]])
  return Object.entries({ ...variables, ...Object.fromEntries(shared) }).filter(([, value]) => value)
}

const roles = {
  wslpath: () => console.log({ '-u': toLinux, '-w': toWindows }[args[0]](args[1])),
  cmd() {
    const lines = environment().map(([name, value]) => `${name}=${value}\r\n`)
    process.stdout.write(Buffer.from(lines.join(''), args.includes('/u') ? 'utf16le' : 'latin1'))
  },
  /** Takes only paths of Windows. In place of the exe it leaves a script, since Linux cannot start one. */
  csc() {
    const linux = args.map((arg) => arg.replace(/^(\/reference:|@)(.*)/, (_, flag, path) => flag + toLinux(path)))
    const list = linux.at(-1).slice(1)
    const sources = readFileSync(list, 'utf8').replace(/"(.*)"/g, (_, path) => `"${toLinux(path)}"`)
    writeFileSync(list, sources)
    const output = args.find((arg) => arg.startsWith('/out:')).slice('/out:'.length)
    if (roslyn) {
      execFileSync(roslyn.file, [...roslyn.args, ...linux], { env: roslyn.env, stdio: 'inherit' })
      renameSync(output, roslyn.output)
    }
    writeFileSync(output, exe, { mode: 0o755 })
  },
  environment() {
    const words = environment().map(([name, value]) => `'${name}=${value}'`)
    console.log(words.join(' '))
  },
}
roles[role]()
