import { defineAction } from './action.ts'

export const stop = defineAction({
  name: 'stop',
  summary: "Halts this conversation's running calls, and refuses actions until `resume: true`.",
  changes: false,
  optional: ['resume', 'reason'],
  async run({ gateway, stop }, args) {
    if (args.resume) await gateway.requireNoUserStop()
    return stop.set(args)
  },
})
