// The rules for every file that a call names. They are needed because these files lie outside the host's sandbox.

import { randomUUID } from 'node:crypto'
import { constants, existsSync, lstatSync, statSync } from 'node:fs'
import { copyFile, link, mkdir, open, rename, rm, writeFile } from 'node:fs/promises'
import { homedir } from 'node:os'
import { basename, dirname, extname, join, resolve } from 'node:path'
import type { Runtime } from '../helper/runtime.ts'
import { quote } from '../view/quote.ts'
import { behindLinks, requireNotOwnData } from './consent/own-data.ts'
import type { Phrase } from './consent/wording.ts'
import { cited } from './consent/wording.ts'
import { invalid, ToolError } from './errors.ts'

const WINDOWS_PATH = /^([a-z]:|\\\\)/i
/** On Windows these name a device, or a hidden stream of another file. */
const NO_FILE_NAME = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)|[<>:"|?*]/i

/** None of the tool's own files is one, so these may be read from its data folder. */
const TABLE = /\.(csv|tsv|xlsx)$/i

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'access is denied',
  EBUSY: 'another program has it open',
  EEXIST: 'part of its path is a file',
  EISDIR: 'it is a folder',
  ENAMETOOLONG: 'its name is too long',
  ENOENT: 'it or its folder does not exist',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'part of its path is a file',
  EPERM: 'access is denied, or another program has it open',
  EROFS: 'the disk is read-only',
}

/** A copy keeps the mark by which Windows knows that a file came from the web. */
type Content = string | Uint8Array | { readonly copyOf: string }

/** Every path that it returns is absolute, and in this machine's own form. */
export class Files {
  constructor(
    private readonly permission: {
      requireOnce(purpose: Phrase, remedy: string): Promise<void>
      requireWritable(what: string): void
    },
    private readonly workspace: string | undefined,
    private readonly runtime: Pick<Runtime, 'toHostPath'>,
    private readonly dataDir: string,
  ) {}

  /** Takes a relative, Linux or Windows path. Asks nothing. */
  resolve(file: string): string {
    const path = this.locate(file)
    if (!isRemote(path) && !TABLE.test(path)) requireNotOwnData(this.dataDir, path)
    return path
  }

  private locate(file: string): string {
    const path = unquoted(file)
    if (path === '' || /\p{Cc}/u.test(path)) throw invalid('file', `${quote(path)} is not a path`)
    if (WINDOWS_PATH.test(path)) {
      const own = /^[a-z]:(?![\\/])/i.test(path) ? undefined : this.runtime.toHostPath(path)
      if (own === undefined) throw invalid('file', `${quote(path)} is not a full path on a drive of this machine`)
      return own
    }
    const slashed = path.replaceAll('\\', '/')
    if (slashed.startsWith('~/')) return join(homedir(), slashed.slice(2))
    return resolve(this.workspace ?? '.', slashed)
  }

  /** A file that exists. `purpose` ends the question to the user, as in "to enter its rows". */
  async toRead(file: string, purpose: Phrase): Promise<string> {
    const path = this.resolve(file)
    await this.approve('toReadFile', path, purpose, () => {
      const found = explained(path, 'read', () => statSync(path, { throwIfNoEntry: false }))
      if (!found) throw invalid('file', `${quotePath(path)} does not exist`)
      if (!found.isFile()) throw invalid('file', `${quotePath(path)} is not a file`)
    })
    return path
  }

  /** A file or folder that may exist already, such as a folder for downloads. */
  toWrite(file: string, purpose: Phrase): Promise<string> {
    return this.writable(file, purpose, () => {})
  }

  /** A file that must not exist yet. */
  toCreate(file: string, purpose: Phrase): Promise<string> {
    return this.writable(file, purpose, (path) => {
      if (explained(path, 'written', () => lstatSync(path, { throwIfNoEntry: false }))) throw alreadyExists(path)
    })
  }

