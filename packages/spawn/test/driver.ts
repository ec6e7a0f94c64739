import { onTestFinished } from 'vitest'
import { until } from '../../../test/support.js'

const NAMES = ['ready', 'item', 'result', 'failure', 'waiting', 'progress', 'output', 'error', 'exit']

/** Plays core's part for one worker of a transport, and records the worker's reports as `[name, ...args]`. */
export function drive(transport, firstJob = undefined, { stopTimeout = 30_000 } = {}) {
  const log = []
  const events = Object.fromEntries(NAMES.map((name) => [name, (...args) => void log.push([name, ...args])]))
  const jobOf = ({ input, name = 'default', ...fields }) => ({
    id: 1,
    name,
    payload: transport.prepare(input, name),
    attempt: 1,
    priority: 0,
    timeout: Number.POSITIVE_INFINITY,
    credit: 0,
    startBy: Number.POSITIVE_INFINITY,
    haltOnFailure: false,
    ...fields,
  })
  const context = { id: 1, slot: 0, concurrency: 8, stopTimeout, slotTaken: false }
  const handle = transport.launch(context, events, firstJob && jobOf(firstJob))
  const all = (name, id = undefined) =>
    log
      .filter((entry) => entry[0] === name && (id === undefined || entry[1] === id))
      .map((entry) => entry.slice(1))
  const first = (name, id = undefined) => until(() => all(name, id)[0])
  onTestFinished(async () => {
    handle.kill()
    await first('exit')
    await transport.dispose()
  })
  return {
    handle,
    log,
    all,
    first,
    run: (...jobs) => handle.run(jobs.map(jobOf)),
    itemBytes: () => all('item').reduce((sum, [, , size]) => sum + size, 0),
  }
}
