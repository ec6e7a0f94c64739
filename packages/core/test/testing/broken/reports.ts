// Each kind of report: lost, doubled, late, out of order and misaddressed.
// A row is the fault, the broken transport, the check that must fail, and that check's message.
import { kinds } from '../reference/transport.js'
import { withEvents, withLaunch } from './tamper.js'

const kindFor = {
  returned: kinds.ahead,
  started: kinds.queue,
  pong: kinds.server,
  held: kinds.slot,
  released: kinds.slot,
}

/** Replaces one report by `make(report, events, peers)`, where `report` is the correct one. */
const replace = (name, make) =>
  withEvents((events, peers) => ({ [name]: make(events[name], events, peers) }), kindFor[name])

const faults = {
  lost: (name) => replace(name, () => () => {}),
  doubled: (name) =>
    replace(name, (report) => (...args) => {
      report(...args)
      report(...args)
    }),
  'held back until after the exit': (name) =>
    withEvents((events) => {
      const held = []
      return {
        [name]: (...args) => held.push(args),
        exit(facts) {
          events.exit(facts)
          for (const args of held) events[name](...args)
        },
      }
    }, kindFor[name]),
  'held back until after the result': (name) =>
    withEvents((events) => {
      const held = []
      return {
        [name]: (...args) => held.push(args),
        result(...result) {
          events.result(...result)
          for (const args of held.splice(0)) events[name](...args)
        },
      }
    }, kindFor[name]),
  'repeated after the exit': (name) =>
    withEvents((events) => {
      let last = []
      return {
        [name](...args) {
          last = [args]
          events[name](...args)
        },
        exit(facts) {
          events.exit(facts)
          for (const args of last) events[name](...args)
        },
      }
    }, kindFor[name]),
  'out of order': (name) =>
    withEvents((events) => {
      const held = []
      const flush = () => {
        for (const args of held.splice(0).reverse()) events[name](...args)
      }
      const afterFlush =
        (report) =>
        (...args) => {
          flush()
          report(...args)
        }
      return {
        exit: afterFlush(events.exit),
        result: afterFlush(events.result),
        [name]: (...args) => held.push(args) === 1 && setImmediate(flush),
      }
    }, kinds.ahead),
  'given an unknown id': (name) =>
    replace(
      name,
      (report) =>
        (id, ...rest) =>
          report(id + 1000, ...rest),
    ),
  "given its neighbour's id": (name) =>
    withLaunch((start, events) => {
      let ids = []
      const swap = (id) => ids[ids.indexOf(id) + 1] ?? ids[0] ?? id
      const handle = start({ ...events, [name]: (id, ...rest) => events[name](swap(id), ...rest) })
      return {
        ...handle,
        run(jobs) {
          ids = jobs.map(({ id }) => id)
          handle.run(jobs)
        },
        request(id, message) {
          ids.push(id)
          handle.request(id, message)
        },
      }
    }, kindFor[name]),
  'sent to the newest worker': (name) =>
    replace(
      name,
      (_, __, peers) =>
        (...args) =>
          peers.at(-1)[name](...args),
    ),
}

const checks = {
  ready: /^kill\(\) of one worker/,
  result: /two workers each report their own outcomes/,
  failure: /two workers each report their own outcomes/,
  returned: /^recall\(\) returns/,
  started: /two workers each report their own outcomes/,
  item: /two workers each report their own items/,
  progress: /progress comes before/,
  message: /two workers each get their own messages/,
  request: /own requests/,
  reply: /each request is answered/,
  exit: /^kill\(\) of one worker/,
  pong: /ping/,
  held: /is held/,
  released: /is held/,
}

const all = Object.keys(checks)
const except = (...names) => all.filter((name) => !names.includes(name))
const row = (fault, name, check = checks[name], message = new RegExp(`'${name}'`)) => [
  `'${name}' ${fault}`,
  faults[fault](name),
  check,
  message,
]
const together = /given together each get their own/

export const brokenReports = [
  // A worker may exit without 'released', so losing that report breaks no rule.
  ...except('released').map((name) => row('lost', name)),
  ...all.map((name) => row('doubled', name)),
  ...except('exit').map((name) => row('held back until after the exit', name)),
  ...except('exit').map((name) => row('repeated after the exit', name)),
  ...['started', 'progress', 'item'].map((name) => row('held back until after the result', name)),
  ...all.filter((name) => name !== 'held').map((name) => row('sent to the newest worker', name)),
  ...['result', 'failure', 'returned', 'started', 'item', 'progress', 'reply'].map((name) =>
    row('given an unknown id', name),
  ),
  row('given an unknown id', 'request', checks.request, /to get reply\(\)/),
  ...['result', 'failure', 'started', 'progress'].map((name) =>
    row("given its neighbour's id", name, together),
  ),
  row("given its neighbour's id", 'item', /among a worker's streams/),
  row("given its neighbour's id", 'returned'),
  row("given its neighbour's id", 'reply'),
  row('out of order', 'result', /one at a time/, /in order/),
  row('out of order', 'item', /keeps to its credit/, /'item' must come once and in order/),
  row('out of order', 'progress', /progress comes in order/),
  row('out of order', 'message', /messages cross/),
  row('out of order', 'request'),
  [
    "'held' sent to the oldest worker",
    replace('held', (_, __, peers) => peers[0].held),
    checks.held,
    /'held' was reported by a worker whose slot was free/,
  ],
  [
    "'exit' sent to the oldest worker",
    replace('exit', (_, __, peers) => peers[0].exit),
    /^stop\(\) of one worker/,
    /'exit' was reported for another worker/,
  ],
]
