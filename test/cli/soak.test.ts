import { join } from 'node:path'
import { execa } from 'execa'
import { expect, test } from 'vitest'
import { judgeGrowth } from '../../bench/soak/growth.ts'
import { packageRoot } from '../../src/helper/build/package-root.ts'
import { dshHome } from '../support/folders.ts'
import { fileWith, patientConfig } from './command.ts'

const judge = (before: number, after: number) =>
  judgeGrowth([{ name: 'handles', unit: 'count', value: before }], [{ name: 'handles', unit: 'count', value: after }])

test('growth fails from 10%, and a figure that is not kept is not given as 0%', () => {
  expect([judge(100, 109).ok, judge(100, 110).ok, judge(0, 5).ok]).toEqual([true, false, false])
  expect(judge(0, 0).lines).toEqual([expect.stringMatching(/^handles +not available[^%]*$/)])
})

/** So few calls may still be warming up, which must not decide the verdict. */
const GENEROUS = ['--limit', '1000']

async function soak(args: string[], config: object = {}, env: Record<string, string> = {}) {
  const file = await fileWith(JSON.stringify({ ...patientConfig(), ...config }))
  const script = join(packageRoot(), 'bench', 'launch.mjs')
  return execa(process.execPath, [script, 'soak', '--calls', '400', '--config', file, ...args], {
    env: { DSH_HOME: dshHome, ...env },
    reject: false,
  })
}

test('a short soak gets the expected answers, measures both processes and passes', async () => {
  const { stdout, exitCode } = await soak(GENEROUS)

  expect(stdout).toContain('unexpected answers: 0')
  for (const name of ['Node resident', 'helper private', 'helper handles'])
    expect(stdout).toMatch(new RegExp(`^${name} +[1-9].*%  pass$`, 'm'))
  expect(exitCode, stdout).toBe(0)
})

test('a leak fails the soak', async () => {
  const leak = new URL('leak.mjs', import.meta.url)
  const { stdout, exitCode } = await soak([], {}, { NODE_OPTIONS: `--import=${leak}` })

  expect(stdout).toContain('unexpected answers: 0')
  expect(stdout).toMatch(/^Node heap and buffers .*% {2}FAIL$/m)
  expect(exitCode).toBe(1)
})

test('an unexpected answer fails the soak, although nothing grows', async () => {
  const { stdout, exitCode } = await soak(GENEROUS, { readOnly: true })

  expect(stdout).toMatch(/unexpected answers: [1-9]/)
  expect(stdout).not.toMatch(/% {2}FAIL$/m)
  expect(exitCode).toBe(1)
})
