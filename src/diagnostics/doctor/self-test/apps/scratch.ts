import { randomBytes } from 'node:crypto'
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Answer, Conversation } from '../../../../core/api.ts'
import type { Runtime } from '../../../../helper/runtime.ts'
import { ensure, Skip } from '../../check.ts'
import { withoutScreenText } from '../../privacy.ts'
import type { Call } from '../driver.ts'

const OPEN_MS = 30_000
const FILE_NAMES = Array.from({ length: 200 }, (_, number) => `Item ${100 + number}`)
export const [FIRST_FILE = '', LAST_FILE = ''] = [FILE_NAMES[0], FILE_NAMES.at(-1)]

type Paths = Pick<Runtime, 'toWindowsPath'>

/** How one of the user's apps is tried. */
export interface AppTrial {
  /** What the config may call it. */
  readonly names: readonly string[]
  /** Its exe, since part of a name could start another app. Without one, the shell opens what `prepare` gives. */
  readonly app?: string
  /** Writes the scratch document, with `scratch.name` in its name, and gives its path. */
  prepare(scratch: Scratch): Promise<string>
  readonly steps: Readonly<Record<string, (scratch: Scratch, path: string) => Promise<unknown>>>
}

/** A document in a folder of its own. Each call finds its window by that document's random name, so none can reach the user's. */
export class Scratch {
  readonly name = `dsh-test-${randomBytes(4).toString('hex')}`

  private constructor(
    private readonly folder: string,
    private readonly conversation: Conversation,
    readonly runtime: Paths,
    private readonly signal: AbortSignal,
  ) {}

  static async create(conversation: Conversation, runtime: Paths, signal: AbortSignal): Promise<Scratch> {
    return new Scratch(await mkdtemp(join(tmpdir(), 'dsh-scratch-')), conversation, runtime, signal)
  }

  async write(extension: string, content: string): Promise<string> {
    const path = join(this.folder, `${this.name}.${extension}`)
    await writeFile(path, content)
    return path
  }

  /** A folder with more files than a window shows. Gives its path. */
  async crowdedFolder(name: string, extension = ''): Promise<string> {
    const folder = join(this.folder, name)
    await mkdir(folder)
    await Promise.all(FILE_NAMES.map((file) => writeFile(join(folder, file + extension), '')))
    return folder
  }

  async open(app: string | undefined, file: string): Promise<void> {
    const answer = await this.conversation.call({ action: 'launch', app, file }, { signal: this.signal })
    if (answer.code === 'APP_DENIED') throw new Skip('the config denies it')
    if (answer.code === 'APP_NOT_FOUND') throw new Skip('it is not installed')
    ensure(answer.ok, `launch: ${withoutScreenText(answer.text)}`)
    const isOpen = (await this.call({ action: 'observe' })).ok
    if (!isOpen) await this.ok({ action: 'wait', until: 'window', timeout_ms: OPEN_MS })
  }

  call(call: Call): Promise<Answer> {
    return this.conversation.call({ ...call, app: this.name }, { signal: this.signal })
  }

  /** The answer must hold these texts, which the document is known to have. */
  async ok(call: Call, ...texts: string[]): Promise<string> {
    const { ok, text } = await this.call(call)
    ensure(ok, `${call.action}: ${withoutScreenText(text)}`)
    const missing = texts.find((wanted) => !text.includes(wanted))
    ensure(missing === undefined, `the answer to ${call.action} lacks what the document holds`)
    return text
  }

  /** A window with tabs may hold the user's too, so only the tab is closed. */
  async close(): Promise<void> {
    const hasTabs = (await this.call({ action: 'observe', target: '#TabListView' })).ok
    await this.ok(hasTabs ? { action: 'key', key: 'ctrl+w' } : { action: 'window', op: 'close' })
    ensure(!(await this.call({ action: 'observe' })).ok, 'the scratch document is still open')
  }

  remove(): Promise<void> {
    return rm(this.folder, { recursive: true, force: true, maxRetries: 5 })
  }
}
