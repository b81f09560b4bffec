import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { release } from 'node:os'
import { delimiter, isAbsolute, join } from 'node:path'

/** The distribution that this process runs in. */
export interface Wsl {
  /** WSL's own converter, which knows where each drive is mounted. */
  readonly wslpath: string
  /** What WSL's programs need in order to find their session. */
  readonly env: NodeJS.ProcessEnv
  /** The kernel's list of what starts which kind of file. */
  readonly binfmtFolder: string
}

/**
 * Undefined outside WSL. No one sign is enough: a container on WSL's kernel cannot reach Windows, a kernel that the
 * user built has any name, and an MCP client starts its servers without WSL's variables. `root` is for tests.
 */
export function findWsl(env: NodeJS.ProcessEnv = process.env, kernel = release(), root = '/'): Wsl | undefined {
  if (!/microsoft/i.test(kernel) && !env.WSL_DISTRO_NAME && !existsSync(join(root, 'run/WSL'))) return undefined
  const folders = [join(root, 'usr/bin'), join(root, 'bin'), ...(env.PATH?.split(delimiter).filter(isAbsolute) ?? [])]
  const wslpath = folders.map((folder) => join(folder, 'wslpath')).find(existsSync)
  if (wslpath === undefined) return undefined
  const own = Object.entries(env).filter(([name]) => /^WSL2?_/.test(name))
  return { wslpath, env: Object.fromEntries(own), binfmtFolder: join(root, 'proc/sys/fs/binfmt_misc') }
}

/** Whether the kernel is known not to hand an exe to WSL. It would then go to Wine, or be read as a shell script. */
export function lacksInteropHandler({ binfmtFolder }: Wsl): boolean {
  if (!existsSync(join(binfmtFolder, 'status'))) return false
  const isEnabled = (name: string): boolean => readFileSync(join(binfmtFolder, name), 'utf8').startsWith('enabled')
  // Under systemd the entry is called WSLInterop-late.
  const handlers = readdirSync(binfmtFolder).filter((name) => name.startsWith('WSLInterop'))
  return !handlers.some(isEnabled)
}
