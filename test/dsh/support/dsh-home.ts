import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { execa } from 'execa'
import { toolchain } from '../../../wine/toolchain.mjs'
import { dshHome, shareHelperBuilds } from '../../support/folders.ts'
import type { InstalledHost } from './host-install.ts'
import { withRegistry } from './registry.ts'
import { type ChatRequest, type Script, startScriptedModel, type ToolCall } from './scripted-model.ts'

const TASK = 'Operate the test window'
const RUN_TIMEOUT_MS = 170_000

/** What Windows programs need from the environment in order to start at all. */
const WINDOWS_VARIABLES = ['SystemRoot', 'SystemDrive', 'windir', 'ComSpec', 'PATHEXT']

export interface RunOptions {
  readonly calls: readonly ToolCall[]
  /** For the tasks that the model gives to subagents. */
  readonly subtasks?: Script
  readonly model?: 'vision' | 'text-only'
  /** The `config` of the plugin's row. */
  readonly config?: object
  /** More rows for the user's cordis.patch.yml. */
  readonly patch?: readonly object[]
  readonly env?: Record<string, string>
  /** Holds the model back, and with it DSH. If it rejects, so does the run. */
  readonly beforeReply?: () => Promise<unknown>
}

export interface Run {
  /** All that the model had received by the end. */
  readonly request: ChatRequest
  subtaskRequest(task: string): ChatRequest
  readonly stderr: string
}

/** A user's DSH, in a folder of its own and with nothing of the real user's settings or keys. */
export class DshHome {
  private readonly host: InstalledHost
  readonly folder: string

  private constructor(host: InstalledHost, folder: string) {
    this.host = host
    this.folder = folder
  }

  static async withPlugin(host: InstalledHost, folder: string, source: string, profile = 'headless'): Promise<DshHome> {
    const home = new DshHome(host, folder)
    for (const part of ['.dsh', 'tmp', 'workspace']) await mkdir(join(folder, part), { recursive: true })
    await withRegistry(folder, (registry) =>
      home.dsh(['plugin', '--profile', profile, 'add', source], {
        pnpm_config_update_notifier: 'false',
        pnpm_config_registry: registry,
      }),
    )
    return home
  }

  /** Spares this home the compiling of the helper. */
  shareBuilds(): Promise<void> {
    return shareHelperBuilds(join(this.folder, '.dsh'))
  }

  /** Writes the user's cordis.patch.yml. */
  async configure({
    model = 'vision',
    config,
    patch = [],
  }: Pick<RunOptions, 'model' | 'config' | 'patch'>): Promise<void> {
    const models = [{ id: 'vision', inputModalities: ['text', 'image'] }, { id: 'text-only' }]
    const rows = [
      { id: 'llm-deepseek', config: { models } },
      { id: 'agent-default-model', config: { provider: 'deepseek-official', model } },
      { id: 'session-title-llm', disabled: true },
      { id: 'session-persistence-jsonl', config: { root: this.sessions, compression: 'none' } },
      { id: 'dsh-computer', config },
      ...patch,
    ]
    // JSON is YAML.
    await writeFile(join(this.folder, '.dsh', 'cordis.patch.yml'), JSON.stringify(rows))
  }

  /** Starts `dsh web`, which prints its address and runs until it is killed. */
  serve(modelUrl: string) {
    const args = ['web', '--no-open', '--host', '127.0.0.1', '--port', '0']
    return execa(this.host.node, [this.host.dshScript, ...args], {
      ...this.options(modelEnvironment(modelUrl)),
      reject: false,
    })
  }

  /** Runs one task with a scripted model. Rejects unless DSH ends by itself, with success. */
  async run({ calls, subtasks, env, beforeReply, ...settings }: RunOptions): Promise<Run> {
    await this.configure(settings)
    const server = await startScriptedModel({ [TASK]: calls, ...subtasks }, beforeReply)
    try {
      const stderr = await this.dsh(['--profile', 'headless', TASK], { ...modelEnvironment(server.url), ...env })
      return { request: server.lastRequest(TASK), subtaskRequest: server.lastRequest, stderr }
    } finally {
      await server.close()
    }
  }

  /** All that DSH has recorded of its sessions so far. */
  async sessionLogs(): Promise<string> {
    const logs = (await readdir(this.sessions, { recursive: true })).filter((name) => name.endsWith('.jsonl'))
    return (await Promise.all(logs.map((name) => readFile(join(this.sessions, name), 'utf8')))).join('\n')
  }

  private get sessions(): string {
    return join(this.folder, '.dsh', 'sessions')
  }

  private async dsh(args: string[], env: Record<string, string>): Promise<string> {
    const options = { ...this.options(env), timeout: RUN_TIMEOUT_MS }
    return (await execa(this.host.node, [this.host.dshScript, ...args], options)).stderr
  }

  private options(env: Record<string, string>) {
    const temporary = join(this.folder, 'tmp')
    return {
      cwd: join(this.folder, 'workspace'),
      stdin: 'ignore',
      extendEnv: false,
      env: {
        ...Object.fromEntries(WINDOWS_VARIABLES.map((name) => [name, process.env[name]])),
        PATH: this.host.path,
        HOME: this.folder,
        USERPROFILE: this.folder,
        LOCALAPPDATA: join(this.folder, 'AppData'),
        TMPDIR: temporary,
        TEMP: temporary,
        TMP: temporary,
        DSH_HOME: join(this.folder, '.dsh'),
        // DSH loads thousands of modules at each start.
        NODE_COMPILE_CACHE: join(dshHome, 'compile-cache'),
        DSH_TELEMETRY_DISABLED: '1',
        DSH_COMPUTER_WINE: '1',
        DSH_COMPUTER_TOOLCHAIN: toolchain().root,
        ...env,
      },
    } as const
  }
}

function modelEnvironment(url: string): Record<string, string> {
  return { DEEPSEEK_API_KEY: 'not-a-key', DEEPSEEK_BASE_URL: url, DEEPSEEK_SEARCH_BASE_URL: url }
}
