export * from '../../src/diagnostics/fixture/client.ts'
export type * from '../../src/diagnostics/fixture/commands.ts'
export type * from '../../src/diagnostics/fixture/state.ts'
