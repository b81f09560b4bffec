import { join } from 'node:path'
import { installLinuxParts } from './lib/linux-install.mjs'
import { compilerParts, desktopParts } from './lib/linux-parts.mjs'
import { installNpmPackages } from './lib/npm-packages.mjs'
import { main, progress, run } from './lib/shell.mjs'

await main(() => {
  installLinuxParts(compilerParts, desktopParts)
  installNpmPackages()
  // Under WSL too, the demo gets a private desktop and leaves the developer's own alone.
  process.env.DSH_COMPUTER_WINE = '1'
  progress('Running the demo')
  run(process.execPath, [join('dist', 'cli.js'), 'demo', ...process.argv.slice(2)])
})
