// Usage: node scripts/test.mjs quick|long [VITEST ARGUMENTS]
import { installLinuxParts } from './lib/linux-install.mjs'
import { compilerParts, desktopParts, testParts, toolkitParts } from './lib/linux-parts.mjs'
import { installNpmPackages } from './lib/npm-packages.mjs'
import { main, progress, runPackage } from './lib/shell.mjs'

const [tier = 'quick', ...args] = process.argv.slice(2)

await main(async () => {
  installLinuxParts(compilerParts, desktopParts, testParts)
  installNpmPackages()
  const { parseCLI } = await import('vitest/node')
  // Files that are named run whatever their tier.
  const named = parseCLI(['vitest', 'run', ...args]).filter.length > 0
  if (named || tier === 'long') installLinuxParts(toolkitParts)
  progress(named ? 'Running the tests' : `Running the ${tier} tests`)
  runPackage('vitest', 'vitest', ['run', ...(named ? [] : ['--mode', tier]), ...args])
})
