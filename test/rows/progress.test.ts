import { readdirSync, readFileSync } from 'node:fs'
import { appendFile, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import type { Progress } from '../../src/core/api.ts'
import { progressReports, type Report } from '../../src/hosts/mcp/progress.ts'
import type { JobState } from '../../src/routines/journal.ts'
import { resume } from '../../src/routines/resume.ts'
import { callsIn, orderForm, STEPS } from './order-form.ts'

type Form = Awaited<ReturnType<typeof orderForm>>

async function formWith(...lines: string[]): Promise<Form> {
  const form = await orderForm()
  await form.write(...lines)
  return form
}

/** Cancels the call once this many rows are done. */
function stopAfter(rows: number) {
  const stop = new AbortController()
  return { signal: stop.signal, onProgress: ({ done }: Progress) => void (done === rows && stop.abort()) }
}

function journalOf({ folder }: Form): string {
  const [name] = readdirSync(join(folder, 'data', 'progress'))
  return join(folder, 'data', 'progress', name)
}

describe('a failed row', () => {
  test('stops the run, and the call in its answer goes on after it', async () => {
    const form = await formWith('Ada', '', 'bad Bob', 'Cy')
    const answer = await form.enter()
    expect(answer).toMatch(/^EXPECTATION_FAILED: row 4, step 2 of 2 \(click "Save"\).*"Save failed"; 1 of 3 rows done/)
    expect(answer).toContain('edit "Customer" value="bad Bob"')
    expect(await form.enter()).toMatch(/^INVALID_ARGUMENT: unfinished: row 4 failed/)
    expect(await form.enter({ offset: 2 })).toMatch(/^INVALID_ARGUMENT: unfinished/)
    expect(form.saved).toEqual(['Ada'])
    expect(await form.enter(callsIn(answer)[0])).toMatch(
      /^ok batch 2 of 3 rows done \(1 in this call\)\nskipped: row 4/,
    )
    expect(form.saved).toEqual(['Ada', 'Cy'])
  })

  test('may be corrected, in a table that is also sorted and added to', async () => {
    const form = await formWith('Ada', 'Ada', 'bad Bob', 'Ada', 'Cy')
    await form.enter()
    await form.write('Cy', 'Bob', 'Ada', 'Ada', 'Ada', 'Di')
    expect(await form.enter()).toMatch(/^INVALID_ARGUMENT: unfinished/)
    expect(await form.enter({ unfinished: 'skip' })).toContain('has changed and moved')
    expect(await form.enter({ unfinished: 'retry' })).toMatch(/^ok batch 6 of 6/)
    expect(form.saved).toEqual(['Ada', 'Ada', 'Cy', 'Bob', 'Ada', 'Di'])
  })

  test('skip does not pass over the next one that fails', async () => {
    const form = await formWith('bad 1', 'bad 2', 'Cy')
    await form.enter()
    expect(await form.enter({ unfinished: 'skip' })).toMatch(/^EXPECTATION_FAILED: row 3.*\nskipped: row 2/)
    expect(await form.enter({ unfinished: 'skip' })).toContain('skipped: rows 2-3')
  })
})

describe('a run that broke off', () => {
  test('between two rows goes on by the same call, even one with again', async () => {
    const form = await formWith('Ada', 'Bob', 'Cy')
    expect(await form.enter({}, stopAfter(1))).toMatch(/^STOPPED: before row 3: .*1 of 3 rows done/)
    await form.enter()
    await form.enter({ again: true }, stopAfter(2))
    await form.enter({ again: true })
    expect(form.saved).toEqual(['Ada', 'Bob', 'Cy', 'Ada', 'Bob', 'Cy'])
  })

  test('inside a row has that row on disk, without its content, and a torn last line does no harm', async () => {
    const form = await formWith('Ada', 'Bob', 'Cy')
    const { onSave } = form
    let atSecondSave = ''
    const stop = new AbortController()
    form.onSave = (name) => {
      onSave(name)
      if (name === 'Bob') atSecondSave = readFileSync(journalOf(form), 'utf8')
      if (name === 'Bob') stop.abort()
    }
    expect(await form.enter({}, { signal: stop.signal })).toMatch(/^STOPPED: row 3, step 2/)
    expect(atSecondSave).not.toMatch(/Ada|Bob|Cy/)
    // As a killed process would have left it.
    await writeFile(journalOf(form), `${atSecondSave}{"end":{"ke`)
    expect(await form.enter()).toMatch(/row 3 was in flight.*1 of 3 rows done/)
    await form.enter({ unfinished: 'skip' })
    expect(form.saved).toEqual(['Ada', 'Bob', 'Cy'])
  })

  test('before it sent anything needs no choice', async () => {
    const form = await formWith('Ada')
    expect(
      await form.enter({}, { approve: async (question) => (/csv/.test(question) ? 'allowed' : 'rejected') }),
    ).toMatch(/^APP_DENIED/)
    expect(await form.enter()).toMatch(/^ok batch 1 of 1/)
  })

  test('sends nothing if a done row has changed, but may lose one', async () => {
    const form = await formWith('Ada', 'Bob', 'Cy', 'Di')
    await form.enter({}, stopAfter(2))
    await form.write('Adah', 'Bob', 'Cy', 'Di')
    const answer = await form.enter({ unfinished: 'skip' })
    expect(answer).toMatch(/^INVALID_ARGUMENT: again: what was done as row 2 has changed/)
    expect(callsIn(answer)).toMatchObject([{ again: false }, { again: true }])
    await form.write('Bob', 'Cy', 'Di')
    await form.enter()
    expect(form.saved).toEqual(['Ada', 'Bob', 'Cy', 'Di'])
  })

  test('is refused when its progress is damaged or of another version', async () => {
    const form = await formWith('Ada', 'Bob')
    await form.enter({}, stopAfter(1))
    const path = journalOf(form)
    await appendFile(path, 'nonsense\n')
    expect(await form.enter()).toContain('is damaged in line 2')
    await writeFile(path, (await readFile(path, 'utf8')).replace('"version":1', '"version":2'))
    expect(await form.enter()).toContain('has version 2')
    expect(form.saved).toEqual(['Ada'])
  })
})

describe('a finished table', () => {
  test('is not entered again, under any name for its app, until the call says so', async () => {
    const form = await formWith('Ada', 'Bob')
    await form.enter()
    for (const named of [{}, { app: 'LEDGER.exe' }, { app: null, window_id: form.window.id }])
      expect(await form.enter(named)).toMatch(/^ok batch 2 of 2 rows done already.*nothing was sent/)
    await form.enter(callsIn(await form.enter())[0])
    expect(form.saved).toEqual(['Ada', 'Bob', 'Ada', 'Bob'])
  })

  test.each([
    [0, ['Cy']],
    [1, ['Bob', 'Cy']],
  ])('that shares rows with the file gives both calls (%i)', async (choice, entered) => {
    const form = await formWith('Ada', 'Bob')
    await form.enter()
    await form.write('Bob', 'Cy')
    const answer = await form.enter()
    expect(answer).toMatch(/^INVALID_ARGUMENT: again: 1 of these 2 rows were done/)
    await form.enter(callsIn(answer)[choice])
    expect(form.saved).toEqual(['Ada', 'Bob', ...entered])
  })

  test('makes way for one with all new rows, and is still known when it comes back', async () => {
    const form = await formWith('Ada')
    await form.enter()
    await form.write('Bob')
    await form.enter()
    await form.write('Ada')
    expect(await form.enter()).toContain('done already')
    await writeFile(join(form.folder, 'orders.csv'), 'Remark,Customer\nentered,Bob\n')
    expect(await form.enter()).toMatch(/^INVALID_ARGUMENT: .*only in columns that the steps do not use/)
    expect(await form.enter({ again: false })).toContain('done already')
    expect(form.saved).toEqual(['Ada', 'Bob'])
    await form.enter({ again: true })
    expect(await form.enter()).toContain('done already')
    expect(form.saved).toEqual(['Ada', 'Bob', 'Bob'])
  })

  test('is another job with other steps, or other rows in the call', async () => {
    const form = await formWith('Ada')
    await form.enter()
    await form.enter({ steps: [{ ...STEPS[0], value: 'Ms ${Customer}' }, STEPS[1]] })
    for (const Customer of ['Bob', 'Bob', 'Cy']) await form.run({ rows: [{ Customer }] })
    expect(form.saved).toEqual(['Ada', 'Ms Ada', 'Bob', 'Cy'])
  })
})

test('offset and limit choose rows, also among equal ones, and the rest follow later', async () => {
  const form = await formWith('Ada', 'Ada', 'Bob', 'Cy')
  await form.enter({ offset: 1, limit: 2 })
  await form.enter({ offset: 1, limit: 2 })
  expect(form.saved).toEqual(['Ada', 'Bob'])
  expect(await form.enter({ offset: 4 })).toContain('past its end')
  await form.enter()
  expect(form.saved).toEqual(['Ada', 'Bob', 'Ada', 'Cy'])
})

test('a job that is running is refused to another conversation', async () => {
  const form = await formWith('Ada', 'Bob')
  let second = ''
  const approve = async (question: string) => {
    if (!question.includes('csv')) second = await form.enter()
    return 'allowed' as const
  }
  await form.enter({}, { approve })
  expect(second).toMatch(/^DESKTOP_BUSY: another conversation or process/)
  expect(form.saved).toEqual(['Ada', 'Bob'])
})

test('however a table is sorted and added to between breaks, each row is entered once', () => {
  const keys = fc.array(fc.constantFrom('a', 'b', 'c', 'd'), { maxLength: 5 })
  const round = fc.record({ added: keys, turn: fc.nat(9), rows: fc.nat(3) })
  fc.assert(
    fc.property(fc.array(round), (rounds) => {
      let [table, job]: [string[], JobState | undefined] = [['a'], undefined]
      const entered: string[] = []
      for (const { added, turn, rows: count } of [...rounds, { added: [], turn: 0, rows: 1000 }]) {
        table = [...table.slice(turn), ...added, ...table.slice(0, turn).reverse()]
        const rows = table.map((key, position) => ({ key, number: position + 2 }))
        const next = resume(job, rows, { chosen: rows })
        if (next.kind !== 'enter') continue
        job = next.job
        for (const { key, number } of next.queue.slice(0, count)) {
          entered.push(key)
          job.done.push({ key, row: number })
        }
      }
      expect(entered.toSorted()).toEqual(table.toSorted())
    }),
    { seed: 1 },
  )
})

test('100,000 rows that were sorted half way are taken up', () => {
  const numbered = (keys: string[]) => keys.map((key, position) => ({ key, number: position + 2 }))
  const table = Array.from({ length: 100_000 }, (_, position) => String(position % 60_000))
  const done = numbered(table.slice(0, 50_000)).map(({ key, number }) => ({ key, row: number }))
  const rows = numbered(table.toReversed())
  const next = resume({ finished: false, table, done, earlier: [] }, rows, { chosen: rows })
  expect(next.kind === 'enter' && next.queue.length).toBe(50_000)
})

test("MCP's reports of a run always rise, and never pass the total", async () => {
  const form = await formWith('Ada', 'Bob')
  const reports: Report[] = []
  const { beat, onProgress } = progressReports((report) => reports.push(report))
  beat()
  await form.enter({}, { onProgress: (progress) => [onProgress(progress), beat()] })
  const values = reports.map(({ progress }) => progress)
  expect(values).toEqual([...new Set(values)].sort())
  expect(reports.at(-1)).toEqual({ progress: 2, total: 2, message: '2 of 2 rows' })
})

test('progress made under a part of the title is found under any other name of the window', async () => {
  const form = await orderForm()
  await form.write('Ada')
  await form.enter({ app: 'Ledg' })
  for (const app of ['Ledge', 'Ledger']) expect(await form.enter({ app })).toContain('done already')
  expect(form.saved).toEqual(['Ada'])
})
