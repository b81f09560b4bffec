import { defineAction } from './action.ts'

export const stop = defineAction({
  name: 'stop',
  summary: "The `stop` of `computer`: either tool's halts both, and either can resume.",
  changes: false,
  optional: ['resume', 'reason'],
  async run({ stop, requireNoUserStop }, args) {
    if (args.resume) await requireNoUserStop()
    return stop.set(args)
  },
})
