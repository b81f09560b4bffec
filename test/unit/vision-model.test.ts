import { once } from 'node:events'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import fc from 'fast-check'
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import { z } from 'zod'
import type { HostModel } from '../../src/core/api.ts'
import { visionModelConfig } from '../../src/desktop/pixels/model/config.ts'
import { locateWithModel } from '../../src/desktop/pixels/model/locate.ts'
import { listObjects } from '../../src/desktop/pixels/model/objects.ts'
import { HelperError } from '../../src/helper/helper-error.ts'
import type { Ask } from '../../src/helper/methods.ts'
import type { EncodeRequest } from '../../src/helper/pixel-protocol.ts'
import type { Box } from '../../src/helper/protocol.ts'
import { centre, contains } from '../../src/view/geometry.ts'

const SMALL = { x: -100, y: 50, width: 400, height: 200 }
const FINDS = ['{"x":500,"y":500}', '{"hit":true}']
const FOUND = { x: 88, y: 138, width: 24, height: 24 }

/** The stand-in helper's "picture" is the request for it, so a stand-in model can tell what it was shown. */
function requestTo(hostModel: HostModel, names: string[], bounds: Box = SMALL) {
  const ask = (async (_method: string, args: EncodeRequest) => ({
    base64: Buffer.from(JSON.stringify(args)).toString('base64'),
    bounds: args.region ?? bounds,
  })) as unknown as Ask
  const frame = { frame: 1, bounds, method: 'screen', raised: false, live: true, blank: false, hash: '' }
  const models = names.map((model) => ({ provider: 'test', model }))
  return { ask, frame, models, hostModel, signal: new AbortController().signal }
}

/** Each model gives its replies in turn, and then hangs. */
function scripted(replies: Record<string, (string | Error)[]>, bounds?: Box) {
  const left = structuredClone(replies)
  const hostModel = vi.fn<HostModel>(async ({ model }) => {
    const reply = left[model].shift() ?? (await new Promise<never>(() => {}))
    if (typeof reply !== 'string') throw reply
    return reply
  })
  return { ...requestTo(hostModel, Object.keys(replies), bounds), hostModel }
}

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllEnvs()
})

