import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { actions } from '../../desktop/actions/index.ts'
import { toolParameters } from '../../desktop/tool.ts'
import type { Compiler } from '../../helper/build/compiler.ts'
import { inboxCompiler } from '../../helper/build/inbox-compiler.ts'
import type { Ask } from '../../helper/methods.ts'
import type { Runtime } from '../../helper/runtime.ts'
import { requireCommands, roslynCompiler, windowsDotnet } from '../../helper/runtimes/wine/tools.ts'
import type { Wsl } from '../../helper/runtimes/wsl/host.ts'
import { findWindowsSide } from '../../helper/runtimes/wsl/windows-side.ts'
import type { Config } from '../../index.ts'
import { type Check, ensure, Skip } from './check.ts'

/** What the checks examine. */
export interface Patient {
  readonly config: Config
  readonly dataDir: string
  readonly runtime: Runtime
  readonly ask: Ask
  /** The WSL through which the runtime reaches Windows. */
  readonly wsl?: Wsl | undefined
}

/** Above the compiler's own limit, whose message says more. */
export const BUILD_DEADLINE_MS = 400_000

export async function findCompiler(wsl: Wsl | undefined): Promise<Compiler> {
  if (wsl) return (await findWindowsSide(wsl)).compiler()
  return process.platform === 'win32' ? inboxCompiler(process.env) : roslynCompiler()
}

/** Whether a helper can be had at all. */
export function installationChecks({ config, dataDir, runtime, ask, wsl }: Patient): Check[] {
  const compiles = runtime.kind === 'wine' || config.helperPath === undefined
  const wine: Check = {
    name: 'Wine',
    run() {
      requireCommands('wine')
      windowsDotnet()
    },
  }
  const onLinux = process.platform === 'linux'
  const underWine = onLinux && !wsl
  const interop: Check[] = wsl ? [{ name: 'WSL', run: async () => (await findWindowsSide(wsl)).windowsFolder }] : []
  const needsInterop = interop.map(({ name }) => name)
  return [
    { name: 'schema', remedy: 'install dsh-computer again', run: () => checkSchema(toolParameters) },
    {
      name: 'data folder',
      remedy: `make ${dataDir} writable, free some space on its disk, or set DSH_HOME to another folder`,
      run: () => tryWriting(dataDir),
    },
    ...interop,
    {
      name: 'compiler',
      needs: needsInterop,
      async run() {
        if (!compiles) throw new Skip('helperPath is set')
        // Elsewhere the build says that the platform is the trouble.
        if (!onLinux && process.platform !== 'win32') throw new Skip(`none is known for ${process.platform}`)
        return (await findCompiler(wsl)).file
      },
    },
    ...(underWine ? [wine] : []),
    {
      name: 'build',
      needs: underWine ? ['compiler', 'Wine'] : needsInterop,
      deadlineMs: BUILD_DEADLINE_MS,
      async run() {
        const helper = await runtime.start('helper')
        helper.kill()
        await helper.exited
        return config.helperPath && `helperPath: ${config.helperPath}`
      },
    },
    {
      name: 'helper',
      needs: ['build'],
      remedy: config.helperPath
        ? 'build the helper of helperPath again from this version, and have your antivirus software allow it'
        : 'look at Protection history in Windows Security, or set helperPath to a helper that you built and signed',
      run: () => ask('windows', {}),
    },
  ]
}

async function tryWriting(dataDir: string): Promise<string> {
  await mkdir(dataDir, { recursive: true })
  const folder = await mkdtemp(join(dataDir, 'doctor-'))
  try {
    // About the size of a build.
    await writeFile(join(folder, 'probe'), Buffer.alloc(2 ** 20))
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
  return dataDir
}

interface SchemaNode {
  readonly type?: unknown
  readonly enum?: readonly unknown[]
  readonly items?: SchemaNode
  readonly properties?: Readonly<Record<string, SchemaNode>>
  readonly additionalProperties?: unknown
}

/** The rules that keep every provider from rejecting the tool. */
export function checkSchema(schema: SchemaNode): string {
  checkNode(schema, 'call')
  const missing = actions.find(({ name }) => !schema.properties?.action?.enum?.includes(name))
  ensure(!missing, `it lacks the action ${missing?.name}`)
  return `${actions.length} actions`
}

function checkNode(node: SchemaNode, path: string): void {
  ensure(typeof node.type === 'string', `${path} has no single type`)
  ensure(!['oneOf', 'anyOf', 'allOf', '$ref'].some((key) => key in node), `${path} has a union or reference`)
  if (node.type === 'object')
    ensure(typeof node.additionalProperties === 'boolean', `${path} does not state additionalProperties`)
  if (node.type === 'array') checkNode(node.items ?? {}, `${path}[]`)
  for (const [name, child] of Object.entries(node.properties ?? {})) checkNode(child, `${path}.${name}`)
}
