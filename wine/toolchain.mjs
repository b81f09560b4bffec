// Where the Linux toolchain lives. Plain JavaScript, because the set-up script reads it before any package is installed.
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

/** The .NET Framework 4.8 reference assemblies, from Debian's mono-devel. */
export const frameworkReferences = '/usr/lib/mono/4.8-api'

/** From Debian's fonts-wine. */
export const wineFonts = '/usr/share/wine/fonts'

/** Later versions hang under Wine 8 at a thread's second caught exception. */
export const windowsDotnetVersion = '3.1.32'

export function toolchain() {
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), '.cache')
  const root = resolve(process.env.DSH_COMPUTER_TOOLCHAIN || join(cache, 'dsh-computer'))
  return {
    root,
    dotnet: join(root, 'dotnet-sdk', 'lib', 'dotnet', 'dotnet'),
    windowsDotnet: join(root, 'dotnet-windows', 'dotnet', 'dotnet.exe'),
    node22: join(root, 'node22', 'bin', 'node'),
    wish: join(root, 'tk-windows', 'Library', 'bin', 'wish86t.exe'),
    javaw: join(root, 'java-windows', 'Library', 'lib', 'jvm', 'bin', 'javaw.exe'),
    actionlint: join(root, 'actionlint', 'bin', 'actionlint'),
    prefixTemplates: join(root, 'prefix-templates'),
  }
}
