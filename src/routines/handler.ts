import type { Handler, Job } from '../core/conversation.ts'
import type { RunSetup } from './run.ts'

/** The `computer` tool, with the batches that go over rows or use both tools. */
export class RunHandler implements Handler {
  constructor(private readonly setup: RunSetup) {}

  parse(raw: unknown): Job {
    return this.setup.computer.parse(raw)
  }
}
