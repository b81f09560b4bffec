import { toolchain } from '../wine/toolchain.mjs'
import { staleDistFiles } from './lib/bundle.mjs'
import { csharpProjects, runDotnet } from './lib/dotnet.mjs'
import { installLinuxParts } from './lib/linux-install.mjs'
import { actionlintParts } from './lib/linux-parts.mjs'
import { installNpmPackages } from './lib/npm-packages.mjs'
import { isOnPath, main, progress, root, run, runPackage, ScriptError } from './lib/shell.mjs'

/** @type {Record<string, () => void | Promise<void>>} */
const checks = {
  biome: () => runPackage('@biomejs/biome', 'biome', ['check', '--error-on-warnings']),
  imports: () => runPackage('dependency-cruiser', 'depcruise', ['src']),
  'types:node': () => runPackage('typescript', 'tsc', []),
  'types:web': () => runPackage('typescript', 'tsc', ['--project', 'src/hosts/dsh/web']),
  ...Object.fromEntries(csharpProjects.map((project) => [`csharp:${project}`, () => checkCsharp(project)])),
  dist: checkDist,
  workflows: checkWorkflows,
}

/** @param {string} project */
function checkCsharp(project) {
  runDotnet('build', project, '--verbosity', 'quiet')
  runDotnet('format', project, '--no-restore', '--verify-no-changes')
}

async function checkDist() {
  const stale = await staleDistFiles(root)
  if (stale.length > 0) throw new ScriptError(`dist/ is stale (${stale.join(', ')}). Run "npm run build".`)
}

function checkWorkflows() {
  installLinuxParts(actionlintParts)
  if (process.platform !== 'win32') run(toolchain().actionlint, [])
  else if (isOnPath('actionlint')) run('actionlint', [])
  else console.error('Skipped: actionlint is not on PATH.')
}

/** @param {string} name a check, or the part before the colon of several */
function select(name) {
  const selected = Object.entries(checks).filter(([key]) => key === name || key.startsWith(`${name}:`))
  if (selected.length === 0)
    throw new ScriptError(`No check is named ${name}. There are: ${Object.keys(checks).join(', ')}.`)
  return selected
}

await main(async () => {
  const names = process.argv.slice(2)
  const selected = names.length > 0 ? names.flatMap(select) : Object.entries(checks)
  installNpmPackages()
  const failed = []
  for (const [name, check] of selected) {
    progress(`Checking ${name}`)
    try {
      await check()
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error
      console.error(error.message)
      failed.push(name)
    }
  }
  if (failed.length > 0) throw new ScriptError(`Failed: ${failed.join(', ')}. "npm run format" mends formatting.`)
  progress('All checks passed')
})
