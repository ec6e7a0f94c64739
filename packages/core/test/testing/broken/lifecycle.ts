// Transports that start, end or talk to their workers wrongly. Rows are as in reports.ts.
import { childProcess } from '../reference/hosts.js'
import { kinds } from '../reference/transport.js'
import { withEvents, withHandle, withLaunch, withWorker } from './tamper.js'

/** Drops the results that are still unread once `isEnd` says that a call of `method` ends the worker. */
const dropsUnread = (method, isEnd) =>
  withLaunch(
    (start, events) => {
      let isOver = false
      const handle = start({ ...events, result: (...args) => isOver || events.result(...args) })
      return {
        ...handle,
        [method](...args) {
          isOver ||= isEnd(...args)
          handle[method](...args)
        },
      }
    },
    { host: childProcess },
  )

export const brokenLifecycles = [
  [
    'a report before launch() returns',
    withLaunch((start, events) => {
      events.ready()
      return start({ ...events, ready() {} })
    }),
    /becomes ready/,
    /'ready' was reported before launch\(\) returned/,
  ],
  [
    "a one-shot 'ready' that follows the result",
    withEvents(
      (events) => ({
        ready() {},
        result(...args) {
          events.result(...args)
          events.ready()
        },
      }),
      kinds.one,
    ),
    /JSON values/,
    /'result' was reported before 'ready'/,
  ],
  [
    "a one-shot 'exit' that overtakes the result",
    withEvents(() => ({ result() {} }), kinds.one),
    /JSON values/,
    /Expected 'result' of job 1, got 'exit'/,
  ],
  ['a stop() that does nothing', withHandle(() => ({ stop() {} })), /exits once/, /'exit' after stop/],
  ['a kill() that does nothing', withHandle(() => ({ kill() {} })), /ready worker/, /'exit' after kill/],
  ['a kill() that only asks', withHandle(({ stop }) => ({ kill: stop })), /task spins/, /'exit' after kill/],
  [
    'an exit that leaves the process',
    withHandle(() => ({ pid: process.ppid })),
    /ready worker/,
    /to be gone/,
  ],
  [
    'an exit without facts',
    withEvents(({ exit }) => ({ exit: () => exit() })),
    /ready worker/,
    /without facts/,
  ],
  [
    'a crash that is called idle',
    withEvents(({ exit }) => ({ exit: (facts) => exit({ ...facts, idle: true }) })),
    /a crash ends/,
    /would run twice/,
  ],
  ['an unread result lost at stop()', dropsUnread('stop', () => true), /before stop/, /written before stop/],
  [
    'an unread result lost at a crash',
    dropsUnread('run', ([job]) => job.payload.includes('"crash"')),
    /written before a crash/,
    /written before a crash/,
  ],
  [
    'a replacement that takes a slot that is in use',
    withLaunch((start, events) => start(events, { slotTaken: false }), kinds.slot),
    /is held/,
    /'ready' was reported before proceed/,
  ],
  [
    'a proceed() that is ignored',
    withHandle(() => ({ proceed() {} }), kinds.slot),
    /is held/,
    /after proceed/,
  ],
  [
    "'released' before stop()",
    withEvents(
      (events) => ({
        ready() {
          events.ready()
          events.released()
        },
        released() {},
      }),
      kinds.slot,
    ),
    /is held/,
    /'released' was reported before stop/,
  ],
  [
    'a message that a job overtakes',
    withWorker((_, correct) => ({ send: (message) => setImmediate(correct.send, message) })),
    /ahead of a job/,
    /overtook the 'message'/,
  ],
  [
    "a worker's error that becomes a value",
    withEvents(({ reply }) => ({
      reply: (id, { value, error }) => reply(id, { ok: true, value: value ?? error }),
    })),
    /request that fails/,
    /should carry the worker's error/,
  ],
  ['a reply() that is lost', withHandle(() => ({ reply() {} })), /own requests/, /to get reply\(\)/],
  [
    'a reply() that goes to the oldest request',
    withWorker((worker, correct) => ({
      reply: (_, reply) => correct.reply([...worker.requests.keys()][0], reply),
    })),
    /own requests/,
    /wrong reply\(\)/,
  ],
  [
    'an error reply() that is lost',
    withHandle((handle) => ({ reply: (id, reply) => reply.ok && handle.reply(id, reply) })),
    /own requests/,
    /an error from reply\(\)/,
  ],
  [
    'an error reply() that becomes a value',
    withHandle((handle) => ({ reply: (id, { value }) => handle.reply(id, { ok: true, value }) })),
    /own requests/,
    /wrong error from reply\(\)/,
  ],
]
