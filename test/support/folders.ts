import { mkdir, symlink } from 'node:fs/promises'
import { join } from 'node:path'
import { packageRoot } from '../../src/helper/build/package-root.ts'

/** A DSH_HOME for the commands that tests run. It is kept between runs, so that only changed sources are compiled. */
export const dshHome = join(packageRoot(), 'node_modules', '.cache', 'dsh-home')

/** The data folder of that home, so that tests and commands share their builds. */
export const dataDir = join(dshHome, 'plugin-data', 'dsh-computer')

/** Lets another DSH_HOME use the helper that is built already. Different sources would still be compiled. */
export async function shareHelperBuilds(otherHome: string): Promise<void> {
  const [builds, otherDataDir] = [join(dataDir, 'helper'), join(otherHome, 'plugin-data', 'dsh-computer')]
  for (const folder of [builds, otherDataDir]) await mkdir(folder, { recursive: true })
  await symlink(builds, join(otherDataDir, 'helper'), 'junction')
}
