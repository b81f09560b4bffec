import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { readJson, ScriptError } from './shell.mjs'

/** @import { Metafile } from 'esbuild' */

const GENERATED = '// Generated from src/ by "npm run build". Do not edit.'
const BANNER = [
  GENERATED,
  // Some of execa's dependencies are CommonJS, and require Node's own modules.
  "import { createRequire as __createRequire } from 'node:module';",
  'const require = __createRequire(import.meta.url);',
].join('\n')

/**
 * What dist/ should hold, by file name. It depends on the sources and the lock file alone.
 * @param {string} root
 * @returns {Promise<Map<string, string>>}
 */
async function bundle(root) {
  const { build } = await import('esbuild')
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: { index: 'src/hosts/package.ts', cli: 'src/hosts/cli/main.ts' },
    outdir: 'dist',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    banner: { js: BANNER },
    // It reads files of its own package, so it cannot be bundled.
    external: ['playwright-core'],
    // Its main file is UMD, whose own `require` a bundler cannot follow.
    alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
    // Keeps the paths in the bundle's comments the same where node_modules is a link.
    preserveSymlinks: true,
    metafile: true,
    write: false,
  }).catch(() => {
    throw new ScriptError('The bundle did not build.')
  })
  const chunkNames = stableChunkNames(metafile)
  /** @param {string} text */
  const rename = (text) => [...chunkNames].reduce((result, [from, to]) => result.replaceAll(from, to), text)
  const files = new Map(outputFiles.map(({ path, text }) => [rename(basename(path)), rename(text)]))
  if (files.size < outputFiles.length) throw new ScriptError('Two chunks of the bundle would have the same name.')
  const { declarations } = await import('./declarations.mjs')
  files.set('index.d.ts', declarations(root))
  files.set('client.js', await bundlePage(root))
  return files.set('THIRD-PARTY-LICENSES.txt', licences(root, metafile))
}

/**
 * The half that runs in DSH's page: a classic script that hands DSH's loader a CommonJS factory. Every package that it
 * imports is the page's own, so it adds no licence.
 * @param {string} root
 */
export async function bundlePage(root) {
  const { build } = await import('esbuild')
  const id = JSON.stringify(readJson(join(root, 'package.json')).name)
  const opening = `window.__ModuleLoader__.load({ id: ${id}, factory(require) {\nconst module = { exports: {} };`
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: ['src/hosts/dsh/web/client.tsx'],
    bundle: true,
    packages: 'external',
    format: 'cjs',
    target: 'es2022',
    charset: 'utf8',
    jsx: 'automatic',
    loader: { '.css': 'text' },
    banner: { js: `${GENERATED}\n${opening}` },
    footer: { js: 'return module.exports;\n} });' },
    write: false,
  }).catch(() => {
    throw new ScriptError("The page's bundle did not build.")
  })
  return outputFiles.map(({ text }) => text).join('')
}

/**
 * esbuild names a chunk by its hash, which would rename a committed file at every change. A chunk is named here
 * after its last module, the one that imports the rest; one of ours if it has any.
 * @param {Metafile} metafile
 */
function stableChunkNames(metafile) {
  const chunks = Object.entries(metafile.outputs).filter(([path]) => /-[A-Z0-9]{8}\.js$/.test(path))
  return new Map(
    chunks.map(([path, { inputs }]) => {
      const modules = Object.keys(inputs)
      const module = modules.findLast((input) => input.startsWith('src/')) ?? modules.at(-1) ?? 'runtime'
      return [basename(path), `${module.replace(/^(src|node_modules)\/|\.\w+$/g, '').replace(/\W+/g, '-')}.chunk.js`]
    }),
  )
}

/**
 * @param {string} root
 * @param {Metafile} metafile
 */
function licences(root, metafile) {
  const modules = Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs))
  const folders = new Set(modules.flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []))
  const sections = [...folders].sort().map((folder) => {
    const { name, version, license } = readJson(join(root, folder, 'package.json'))
    const file = readdirSync(join(root, folder)).find((entry) => /^licen[cs]e/i.test(entry))
    if (!file) throw new ScriptError(`${name} is bundled but has no licence file.`)
    const text = readFileSync(join(root, folder, file), 'utf8').replaceAll('\r\n', '\n')
    return `${name} ${version} (${license})\n\n${text.trim()}\n`
  })
  return ['These packages are bundled into this folder.\n', ...sections].join(`\n${'-'.repeat(80)}\n\n`)
}

/** @param {string} root */
export async function writeDist(root) {
  const files = await bundle(root)
  const dist = join(root, 'dist')
  rmSync(dist, { recursive: true, force: true })
  mkdirSync(dist)
  for (const [name, text] of files)
    writeFileSync(join(dist, name), text, { mode: text.startsWith('#!') ? 0o755 : 0o644 })
  return [...files.keys()]
}

/**
 * The files of dist/ that are missing, out of date or left over.
 * @param {string} root
 */
export async function staleDistFiles(root) {
  const files = await bundle(root)
  const dist = join(root, 'dist')
  const present = existsSync(dist) ? readdirSync(dist) : []
  return [...new Set([...files.keys(), ...present])].filter(
    (name) => !present.includes(name) || readFileSync(join(dist, name), 'utf8') !== files.get(name),
  )
}
