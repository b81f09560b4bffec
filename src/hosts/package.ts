// What the package exports: the DSH plugin, and the library.

export { apply, Config, inject, name } from './dsh/plugin.ts'
export * from './library.ts'
