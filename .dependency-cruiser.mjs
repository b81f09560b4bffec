/** Each list runs from the top down. A part may import only from those after it; the parts of one entry stand apart. */
const LAYERS = {
  'src/': [
    'hosts/',
    'diagnostics/',
    'index.ts',
    ['routines/', 'settings/'],
    ['desktop/', 'browser/'],
    'core/',
    'view/',
    'helper/',
    'words/',
  ],
  'src/hosts/': ['package.ts', 'library.ts', 'cli/', ['mcp/', 'dsh/']],
  'src/diagnostics/': ['doctor/', 'fixture/'],
  'src/desktop/': [
    'recorder.ts',
    ['tool.ts', 'user-controls.ts', 'prompts.ts'],
    'confirmation.ts',
    'actions/',
    'actor.ts',
    'send/',
    'find/',
    'routes/',
    'verify/',
    'config.ts',
    'pixels/',
    'read/',
    'permit.ts',
    ['profiles/', 'call/'],
  ],
  'src/browser/': [
    'tool.ts',
    'prompts.ts',
    'actions/',
    'acting/',
    'find/',
    'scene/',
    'sites.ts',
    'connection/',
    ['page/', 'call/', 'config.ts'],
  ],
}

/** @type {(folder: string, layers: (string | string[])[]) => import('dependency-cruiser').IForbiddenRuleType[]} */
const oneWay = (folder, layers) =>
  layers.flatMap((layer, position) =>
    [layer].flat().map((part) => ({
      name: `${folder}${part} imports only from below`,
      severity: 'error',
      from: { path: `^${folder}${part}` },
      to: {
        path: `^${folder}`,
        pathNot: [part, ...layers.slice(position + 1).flat()].map((own) => `^${folder}${own}`),
      },
    })),
  )

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [
    { name: 'no cycles', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'only src/hosts knows DSH',
      severity: 'error',
      from: { pathNot: '^src/hosts/' },
      to: { path: '@deepseek-ai/' },
    },
    {
      name: "DSH's page can load only its own packages, and none of the host half",
      severity: 'error',
      from: { path: '^src/hosts/dsh/web/' },
      to: { pathNot: ['^src/hosts/dsh/web/', '^src/words/', '(^|/)react(/|$)', '@deepseek-ai/'] },
    },
    ...Object.entries(LAYERS).flatMap(([folder, layers]) => oneWay(folder, layers)),
  ],
  options: { tsPreCompilationDeps: true, doNotFollow: { path: 'node_modules' }, preserveSymlinks: true },
}
