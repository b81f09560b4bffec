// One question to an OpenAI-compatible chat endpoint.

import * as z from 'zod'
import type { CredentialStore } from '../../../core/api.ts'
import { quote } from '../../../view/quote.ts'
import type { EndpointConfig } from './config.ts'

const MAX_BODY_BYTES = 1_000_000
/** Local servers take placeholders such as "x", and blanking those would garble the reply. */
const SHORTEST_SECRET = 8

const contentSchema = z.union([z.string(), z.array(z.object({ type: z.string(), text: z.string().optional() }))])
const completionSchema = z.object({
  choices: z.array(
    z.object({
      message: z.object({ content: contentSchema.nullish(), refusal: z.string().nullish() }),
      finish_reason: z.unknown().optional(),
    }),
  ),
})
const errorSchema = z.object({ error: z.union([z.string(), z.object({ message: z.string() })]) })

/** Neither what it returns nor what it throws holds the key. */
export async function askEndpoint(
  { baseUrl, model, apiKeyEnv }: EndpointConfig,
  prompt: string,
  pngBase64: string,
  signal: AbortSignal,
  credentials: CredentialStore | undefined,
): Promise<string> {
  const key = apiKeyEnv === undefined ? '' : await readKey(apiKeyEnv, credentials)
  const withoutKey = (text: string): string => (key.length < SHORTEST_SECRET ? text : text.replaceAll(key, '***'))
  const content = [
    { type: 'image_url', image_url: { url: `data:image/png;base64,${pngBase64}` } },
    { type: 'text', text: prompt },
  ]
  const response = await fetch(completionsUrl(baseUrl), {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
    // No temperature or token limit: some models reject each spelling of those.
    body: JSON.stringify({ model, stream: false, messages: [{ role: 'user', content }] }),
    // The picture goes only where the user said.
    redirect: 'manual',
    signal,
  }).catch((error) => {
    throw new Error(`could not be reached (${error?.cause?.code ?? 'network error'})`)
  })
  const body = await readJson(response)

  // These answers tend to repeat a part of the key.
  if (response.status === 401 || response.status === 403) throw new Error(`HTTP ${response.status}, check apiKeyEnv`)
  const error = errorSchema.safeParse(body).data?.error
  if (!response.ok || error !== undefined) {
    const detail = typeof error === 'object' ? error.message : error
    throw new Error(`HTTP ${response.status}${detail ? ` ${quote(withoutKey(detail), 120)}` : ''}`)
  }
  const { message, finish_reason } = completionSchema.safeParse(body).data?.choices[0] ?? {}
  if (message === undefined) throw new Error('sent no chat completion, check baseUrl')
  // What was cut off may have taken back what came before.
  if (finish_reason === 'length') throw new Error('ran out of tokens before it had answered')
  const reply = message.content ?? message.refusal ?? ''
  return withoutKey(
    typeof reply === 'string' ? reply : reply.map(({ type, text }) => (type === 'text' && text) || '').join(''),
  )
}

async function readKey(variable: string, credentials: CredentialStore | undefined): Promise<string> {
  const stored = await credentials?.(variable).catch(() => {
    throw new Error("the host's credentials could not be read")
  })
  const key = (stored || process.env[variable])?.trim()
  // The name is left out, since users paste the key itself there.
  if (!key) throw new Error('the variable that apiKeyEnv names is not set')
  if (!/^[!-~]+$/.test(key)) throw new Error('the variable that apiKeyEnv names holds characters that no key has')
  return key
}

function completionsUrl(baseUrl: string): URL {
  const url = new URL(baseUrl)
  url.pathname = `${url.pathname.replace(/\/+$/, '').replace(/\/chat\/completions$/, '')}/chat/completions`
  return url
}

async function readJson(response: Response): Promise<unknown> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of response.body ?? []) {
    size += chunk.length
    if (size > MAX_BODY_BYTES) throw new Error('sent too long a reply')
    chunks.push(chunk)
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString('utf8'))
  } catch {
    return undefined
  }
}
