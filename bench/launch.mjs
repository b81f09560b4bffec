// Usage: node bench/launch.mjs soak|speed|trees [ARGUMENTS]
import { join } from 'node:path'
import { installLinuxParts } from '../scripts/lib/linux-install.mjs'
import { compilerParts, desktopParts, tkParts } from '../scripts/lib/linux-parts.mjs'
import { installNpmPackages } from '../scripts/lib/npm-packages.mjs'
import { main, root, run } from '../scripts/lib/shell.mjs'

const [name = '', ...args] = process.argv.slice(2)

await main(async () => {
  // Recorded trees need no desktop.
  if (name !== 'trees') installLinuxParts(compilerParts, desktopParts, tkParts)
  installNpmPackages()
  // Node 20 cannot run TypeScript. The bundle stays inside the package, where the C# sources are looked for.
  const { build } = await import('esbuild')
  const outfile = join(root, 'bench', 'obj', `${name}.mjs`)
  const entryPoints = [join(root, 'bench', name, 'main.ts')]
  await build({ entryPoints, outfile, bundle: true, packages: 'external', platform: 'node', format: 'esm' })
  // Left alone, V8 enlarges its space for new objects as a process ages, which would pass for a leak.
  const flags = name === 'soak' ? ['--max-semi-space-size=1'] : []
  // Under WSL too, the developer's own desktop is left alone.
  process.env.DSH_COMPUTER_WINE = '1'
  run(process.execPath, ['--expose-gc', ...flags, outfile, ...args])
})
