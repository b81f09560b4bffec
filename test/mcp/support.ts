import { join } from 'node:path'
import { packageRoot } from '../../src/helper/build/package-root.ts'
import { fileWith, patientConfig } from '../cli/command.ts'
import { dshHome } from '../support/folders.ts'

export function serverEnvironment(): Record<string, string> {
  return { ...(process.env as Record<string, string>), DSH_HOME: dshHome }
}

/** Starts the built command line as a server on this worker's desktop. */
export async function serverCommand(config: object = {}, ...flags: string[]) {
  const file = await fileWith(JSON.stringify({ ...patientConfig(), ...config }))
  const args = [join(packageRoot(), 'dist', 'cli.js'), 'mcp', '--config', file, ...flags]
  return { command: process.execPath, args, env: serverEnvironment() }
}