  private async writable(file: string, purpose: Phrase, check: (path: string) => void): Promise<string> {
    this.permission.requireWritable('writing a file')
    const path = this.resolve(file)
    if (process.platform === 'win32' && NO_FILE_NAME.test(basename(path)))
      throw invalid('file', `Windows allows no file to be called ${quote(basename(path))}`)
    if (!isRemote(path)) requireNotOwnData(this.dataDir, path)
    await this.approve('toWriteFile', path, purpose, () => check(path))
    return path
  }

  private async approve(
    verb: 'toReadFile' | 'toWriteFile',
    path: string,
    purpose: Phrase,
    check: () => void,
  ): Promise<void> {
    if (!isRemote(path)) check()
    const real = isRemote(path) ? path : behindLinks(path)
    await this.permission.requireOnce((t) => {
      const file = real === path ? cited(path) : t('fileBehindLink', { path: cited(path), real: cited(real) })
      return t(verb, { file, purpose: purpose(t) })
    }, 'do this where they can be asked')
    if (!isRemote(path)) return
    requireNotOwnData(this.dataDir, path)
    check()
  }
}

/** Merely looking at a network path makes Windows log on to that machine. */
function isRemote(path: string): boolean {
  return path.startsWith('\\\\')
}

/** The format that the name of a picture's file asks for. */
export function pictureFormat<Format>(path: string, formats: Readonly<Record<`.${string}`, Format>>): Format {
  const format = formats[`.${extname(path).slice(1).toLowerCase()}`]
  if (format !== undefined) return format
  throw invalid('file', `the name of a picture must end in ${Object.keys(formats).join(' or ')}`)
}

/** Explorer's "Copy as path" adds quotes. */
export function unquoted(file: string): string {
  return file.trim().replace(/^"(.*)"$/, '$1')
}

export function quotePath(path: string): string {
  return quote(path, 2000)
}

/** The file appears whole or not at all, and never in place of another. Its folder is made if need be. */
export function createFile(path: string, content: Content): Promise<void> {
  return throughDraft(path, content, async (draft) => {
    try {
      await link(draft, path).catch(async (error) => {
        if (codeOf(error) === 'EEXIST') throw error
        // FAT and some shares have no hard links, so there an empty file claims the name.
        await (await open(path, 'wx')).close()
        await rename(draft, path)
      })
    } catch (error) {
      throw codeOf(error) === 'EEXIST' ? alreadyExists(path) : error
    }
  })
}

/** For a file of our own making. A reader finds all of the old content or all of the new. */
export function replaceFile(path: string, content: Content): Promise<void> {
  return throughDraft(path, content, (draft) => rename(draft, path))
}

async function throughDraft(path: string, content: Content, publish: (draft: string) => Promise<void>): Promise<void> {
  const draft = join(dirname(path), `.${randomUUID()}.partial`)
  try {
    if (!existsSync(dirname(path))) await mkdir(dirname(path), { recursive: true })
    if (typeof content === 'object' && 'copyOf' in content)
      await copyFile(content.copyOf, draft, constants.COPYFILE_EXCL)
    else await writeFile(draft, content, { flag: 'wx', flush: true })
    await publish(draft)
  } catch (error) {
    throw fileFault(path, 'written', error)
  } finally {
    await rm(draft, { force: true }).catch(() => {})
  }
}

function alreadyExists(path: string): ToolError {
  return new ToolError('INVALID_ARGUMENT', `file: ${quotePath(path)} exists, and is never overwritten`, {
    next: 'repeat with a new name',
  })
}

/** Words a failure of the file system. Any other error is returned as it is. */
export function fileFault(path: string, verb: 'read' | 'written', error: unknown): unknown {
  const code = codeOf(error)
  if (code === undefined || error instanceof ToolError) return error
  return invalid('file', `${quotePath(path)} cannot be ${verb}: ${CAUSES[code] ?? code}`)
}

function explained<Result>(path: string, verb: 'read' | 'written', work: () => Result): Result {
  try {
    return work()
  } catch (error) {
    throw fileFault(path, verb, error)
  }
}

function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code
}