describe('locating', () => {
  it('reaches any pixel of any frame with a truthful model, and returns the point that was confirmed', async () => {
    const side = fc.integer({ min: 1, max: 8000 })
    const share = fc.double({ min: 0, max: 1, noNaN: true })
    const property = fc.asyncProperty(side, side, share, share, async (width, height, across, down) => {
      const wanted = { x: -300 + Math.round(across * (width - 1)), y: 7 + Math.round(down * (height - 1)) }
      const pictures: EncodeRequest[] = []
      const truthful: HostModel = async ({ picture }) => {
        const shown = JSON.parse(Buffer.from(picture.data).toString())
        pictures.push(shown)
        const { marks, crosshair, region } = shown
        if (marks) return JSON.stringify({ cell: marks.find(({ bounds }) => contains(bounds, wanted)).label })
        if (crosshair) return JSON.stringify({ hit: contains(region, crosshair) })
        const x = Math.round(((wanted.x + 0.5 - region.x) / region.width) * 1000)
        return JSON.stringify({ x, y: Math.round(((wanted.y + 0.5 - region.y) / region.height) * 1000) })
      }
      const { bounds } = await locateWithModel(requestTo(truthful, ['a'], { x: -300, y: 7, width, height }), 'dot')
      expect([bounds && centre(bounds), pictures.at(-1)?.crosshair]).toEqual([wanted, wanted])
      expect(pictures.length).toBeLessThanOrEqual(5)
      expect(pictures.every(({ maxPixels }) => maxPixels === 640_000)).toBe(true)
    })
    await fc.assert(property, { seed: 1 })
  })

  it("enlarges more than the chosen cell, for a target on the cell's edge", async () => {
    const request = scripted({ a: ['B2', ...FINDS] }, { x: 0, y: 0, width: 1200, height: 800 })
    await locateWithModel(request, 'dot')
    const crop = JSON.parse(Buffer.from(request.hostModel.mock.calls[1][0].picture.data).toString())
    expect(crop).toMatchObject({ region: { x: 100, y: 100, width: 400, height: 400 }, scale: 2 })
  })

  it('tries the models in order, says why each failed, and stops at the first that succeeds', async () => {
    const request = scripted({
      down: [new Error('over\nquota')],
      shy: ['I cannot help.'],
      blind: ['{"x":null,"y":null}'],
      unsure: ['{"x":100,"y":100}', '{"hit":false}'],
      good: FINDS,
      spare: FINDS,
    })
    expect(await locateWithModel(request, 'dot')).toEqual({
      bounds: FOUND,
      problems: [
        'down: over\\nquota',
        'shy: gave no usable answer: "I cannot help."',
        'blind: did not see the target on a close look',
        'unsure: did not confirm the point that it chose',
      ],
    })
    expect(request.hostModel.mock.lastCall?.[0].model).toBe('good')
  })

  it('rejects a cell that the grid lacks', async () => {
    const request = scripted({ a: ['Z9'] }, { x: 0, y: 0, width: 1200, height: 800 })
    expect(await locateWithModel(request, 'dot')).toEqual({ problems: ['a: gave no usable answer: "Z9"'] })
  })

  it('gives up on a model at its deadline, even one that ignores the signal', async () => {
    vi.useFakeTimers()
    const request = scripted({ slow: [FINDS[0]], good: FINDS })
    const answer = locateWithModel(request, 'dot')
    await vi.advanceTimersByTimeAsync(60_000)
    expect(await answer).toEqual({ bounds: FOUND, problems: ['slow: did not finish in 60000 ms'] })
    expect([request.hostModel.mock.calls[1][0].signal.aborted, vi.getTimerCount()]).toEqual([true, 0])
  })

  it('ends on an abort, and asks no other model', async () => {
    const controller = new AbortController()
    const request = { ...scripted({ slow: [], good: FINDS }), signal: controller.signal }
    const answer = locateWithModel(request, 'dot')
    await expect.poll(() => request.hostModel.mock.calls.length).toBe(1)
    controller.abort(new Error('stopped'))
    await expect(answer).rejects.toThrow('stopped')
    expect(request.hostModel.mock.calls.map(([{ signal }]) => signal.aborted)).toEqual([true])
  })

  it("does not blame a model for the helper's failure", async () => {
    const ask = () => Promise.reject(new HelperError('STALE_STATE', 'gone'))
    await expect(locateWithModel({ ...scripted({ a: FINDS }), ask }, 'dot')).rejects.toMatchObject({
      code: 'STALE_STATE',
    })
  })

  it('asks nothing about a blank frame, or without a host', async () => {
    const request = scripted({ a: FINDS })
    const blank = await locateWithModel({ ...request, frame: { ...request.frame, blank: true } }, 'dot')
    expect(blank).toEqual({ problems: ['the picture is all one colour'] })
    const hostless = await locateWithModel({ ...request, hostModel: undefined }, 'dot')
    expect(hostless).toEqual({ problems: [expect.stringContaining('only inside DSH')] })
    expect(request.hostModel).not.toHaveBeenCalled()
  })
})

it('lists objects in screen pixels, once each, and counts what it cut', async () => {
  const row = (index: number) => ({ name: `o${index}`, left: index * 10, top: 250, right: 1000, bottom: 500 })
  const objects = [row(0), ...Array.from({ length: 60 }, (_, index) => row(index))]
  const listed = await listObjects(scripted({ mute: [''], good: [JSON.stringify({ objects })] }))
  expect(listed.objects).toHaveLength(50)
  expect(listed.objects[0]).toEqual({ name: 'o0', bounds: { x: -100, y: 100, width: 400, height: 50 } })
  expect(listed.problems).toEqual(['mute: gave an empty answer', 'only the first 50 of 60 objects are listed'])
})

