import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { conversationsBy, createTool } from '../../src/hosts/dsh/tool.ts'
import { configSchema, toolsFor } from '../../src/index.ts'
import { scriptedComputer } from '../unit/support/scripted-desktop.ts'
import { node } from '../unit/support/trees.ts'
import { agentOn, createHost } from './support/in-process.ts'

const OBSERVE = { action: 'observe', app: 'Orders' }
const CLICK = { action: 'click', app: 'Orders', target: 'Save' }

const fail = () => {
  throw new Error('out of order')
}

beforeEach(() => void vi.spyOn(console, 'warn').mockImplementation(() => {}))
afterEach(() => vi.mocked(console.warn).mockRestore())

/** The real core over a scripted window, with stand-ins for the two services. `null` leaves a service out. */
async function load({ approval = {}, sandbox = {} }: { approval?: object | null; sandbox?: object | null } = {}) {
  const host = await createHost({ optionalServices: false })
  const agent = agentOn('text-only')
  const modes = { session: 'workspace-write', profile: 'workspace-write' }
  const request = vi.fn(async (_request) => 'allowed-once')
  const resolve = ({ session }) => ({ mode: session === agent.session ? modes.session : modes.profile })
  if (approval) host.ctx.provide('approval', { config: { policy: 'ask' }, overrideOf() {}, request, ...approval })
  if (sandbox) host.ctx.provide('sandboxPolicy', { resolve, ...sandbox })

  const save = (name: string) => [
    node('button', name, { can: ['invoke'], bounds: { x: 10, y: 40, width: 80, height: 24 } }),
  ]
  const computer = scriptedComputer({
    title: 'Orders',
    tops: save('Save'),
    next: [...save('Save'), node('text', 'Saved')],
  })
  host.ctx.effect(() => () => computer.dispose())
  const [tool] = toolsFor(configSchema.parse({ toolName: 'desktop' }))
  host.ctx.tools.register(
    createTool(
      host.ctx,
      tool,
      conversationsBy(() => computer.conversation()),
    ),
  )
  const outcome = async (args: object, options: object = {}) => {
    const { error } = await host.call(args, { name: 'desktop', agent, ...options })
    return error?.message.split(':')[0] ?? 'ok'
  }
  return { agent, modes, request, outcome }
}

test('the question goes to DSH with the agent, the tool and the call, once for an app', async () => {
  const { agent, request, outcome } = await load()

  expect([await outcome(OBSERVE), await outcome(CLICK)]).toEqual(['ok', 'ok'])
  expect(request.mock.calls).toMatchObject([
    [{ agent, toolName: 'desktop', callId: 'call', reason: expect.stringContaining('"Orders"') }],
  ])
})

test.for([
  ['rejected', 'APP_DENIED', 'APP_DENIED'],
  ['unavailable', 'APPROVAL_REQUIRED', 'ok'],
  ['cancelled', 'APPROVAL_REQUIRED', 'ok'],
  ['something new', 'APPROVAL_REQUIRED', 'ok'],
])('the answer "%s" gives %s, and the next call %s', async ([answer, first, second]) => {
  const { request, outcome } = await load()
  request.mockResolvedValueOnce(answer)

  expect([await outcome(OBSERVE), await outcome(OBSERVE)]).toEqual([first, second])
})

test.for([
  ["the session's policy is never", { approval: { overrideOf: () => 'never' } }],
  ["the profile's policy is never", { approval: { config: { policy: 'never' } } }],
  ['there is no approval service', { approval: null }],
  ['there is neither service', { approval: null, sandbox: null }],
  ['the policy cannot be read', { approval: { overrideOf: fail } }],
  ['the request fails', { approval: { request: async () => fail() } }],
  ['the mode cannot be read', { sandbox: { resolve: fail } }],
] as const)('nobody can be asked when %s', async ([, services]) => {
  const { request, outcome } = await load(services)

  expect(await outcome(OBSERVE)).toBe('APPROVAL_REQUIRED')
  expect(request).not.toHaveBeenCalled()
})

test.for([
  ["the session's policy overrides never", { approval: { config: { policy: 'never' }, overrideOf: () => 'ask' } }],
  ['there is no sandbox service', { sandbox: null }],
] as const)('the user is asked when %s', async ([, services]) => {
  const { request, outcome } = await load(services)

  expect(await outcome(CLICK)).toBe('ok')
  expect(request).toHaveBeenCalledOnce()
})

test("a call with no agent is never approved, and obeys the profile's read-only mode", async () => {
  const { modes, outcome } = await load()
  const outcomes = []
  for (modes.profile of ['workspace-write', 'danger-full-access', 'read-only'])
    outcomes.push(await outcome(CLICK, { agent: undefined }))

  expect(outcomes).toEqual(['APPROVAL_REQUIRED', 'APPROVAL_REQUIRED', 'APP_DENIED'])
})

test('the mode is read at each call, and full access leaves no approval behind', async () => {
  const overrideOf = vi.fn(() => 'never')
  const { modes, request, outcome } = await load({ approval: { overrideOf } })
  modes.session = 'danger-full-access'
  expect(await outcome(CLICK)).toBe('ok')
  expect(request).not.toHaveBeenCalled()

  overrideOf.mockReturnValue('ask')
  modes.session = 'read-only'
  expect([await outcome(CLICK), await outcome(OBSERVE)]).toEqual(['APP_DENIED', 'ok'])
  expect(request).toHaveBeenCalledOnce()
})

test('under auto-review, which is full access with the policy ask, the user is asked and can refuse', async () => {
  const { modes, request, outcome } = await load()
  modes.session = 'danger-full-access'
  request.mockResolvedValueOnce('rejected')

  expect(await outcome(CLICK)).toBe('APP_DENIED')
  expect(request).toHaveBeenCalledOnce()
})

test('when the mode cannot be read, even an approved app is not changed, and the user is warned', async () => {
  const resolve = vi.fn(fail).mockReturnValueOnce({ mode: 'workspace-write' })
  const { outcome } = await load({ sandbox: { resolve } })

  expect([await outcome(OBSERVE), await outcome(CLICK)]).toEqual(['ok', 'APP_DENIED'])
  expect(console.warn).toHaveBeenCalledWith(expect.stringContaining('out of order'))
})

test('cancelling the call withdraws its question', async () => {
  const { request, outcome } = await load()
  const cancel = new AbortController()
  request.mockImplementation(async ({ signal }) => {
    cancel.abort()
    return signal.aborted ? 'cancelled' : 'allowed-once'
  })

  expect(await outcome(CLICK, { signal: cancel.signal })).toBe('STOPPED')
  expect(request).toHaveResolvedWith('cancelled')
})
