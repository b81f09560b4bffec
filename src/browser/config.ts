import { isAbsolute } from 'node:path'
import * as z from 'zod'

const fullPath = z.string().refine(isAbsolute, 'must be a full path')

export const browserConfig = {
  browser: z
    .enum(['off', 'isolated', 'user', 'ask'])
    .default('off')
    .describe('Adds the browser tool: with an `isolated` profile, in the browser of the `user`, or `ask` them which.'),
  browserToolName: z
    .string()
    .regex(/^[a-zA-Z][\w-]{0,63}$/)
    .default('browser')
    .describe('Change it if another plugin has taken the name.'),
  browserPath: fullPath.optional().describe('The browser to start. Default: the first of Chrome, Edge and Chromium.'),
  browserHeadless: z
    .boolean()
    .optional()
    .describe('Starts the browser without a window. Default: only where there is no display.'),
  browserArgs: z
    .array(z.string().startsWith('--'))
    .default([])
    .describe('More switches for a browser that the tool starts.'),
  browserProfile: fullPath.optional().describe('For `user`: a user data folder to join, or to start the browser on.'),
  browserAddress: z
    .url({ protocol: /^(http|ws)s?$/ })
    .optional()
    .describe('For `user`: a debugging address, such as `http://127.0.0.1:9222`. It overrides `browserProfile`.'),
  browserSchemes: z
    .array(z.string().regex(/^[a-z][a-z\d+.-]*$/, 'write a scheme in lower case, without its colon'))
    .default(['http', 'https'])
    .describe('The kinds of address that may be opened and read.'),
}

export type BrowserConfig = z.output<z.ZodObject<typeof browserConfig>>
export type Mode = 'isolated' | 'user'
