import type { Readable, Writable } from 'node:stream'

/** The C# programs in this package, each named after its source folder. */
export type ProgramName = 'helper' | 'fixture'

export interface RunningProgram {
  readonly stdin: Writable
  readonly stdout: Readable
  /** Resolves, and never rejects, once the process has ended. `stderr` is its last few thousand characters. */
  readonly exited: Promise<{ exitCode: number | undefined; stderr: string }>
  /** Ends the process abruptly, as Windows does. */
  kill(): void
}

/** Where Windows programs run: on this PC, on the Windows around WSL, or on a Wine desktop. Set-up is lazy, and failures are HelperErrors. */
export interface Runtime {
  readonly kind: 'windows' | 'wsl' | 'wine'
  /** Builds the program unless it is cached, then starts it with piped stdio. */
  start(program: ProgramName, args?: readonly string[]): Promise<RunningProgram>
  /** The path by which Windows programs reach a file of this machine. */
  toWindowsPath(path: string): string
  /** The reverse, for a full Windows path. Undefined if this machine has no such drive. */
  toHostPath(windowsPath: string): string | undefined
  /** Resolves when every program it started, and any desktop it created, has ended. */
  dispose(): Promise<void>
}

/** A Wine desktop that someone else started and will end. */
export interface WineDesktop {
  readonly prefix: string
  readonly display: string
}

export interface RuntimeOptions {
  /** The plugin's data folder. Builds are cached in `<dataDir>/<program>/<source hash>/`. */
  readonly dataDir: string
  /** A helper exe that the user built or signed, started in place of the compiled one. */
  readonly helperPath?: string | undefined
  /** Left out, a private desktop is created. */
  readonly wineDesktop?: WineDesktop | undefined
}
