import { existsSync } from 'node:fs'
import { cp, mkdir, readdir, rename, rm, symlink, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { toolchain } from '../../../../wine/toolchain.mjs'
import { loadExeca } from '../../load-execa.ts'
import { installSystem } from './drive.ts'
import { DLL_OVERRIDES, wineEnvironment } from './environment.ts'
import { startSupervisor } from './supervisor.ts'

const CREATE_TIMEOUT_MS = 300_000

/** Fills `prefix` from a template, since a new one takes ten seconds. `keptDrive` is a folder that outlasts it, to be its C:. */
export async function createPrefix(prefix: string, keptDrive?: string): Promise<void> {
  const template = await prefixTemplate()
  const [templateDrive, drive] = [join(template, 'drive_c'), join(prefix, 'drive_c')]
  await cp(template, prefix, { recursive: true, verbatimSymlinks: true, filter: (source) => source !== templateDrive })
  await installSystem(templateDrive, keptDrive ?? drive)
  if (keptDrive) await symlink(keptDrive, drive)
}

async function prefixTemplate(): Promise<string> {
  const { prefixTemplates } = toolchain()
  const execa = await loadExeca()
  const { stdout: version } = await execa('wine', ['--version'], { env: { WINEDEBUG: '-all' } })
  const template = join(prefixTemplates, version.replace(/[^\w.]+/g, '-').replace(/-$/, ''))
  if (existsSync(template)) return template

  await mkdir(prefixTemplates, { recursive: true })
  const desktop = await startSupervisor(prefixTemplates, { width: 640, height: 480 })
  try {
    // Without mscoree, Wine does not stop to offer a download of Mono.
    const env = { ...wineEnvironment(desktop), WINEDLLOVERRIDES: `${DLL_OVERRIDES};mscoree=` }
    const options = { env, extendEnv: false, cwd: '/', stdio: 'ignore', timeout: CREATE_TIMEOUT_MS } as const
    await execa('wine', ['wineboot', '--init'], options)
    // The registry is written when the server ends.
    await execa('wineserver', ['--wait'], options)
    await rename(await extractTemplate(desktop.prefix), template).catch((error) => {
      const anotherProcessWasFirst = existsSync(template)
      if (!anotherProcessWasFirst) throw error
    })
    return template
  } finally {
    await desktop.stop()
  }
}

/** Moves the prefix's content to a new folder. What is left tells the supervisor where the server's socket was. */
async function extractTemplate(prefix: string): Promise<string> {
  const template = `${prefix}-template`
  await mkdir(template)
  for (const name of await readdir(prefix)) {
    if (name !== 'wineserver') await rename(join(prefix, name), join(template, name))
  }
  // An update of a copy would write through its links into the template.
  await writeFile(join(template, '.update-timestamp'), 'disable\n')
  await replaceLinksWithFolders(join(template, 'drive_c', 'users'))
  return template
}

/** Wine links Documents, Desktop and the like into the home folder. */
async function replaceLinksWithFolders(folder: string): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name)
    if (entry.isDirectory()) await replaceLinksWithFolders(path)
    if (entry.isSymbolicLink()) {
      await rm(path)
      await mkdir(path)
    }
  }
}
