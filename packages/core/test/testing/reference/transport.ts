import { inProcess } from './hosts.js'
import { readLines } from './worker.js'

/** A correct transport, from docs/transports.md alone. `declared` is what it declares, and the worker's settings. */
export function reference({ host = inProcess(), read = readLines, ...declared } = {}) {
  const { takes = 'many' } = declared
  return {
    takes,
    ...declared,
    prepare: (input) => JSON.stringify(input),
    launch(context, events, job) {
      const worker = host({ takes, ...declared, ...context }, (facts) => events.exit(facts))
      const send = (...command) => void worker.write(`${JSON.stringify(command)}\n`)
      const command = (name) => [name, (...args) => send(name, ...args)]
      let bytesRead = 0
      read(worker.output, (line) => {
        bytesRead += line.length
        const [name, ...args] = JSON.parse(line)
        if (name === 'result') events.result(args[0], args[1].value, undefined, line.length)
        else if (name === 'failure') events.failure(args[0], new Error(args[1]), undefined, line.length)
        else events[name](...args)
      })
      if (takes === 'one') send('run', [job])
      return {
        ...Object.fromEntries(
          ['run', 'pull', 'recall', 'send', 'request', 'ping', 'proceed', 'stop'].map(command),
        ),
        pid: worker.pid,
        kill: () => void worker.kill(),
        cancel: (id) => send('cancel', id),
        reply: (id, reply) => send('reply', id, reply.ok ? reply : { ok: false, error: reply.error.message }),
        traffic: () => ({ bytesRead, hasUnsent: false }),
      }
    },
  }
}

export const lacks = ['structuredClone']

/** The kinds of transport, by what each declares. */
export const kinds = {
  many: {},
  ahead: { sendsAhead: true, countsBytes: true },
  queue: { reportsStart: true },
  one: { takes: 'one', countsBytes: true },
  server: { takes: 'none', sharesSlot: true, heartbeatTimeout: 1000 },
  slot: { takes: 'none', sharesSlot: false },
}
