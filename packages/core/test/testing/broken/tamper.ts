// Ways to break a correct transport. Each returns the options that `testTransport` needs for the broken one.
import { inProcess } from '../reference/hosts.js'
import { kinds, lacks, reference } from '../reference/transport.js'
import { ReferenceWorker } from '../reference/worker.js'

const EVENTS =
  'ready exit message request reply pong held released started result failure returned item progress waiting'.split(
    ' ',
  )

export const withOptions = (options) => ({ lacks, transport: () => reference(options) })

/** `launch(start, events, peers)` replaces each launch. `peers` holds the events of all workers so far. */
export const withLaunch = (launch, options = kinds.many) => ({
  lacks,
  transport() {
    const correct = reference(options)
    const peers = []
    return {
      ...correct,
      launch(context, target, job) {
        // A pool's events are methods of a class, which a spread would lose.
        const events = Object.fromEntries(EVENTS.map((name) => [name, (...args) => target[name]?.(...args)]))
        peers.push(events)
        return launch((told, fields) => correct.launch({ ...context, ...fields }, told, job), events, peers)
      },
    }
  },
})

export const withEvents = (change, options) =>
  withLaunch((start, events, peers) => start({ ...events, ...change(events, peers) }), options)

export const withHandle = (change, options) =>
  withLaunch((start, events) => {
    const handle = start(events)
    return { ...handle, ...change(handle, events) }
  }, options)

export const withJobs = (change, options) =>
  withHandle(
    (handle) => ({ run: (jobs) => handle.run(jobs.map((job) => ({ ...job, ...change(job) }))) }),
    options,
  )

/** Replaces methods of the worker. `correct` calls the original ones: `correct.pull(id, count)`. */
export function withWorker(change, options = kinds.many) {
  class Broken extends ReferenceWorker {
    constructor(settings, host) {
      super(settings, host)
      const correct = new Proxy({}, { get: (_, name) => ReferenceWorker.prototype[name].bind(this) })
      Object.assign(this, change(this, correct))
    }
  }
  return withOptions({ ...options, host: inProcess(Broken) })
}
