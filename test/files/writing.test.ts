import { mkdir, readdir, readFile, symlink, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import fc from 'fast-check'
import { strFromU8, unzipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import type { CallContext } from '../../src/core/api.ts'
import { Files } from '../../src/core/files.ts'
import { readTable, writeTable } from '../../src/core/tables/index.ts'
import { fromWinePath } from '../../src/helper/runtimes/wine/paths.ts'
import { scratchFolder } from '../runtime/probe.ts'
import { spyOnWriteFile } from '../support/files.ts'
import { replay, uia } from '../support/replay/index.ts'

const FORMULAS = ['=1+1', '+cmd|x', '-2+3', '@SUM(A1)', '\t=1', ' =1', '＝1']
const NUMBERS = ['-5', '-1.50', '-1e3', '-5%', '-']

describe('a table', () => {
  test('in CSV has no formula, and keeps negative numbers', async () => {
    const path = join(await scratchFolder(), 'a.csv')
    await writeTable(
      path,
      ['=名'],
      [...FORMULAS, ...NUMBERS].map((cell) => [cell]),
    )
    const lines = (await readFile(path, 'utf8')).replaceAll('"', '').split('\r\n')
    expect(lines).toEqual(["\ufeff'=名", ...FORMULAS.map((cell) => `'${cell}`), ...NUMBERS, ''])
  })

  test('in XLSX has no formula, and stores as numbers only what Excel would show unchanged', async () => {
    const path = join(await scratchFolder(), 'a.xlsx')
    const cells = ['-1.50', '7', '007', '4006381333931', ...FORMULAS]
    await writeTable(
      path,
      ['A'],
      cells.map((cell) => [cell]),
    )
    const xml = strFromU8(unzipSync(await readFile(path))['xl/worksheets/sheet1.xml'])
    expect(xml).not.toMatch(/<f[ >]/)
    expect([...xml.matchAll(/<c (?![^>]*t="s")[^>]*><v>(.*?)</g)].map(([, value]) => value)).toEqual(['-1.5', '7'])
  })

  test.each(['csv', 'tsv', 'xlsx'])('in %s is read back with the same values', async (ending) => {
    const folder = await scratchFolder()
    const piece = fc.constantFrom(...'a张😀,;\t|"\'\n =-+0.1<&\u0001', '_x0041_', 'sep=', '12.50', '="1"')
    const cell = fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join(''))
    const table = fc.integer({ min: 1, max: 4 }).chain((width) => {
      const row = fc.array(cell, { minLength: width, maxLength: width }).filter((cells) => cells.join('').trim() !== '')
      return fc.array(row, { minLength: 1, maxLength: 5 })
    })
    let count = 0
    const survives = fc.asyncProperty(table, async (rows) => {
      const [path, columns] = [join(folder, `${count++}.${ending}`), ['名', 'B, b', 'C', 'D'].slice(0, rows[0].length)]
      await writeTable(path, columns, rows)
      const back = await readTable(path)
      expect([back.columns, ...back.rows.map(({ cells }) => cells)]).toEqual([columns, ...rows])
    })
    await fc.assert(survives, { seed: 13, numRuns: ending === 'xlsx' ? 40 : 150 })
  })

  test('of two that race for a name, one wins whole', async () => {
    const path = join(await scratchFolder(), 'a.csv')
    const ends = await Promise.allSettled(['1', '2'].map((cell) => writeTable(path, ['A'], [[cell]])))
    expect(ends.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected'])
    expect((await readTable(path)).rows[0]?.cells).toEqual([ends[0]?.status === 'fulfilled' ? '1' : '2'])
  })

  test('leaves nothing behind on a full disk', async () => {
    const folder = await scratchFolder()
    const write = writeFile
    spyOnWriteFile().mockImplementationOnce(async (path) => {
      await write(path, 'A\n')
      throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC' })
    })
    await expect(writeTable(join(folder, 'a.csv'), ['A'], [['1']])).rejects.toThrow('the disk is full')
    expect(await readdir(folder)).toEqual([])
  })
})

describe('paths', () => {
  test.skipIf(process.platform === 'win32')(
    'on Linux may be relative, or on a drive of Wine, in any case',
    async () => {
      const dataDir = await scratchFolder()
      await mkdir(join(dataDir, 'drive_c', 'Data'), { recursive: true })
      const nobody = { requireOnce: async () => {}, requireWritable() {} }
      const files = new Files(nobody, '/space', { toHostPath: (path) => fromWinePath({ dataDir }, path) }, dataDir)
      expect(
        ['a.csv', 'in\\a.csv', '"/x/a b.csv"', 'Z:\\x\\a.csv', 'c:/DATA/New.csv'].map((file) => files.resolve(file)),
      ).toEqual([
        ...['/space/a.csv', '/space/in/a.csv', '/x/a b.csv', '/x/a.csv'],
        join(dataDir, 'drive_c', 'Data', 'New.csv'),
      ])
      for (const file of ['D:\\a.csv', 'C:a.csv'])
        expect(() => files.resolve(file)).toThrow('not a full path on a drive')
    },
  )
})

describe('read with file', () => {
  async function start(methods = {}, config = {}) {
    const items = ['Bolt', 'Nut'].map((name) => uia('ListItem', name))
    const letter = uia('Document', 'Letter', { Patterns: { Value: { Value: 'Dear 张三,\rthanks' } } })
    const branch = uia('TreeItem', 'Root', { Patterns: { ExpandCollapse: { ExpandCollapseState: 0 } } })
    const tree = uia('Window', 'Shop', [uia('List', 'Parts', items), letter, uia('Tree', 'Folders', [branch])])
    const conversation = replay(tree, { methods, config }).computer.conversation()
    const workspace = await scratchFolder()
    const read = async (args: object, context: CallContext = {}) =>
      (await conversation.call({ action: 'read', window_id: 1, target: 'Parts', ...args }, { workspace, ...context }))
        .text
    return { read, workspace, text: (name: string) => readFile(join(workspace, name), 'utf8') }
  }

  test('writes a list under its name, and a document as it is', async () => {
    const { read, text } = await start()
    expect(await read({ file: 'out/parts.csv' })).toMatch(/^wrote 2 rows of .*\n#\tParts\n1\tBolt\n2\tNut$/)
    expect(await text('out/parts.csv')).toBe('\ufeffParts\r\nBolt\r\nNut\r\n')
    expect(await read({ target: 'Letter', file: 'letter.txt' })).toMatch(/in 2 lines .*\n\|Dear 张三,\n\|thanks$/)
    expect(await text('letter.txt')).toBe('Dear 张三,\r\nthanks')
  })

  test('follows short pages to the end of the part that was asked for', async () => {
    const rows = ({ offset, limit }: { offset: number; limit: number }) => ({
      ...{ total: 9000, headers: ['N'] },
      rows: Array.from({ length: Math.min(limit, 700, 9000 - offset) }, (_, at) => [`${offset + at}`]),
    })
    const { read, workspace } = await start({ rows })
    await read({ file: 'a.csv', offset: 10, limit: 2500 })
    const back = await readTable(join(workspace, 'a.csv'))
    expect(back.rows.map(({ cells }) => Number(cells[0]))).toEqual(Array.from({ length: 2500 }, (_, at) => 10 + at))
  })

  test.each([
    ['sorted', (list: string[][]) => list.reverse()],
    ['given another place for one row', (list: string[][]) => list.splice(2500, 0, ...list.splice(900, 1))],
  ])('writes nothing of a list that is %s meanwhile', async (_, change) => {
    const list = Array.from({ length: 5000 }, (_, at) => [`${at}`])
    const rows = ({ offset, limit }: { offset: number; limit: number }) => {
      if (offset === 2000) change(list)
      return { total: list.length, headers: ['N'], rows: list.slice(offset, offset + limit) }
    }
    const { read, workspace } = await start({ rows })
    expect(await read({ file: 'a.csv' })).toContain('changed while it was read; no file was written')
    expect(await readdir(workspace)).toEqual([])
  })

  test('never overwrites', async () => {
    const { read, workspace, text } = await start()
    await writeFile(join(workspace, 'a.csv'), 'mine')
    expect(await read({ file: 'a.csv' })).toContain('exists, and is never overwritten')
    expect(await text('a.csv')).toBe('mine')
  })

  test('writes nothing that is not whole', async () => {
    const rows = ({ offset }: { offset: number }) => ({ total: offset === 0 ? 3 : 4, headers: [], rows: [['x']] })
    const { read, workspace } = await start({ rows })
    expect(await read({ file: 'a.csv' })).toContain('changed while it was read; no file was written')
    expect(await read({ target: 'Folders', file: 'a.txt' })).toContain('holds more than it shows')
    expect(await readdir(workspace)).toEqual([])
  })

  test('writes nothing under readOnly, without approval, or that could be run', async () => {
    const { read, workspace } = await start({}, { allowApps: ['*'] })
    expect(await read({ file: 'a.csv' }, { readOnly: true })).toMatch(/^APP_DENIED/)
    expect(await read({ file: 'a.csv' }, { approve: async () => 'rejected' })).toMatch(/^APP_DENIED/)
    expect(await read({ file: 'a.csv' }, { approve: async () => 'unavailable' })).toMatch(/^APPROVAL_REQUIRED/)
    expect(await read({ target: 'Letter', file: 'a.bat' })).toContain('must end in')
    expect(await readdir(workspace)).toEqual([])
  })

  test('asks with the path, and with where a link leads', async () => {
    const [{ read, workspace }, elsewhere] = [await start({}, { allowApps: ['*'] }), await scratchFolder()]
    await symlink(elsewhere, join(workspace, 'link'), 'junction')
    const questions: string[] = []
    await read(
      { file: 'link/a.csv' },
      { approve: async (question) => (questions.push(question) ? 'allowed' : 'rejected') },
    )
    const [given, real] = [join(workspace, 'link', 'a.csv'), join(elsewhere, 'a.csv')].map((path) =>
      JSON.stringify(path),
    )
    expect(questions).toEqual([
      expect.stringContaining(`Allow writing ${given}, which is ${real}, with the content of`),
    ])
    expect(await readdir(elsewhere)).toEqual(['a.csv'])
  })
})
