import * as z from 'zod'
import { readTextFile } from '../../core/text-file.ts'
import { type Config, configSchema } from '../../index.ts'

export class UsageError extends Error {}

export async function readConfig(file: string | undefined): Promise<Config> {
  try {
    return configSchema.parse(file === undefined ? {} : JSON.parse(await readTextFile(file)))
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message
    throw new UsageError(`The config file ${file} cannot be used: ${cause}`)
  }
}
