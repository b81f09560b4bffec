import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { root } from '../../scripts/lib/shell.mjs'
import { Gateway } from '../../src/core/gateway.ts'
import { Lease } from '../../src/core/lease.ts'
import { Permission } from '../../src/core/permission.ts'
import { Secrets } from '../../src/core/secrets.ts'
import { Stop } from '../../src/core/stop.ts'
import { HelperError } from '../../src/helper/helper-error.ts'
import { methodTable, ruleOf } from '../../src/helper/methods.ts'
import { configSchema } from '../../src/index.ts'

const NOTES = { id: 7, title: 'Notes "a"', kind: 'normal', owner: 0 }

/** A gateway over a stand-in for the helper, which records what reaches it. */
function open({ readOnly = false, background = false, stoppedBy = '', failure = undefined, holder = '' } = {}) {
  const reached = []
  const helper = {
    running: true,
    async request(method, args) {
      reached.push(method)
      if (method === 'conditions')
        return { stopped: stoppedBy === 'user', desktop: 'open', integrity: 0x2000, windowIntegrity: [] }
      if (method === 'takeDesktop') return { holder: holder || args.holder }
      if (method === 'windows') return { windows: [NOTES], foreground: 0 }
      if (failure) throw failure
      return {}
    },
  }
  const { signal } = new AbortController()
  const stop = new Stop({ resumeKey: 'ctrl+alt+shift+r' })
  if (stoppedBy === 'agent') stop.set({})
  const permission = new Permission(
    configSchema.parse({ readOnly }),
    { answers: new Map(), grants: new Set() },
    {},
    signal,
  )
  const link = { helper, signal, secrets: new Secrets({}, {}), permission, stop, lease: new Lease(helper) }
  return { gateway: new Gateway(link, { background }), reached }
}

const ARGS = {
  'grab inPlace': { mayRaise: false },
  'grab mayRaise': { mayRaise: true },
  'input point': { steps: [{ kind: 'move', x: 1, y: 1 }] },
  'input wheel': { steps: [{ kind: 'wheel', notches: 1 }] },
  'input press': { steps: [{ kind: 'buttonDown', button: 'left' }] },
}
const rows = Object.entries(methodTable).flatMap(([method, row]) =>
  Object.entries(row.variants ?? { '': row }).map(([variant, rule]) => ({
    name: `${method} ${variant}`.trim(),
    method,
    args: ARGS[`${method} ${variant}`] ?? { op: variant },
    rule,
  })),
)
const forTools = rows.filter(({ rule }) => !rule.onlyFor)

async function outcome(setting, { method, args }) {
  const { gateway, reached } = open(setting)
  const code = await gateway.ask(method, args).then(
    () => 'allowed',
    (error) => error.code,
  )
  expect(reached.includes(method), 'it reaches the helper only if allowed').toBe(code === 'allowed')
  return code
}

describe.each(forTools)('$name', (row) => {
  const { method, args, rule } = row
  const changes = rule.impact !== 'reads'

  test('is allowed or refused as its row says', async () => {
    expect(ruleOf(method, args)).toBe(rule)
    expect({
      plain: await outcome({}, row),
      readOnly: await outcome({ readOnly: true }, row),
      background: await outcome({ background: true }, row),
      agentStop: await outcome({ stoppedBy: 'agent' }, row),
      userStop: await outcome({ stoppedBy: 'user' }, row),
      leased: await outcome({ holder: 'another' }, row),
    }).toEqual({
      plain: 'allowed',
      readOnly: changes ? 'APP_DENIED' : 'allowed',
      background: rule.takes ? 'FOREGROUND_DENIED' : 'allowed',
      agentStop: changes ? 'STOPPED' : 'allowed',
      userStop: changes ? 'STOPPED' : 'allowed',
      leased: changes && rule.takes ? 'DESKTOP_BUSY' : 'allowed',
    })
  })

  test('counts as sent only if it may have run a command', async () => {
    const { gateway } = open()
    await gateway.ask(method, args)
    expect(gateway.dispatch).toBe(rule.impact === 'acts' ? 'possibly_sent' : 'not_sent')
    expect(gateway.adjusted).toBe(rule.impact === 'adjusts' && !rule.onlyAims)
  })
})

test('these methods, and no others, can change an app', () => {
  const changing = new Set(forTools.filter(({ rule }) => rule.impact !== 'reads').map(({ method }) => method))
  expect([...changing].sort().join(' ')).toBe(
    'control input launch paste pattern revealItem revealRow window writeClipboard',
  )
})

test.each(rows.filter(({ rule }) => rule.onlyFor))('no tool call can ask for $name', async (row) => {
  expect(await outcome({}, row)).toBe('INTERNAL')
})

test('the table has a row for each method of the helper, and for no other', () => {
  const folder = join(root, 'helper')
  const sources = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.cs'))
  const methods = sources.flatMap((file) =>
    [...readFileSync(join(folder, file), 'utf8').matchAll(/methods\.Add<.*?>\("(\w+)"/g)].map(([, name]) => name),
  )
  expect(methods.sort()).toEqual(Object.keys(methodTable).sort())
})

describe('a failure of the helper is read from its fields, whatever its words', () => {
  const failing = (...failure) =>
    open({ failure: new HelperError(...failure) })
      .gateway.ask('input', ARGS['input press'])
      .catch((error) => error)

  test('a window is named, and a cover can be moved away', async () => {
    const error = await failing('OBSCURED', 'in the way: {0}, not window 7', { windows: [7], cover: 7 })
    expect(error.message).toBe('in the way: window 7 "Notes \\"a\\"", not window 7')
    expect(error.details.next).toBe('call {"action":"window","op":"minimize","window_id":7}, then repeat')
  })

  test('the stop key is known by its field', async () => {
    const byKey = await failing('STOPPED', '', { stoppedBy: 'stopKey', possiblySent: true, progress: '3 of 9' })
    expect(byKey.message).toBe('the user pressed the stop key, after 3 of 9')
    expect(byKey.details).toMatchObject({ dispatch: 'possibly_sent', next: expect.stringContaining('only they') })
    expect((await failing('STOPPED', 'the user pressed the stop key')).details.next).toBeUndefined()
  })
})
