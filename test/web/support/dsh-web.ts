import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { DshHome } from '../../dsh/support/dsh-home.ts'
import { installHost } from '../../dsh/support/host-install.ts'
import { createPackageSources } from '../../dsh/support/package-sources.ts'
import { type Script, type ScriptedModel, startScriptedModel } from '../../dsh/support/scripted-model.ts'
import { AMPLE_TIMEOUT_MS } from '../../support/computer.ts'
import { runtimeOptions } from '../../support/runtime.ts'

export interface DshWeb {
  readonly url: string
  /** The user's home folder. */
  readonly folder: string
  readonly model: ScriptedModel
  /** Tests add their tasks to it. */
  readonly script: Script
  /** Calls DSH's RPC as its page does, and gives the envelope's result. */
  rpc(path: string, payload: unknown): Promise<{ ok: boolean; value?: unknown; error?: { message: string } }>
  stop(): Promise<void>
}

/** The real `dsh web` on loopback, with the packed plugin, a workspace and a scripted model. */
export async function startDshWeb(config: object = {}): Promise<DshWeb> {
  const folder = await mkdtemp(join(tmpdir(), 'dsh-web-test-'))
  const { tarball } = await createPackageSources(folder)
  const home = await DshHome.withPlugin(await installHost(), join(folder, 'home'), tarball, 'web')
  await home.shareBuilds()
  const script: Script = {}
  const model = await startScriptedModel(script)
  await home.configure({
    config: { wineDesktop: runtimeOptions().wineDesktop, timeoutMs: AMPLE_TIMEOUT_MS, allowApps: ['*'], ...config },
  })
  const dsh = home.serve(model.url)
  const url = await printedUrl(dsh)

  const rpc: DshWeb['rpc'] = async (path, payload) => {
    const body = JSON.stringify({ type: 'client-request', rpcId: 'test', method: path.split('/').at(-1), payload })
    const response = await fetch(url + path, { method: 'POST', headers: { 'content-type': 'application/json' }, body })
    return (await response.json()).result
  }
  await rpc('/api/workspace.create', { path: join(home.folder, 'workspace') })
  return {
    url,
    folder: home.folder,
    model,
    script,
    rpc,
    async stop() {
      dsh.kill()
      await dsh
      await model.close()
      await rm(folder, { recursive: true, force: true, maxRetries: 5 })
    },
  }
}

async function printedUrl(dsh: ReturnType<DshHome['serve']>): Promise<string> {
  for await (const line of createInterface({ input: dsh.stdout })) {
    const url = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0]
    if (url) return url
  }
  throw new Error(`dsh web ended: ${(await dsh).stderr}`)
}