describe('an endpoint', () => {
  const KEY = 'sk-test-0123456789'
  const completion = (content: unknown) => JSON.stringify({ choices: [{ message: { content } }] })

  async function locateAt(listener: RequestListener, { key = KEY, timeoutMs = 60_000, stored = '' } = {}) {
    const server = createServer(listener).listen(0, '127.0.0.1')
    onTestFinished(() => server.close().closeAllConnections())
    await once(server, 'listening')
    vi.stubEnv('TEST_VISION_KEY', key)
    const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1/`
    const models = [{ baseUrl, model: 'm', apiKeyEnv: 'TEST_VISION_KEY', timeoutMs }]
    return locateWithModel(
      { ...scripted({}), models, credentials: async (name) => ({ TEST_VISION_KEY: stored })[name] },
      'dot',
    )
  }

  it('gets the key, and may answer in parts', async () => {
    const seen: string[] = []
    const answer = await locateAt(({ url, headers }, response) => {
      response.end(completion([{ type: 'text', text: FINDS[seen.length] }]))
      seen.push(`${url} ${headers.authorization}`)
    })
    expect(answer.bounds).toEqual(FOUND)
    expect(seen).toEqual(Array(2).fill(`/v1/chat/completions Bearer ${KEY}`))
  })

  it("gets the host's key in place of the environment's", async () => {
    const seen: unknown[] = []
    await locateAt(({ headers }, response) => response.end(`${seen.push(headers.authorization)}`), {
      stored: 'sk-stored',
    })
    expect(seen).toEqual(['Bearer sk-stored'])
  })

  it.for([
    [
      'a reply that was cut off',
      200,
      JSON.stringify({ choices: [{ message: { content: FINDS[0] }, finish_reason: 'length' }] }),
      'ran out of tokens before it had answered',
    ],
    ['a refused key', 401, `{"error":{"message":"bad key ${KEY.slice(0, 12)}"}}`, 'HTTP 401, check apiKeyEnv'],
    ['an error that repeats the key', 429, `{"error":{"message":"${KEY} is spent"}}`, 'HTTP 429 "*** is spent"'],
    ['a reply that repeats the key', 200, completion(KEY), 'gave no usable answer: "***"'],
    ['a redirect', 307, '', 'HTTP 307'],
    ['a web page', 200, '<html>', 'sent no chat completion, check baseUrl'],
    ['a flood', 200, 'x'.repeat(1_100_000), 'sent too long a reply'],
  ] as const)('reports %s', async ([, status, body, problem]) => {
    const answer = await locateAt((_, response) => response.writeHead(status, { location: '/other' }).end(body))
    expect(answer).toEqual({ problems: [`m: ${problem}`] })
  })

  it('is left at the deadline in mid-reply', async () => {
    const answer = await locateAt((_, response) => response.write('{'), { timeoutMs: 200 })
    expect(answer).toEqual({ problems: ['m: did not finish in 200 ms'] })
  })

  it.for(['', `${KEY}\nmore`])('is not asked with the key %j', async (key) => {
    const listener = vi.fn()
    const { problems } = await locateAt(listener, { key })
    expect(problems).toEqual([expect.stringMatching(/^m: the variable that apiKeyEnv names [a-z ]+$/)])
    expect(listener).not.toHaveBeenCalled()
  })
})

describe('config', () => {
  const schema = z.object(visionModelConfig)
  const baseUrl = 'http://127.0.0.1:8000/v1'

  it('is off by default, and takes both kinds', () => {
    const visionModels = [
      { provider: 'p', model: 'm' },
      { baseUrl, model: 'm', apiKeyEnv: 'KEY' },
    ]
    expect([schema.parse({}), schema.parse({ visionModels })]).toEqual([{ visionModels: [] }, { visionModels }])
  })

  it.for([
    {},
    { provider: 'p', baseUrl },
    { baseUrl: 'localhost:8000' },
    { baseUrl: 'http://user:secret@127.0.0.1/v1' },
    { baseUrl, apiKeyEnv: 'sk-123' },
    { baseUrl, apiKey: 'sk-123' },
  ])('rejects %j', (entry) => {
    expect(schema.safeParse({ visionModels: [{ model: 'm', ...entry }] }).success).toBe(false)
  })
})
