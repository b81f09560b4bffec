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
  rememberTargets: z.boolean().default(true).describe('Keeps where targets were found in pixels, in the data folder.'),
  ...ocrConfig,
  ...visionModelConfig,
}

export type DesktopConfig = z.output<z.ZodObject<typeof desktopConfig>> & CoreConfig & StopKeys
