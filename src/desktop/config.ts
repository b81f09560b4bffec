import * as z from 'zod'
import type { CoreConfig } from '../core/config.ts'
import type { StopKeys } from '../core/stop.ts'
import { visionModelConfig } from './pixels/model/config.ts'
import { ocrConfig } from './pixels/ocr/index.ts'

export const desktopConfig = {
  typing: z
    .enum(['unicode', 'clipboard'])
    .default('unicode')
    .describe('How `type` enters text: as keystrokes, or by pasting each line.'),
  typeDelayMs: z.int().min(0).max(500).default(0).describe('A pause after each character, for apps that lose some.'),
  bindingDelayMs: z
    .int()
    .min(0)
    .max(10_000)
    .default(1500)
    .describe('How long a WPF app gets to take a value, since its binding may have a `Delay`.'),
  rememberTargets: z.boolean().default(true).describe('Keeps where targets were found in pixels, in the data folder.'),
  ...ocrConfig,
  ...visionModelConfig,
}

export type DesktopConfig = z.output<z.ZodObject<typeof desktopConfig>> & CoreConfig & StopKeys
