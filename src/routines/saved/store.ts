// The folder of routines, a file each.

import { randomUUID } from 'node:crypto'
import { constants, copyFile, mkdir, readdir, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { callStep, invalid, ToolError } from '../../core/errors.ts'
import { createFile, fileFault, quotePath, replaceFile } from '../../core/files.ts'
import { readTextFile } from '../../core/text-file.ts'
import { nearest } from '../../view/names.ts'
import { quote } from '../../view/quote.ts'
import { Damage, formatRoutine, parseRoutine, type Routine } from './format.ts'

const EXTENSION = '.json'
/** In Chinese, with the date of a copy, this still fits the 255 bytes of a file name. */
const MAX_NAME_CHARS = 60
const MAX_FILE_BYTES = 20_000_000
const DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)/i

export interface Stored {
  /** As its file spells it. */
  readonly name: string
  readonly path: string
}

export type Listed = Stored & ({ readonly routine: Routine } | { readonly damage: string })

/** The name as it is stored. It is the file's name, so it must be one on every system. */
export function routineName(given: string): string {
  const name = given.normalize('NFC').trim()
  if (name === '' || name.length > MAX_NAME_CHARS)
    throw invalid('name', `it must have 1 to ${MAX_NAME_CHARS} characters`)
  if (/[<>:"/\\|?*\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]|^\.|\.$/u.test(name))
    throw invalid(
      'name',
      'it is a file name, so it cannot hold < > : " / \\ | ? * or a hidden character, or start or end with a dot',
    )
  if (DEVICE.test(name)) throw invalid('name', `Windows keeps ${quote(name)} for a device`)
  return name
}

export class RoutineStore {
  readonly folder: string

  constructor(dataDir: string) {
    this.folder = join(dataDir, 'routines')
  }

  /** In any letter case, as Windows would find its file. */
  async find(name: string): Promise<Stored | undefined> {
    const all = await this.files()
    const plain = (text: string): string => text.normalize('NFC').toLowerCase()
    return all.find((file) => file.name === name) ?? all.find((file) => plain(file.name) === plain(name))
  }

  async require(name: string): Promise<Stored> {
    const found = await this.find(name)
    if (found) return found
    const similar = nearest(await this.files(), name, (file) => file.name).map((file) => quote(file.name))
    const others = similar.length > 0 ? `the nearest: ${similar.join(', ')}` : 'none has been saved'
    throw invalid('name', `there is no routine ${quote(name)}; ${others}`).with({
      next: callStep({ action: 'routine', op: 'list' }),
    })
  }

  async load(file: Stored): Promise<Routine> {
    const listed = await this.read(file)
    if ('routine' in listed) return listed.routine
    throw new ToolError('INVALID_ARGUMENT', `the routine ${quote(file.name)} is damaged: ${listed.damage}`, {
      next: `correct ${quotePath(file.path)}, or save the routine again`,
    })
  }

  async list(): Promise<Listed[]> {
    const listed: Listed[] = []
    for (const file of await this.files()) listed.push(await this.read(file))
    return listed
  }

  /** Fails if another process has just taken the name. */
  async create(name: string, routine: Routine): Promise<Stored> {
    const path = join(this.folder, name + EXTENSION)
    await createFile(path, formatRoutine(routine))
    return { name, path }
  }

  /** Returns the path of the earlier one's copy. */
  async replace(file: Stored, routine: Routine): Promise<string> {
    const copy = await this.keepCopy(file)
    await replaceFile(file.path, formatRoutine(routine))
    return copy
  }

  /** Returns the path of its copy. */
  async remove(file: Stored): Promise<string> {
    const copy = await this.keepCopy(file)
    await onDisk(file.path, 'written', rm(file.path))
    return copy
  }

  private async files(): Promise<Stored[]> {
    const absent = (error: NodeJS.ErrnoException): Promise<never> | [] =>
      error.code === 'ENOENT' ? [] : Promise.reject(error)
    const names = await onDisk(this.folder, 'read', readdir(this.folder).catch(absent))
    return names
      .filter((name) => name.toLowerCase().endsWith(EXTENSION) && !name.startsWith('.'))
      .sort()
      .map((name) => ({ name: name.slice(0, -EXTENSION.length), path: join(this.folder, name) }))
  }

  private async read(file: Stored): Promise<Listed> {
    try {
      const facts = await stat(file.path)
      if (!facts.isFile() || facts.size > MAX_FILE_BYTES)
        throw new Damage(1, `it must be a file of up to ${MAX_FILE_BYTES / 1e6} MB`)
      return { ...file, routine: await parseRoutine(await readTextFile(file.path)) }
    } catch (error) {
      return { ...file, damage: (error as Error).message }
    }
  }

  private async keepCopy({ name, path }: Stored): Promise<string> {
    const folder = join(this.folder, 'earlier')
    const moment = new Date().toISOString().slice(0, 19).replaceAll(':', '')
    const copy = join(folder, `${name} ${moment} ${randomUUID().slice(0, 4)}${EXTENSION}`)
    await onDisk(
      copy,
      'written',
      mkdir(folder, { recursive: true }).then(() => copyFile(path, copy, constants.COPYFILE_EXCL)),
    )
    return copy
  }
}

function onDisk<Result>(path: string, verb: 'read' | 'written', work: Promise<Result>): Promise<Result> {
  return work.catch((error) => Promise.reject(fileFault(path, verb, error)))
}
