import type { execa } from 'execa'

/** execa is a fifth of the bundle, and most sessions never compile or start a tool. So it is loaded at first use. */
export async function loadExeca(): Promise<typeof execa> {
  return (await import('execa')).execa
}
