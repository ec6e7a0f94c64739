// Transports that mishandle streams. Rows are as in reports.ts.
import { kinds } from '../reference/transport.js'
import { withEvents, withHandle, withJobs, withWorker } from './tamper.js'

const credit = /keeps to its credit/
const bytes = /byte credit/
const beyond = /'item' was reported beyond the credit/

/** A worker whose `pull` is `pull(correctPull, runningJobs, id, count, bytes)`. */
const pulling = (pull, options) =>
  withWorker(
    (worker, correct) => ({ pull: (...args) => pull(correct.pull, worker.running, ...args) }),
    options,
  )

const setting = (field, options) =>
  pulling((pull, running, id, ...added) => {
    if (running.has(id)) running.get(id)[field] = 0
    pull(id, ...added)
  }, options)

/** A worker whose result is `change(output, isStream, reportItem)`. */
const returning = (change) =>
  withWorker((worker, correct) => ({
    async perform(job) {
      const isStream = job.credit > 0
      return change(await correct.perform(job), isStream, (item) => worker.report('item', job.id, item))
    },
  }))

export const brokenStreams = [
  ['a credit that is ignored', withJobs((job) => ({ credit: job.credit && 1000 })), credit, beyond],
  [
    'a credit that is one too large',
    withJobs((job) => ({ credit: job.credit && job.credit + 1 })),
    credit,
    beyond,
  ],
  ['a credit that is always 16', withJobs((job) => ({ credit: job.credit && 16 })), /own items/, beyond],
  ['a credit that is ignored after a pull()', pulling((pull, _, id) => pull(id, 1000, 0)), credit, beyond],
  ['a pull() that is doubled', pulling((pull, _, id, count) => pull(id, 2 * count, 0)), credit, beyond],
  ['a pull() that is ignored', pulling(() => {}), credit, /number 19 after pull\(\)/],
  ['a missing pull()', withHandle(() => ({ pull: undefined })), credit, /no pull\(\)/],
  ['a pull() that sets the credit', setting('credit'), credit, /which add up/],
  ['a one-shot pull() that sets the credit', setting('credit', kinds.one), credit, /which add up/],
  [
    'a pull() that goes to the newest stream',
    pulling((pull, running, _, ...added) => pull([...running.keys()].at(-1), ...added)),
    /among a worker's streams/,
    beyond,
  ],
  [
    'a pull() that goes to every stream',
    pulling((pull, running, _, ...added) => [...running.keys()].map((id) => pull(id, ...added))),
    /among a worker's streams/,
    beyond,
  ],
  [
    'a late pull() that goes to the next stream',
    pulling((pull, running, id, ...added) => pull(running.has(id) ? id : [...running.keys()][0], ...added)),
    /stream that has ended/,
    beyond,
  ],
  ['items of a job with no credit', withJobs((job) => ({ credit: job.credit || 16 })), /no credit/, beyond],
  [
    "a plain function's value that is dropped from its stream",
    returning((output, isStream) => (isStream ? undefined : output)),
    /plain function/,
    /must have one item/,
  ],
  [
    "a plain function's value that is streamed twice",
    returning((output, isStream, item) =>
      isStream && output !== undefined ? [output, output].map(item) : output,
    ),
    /plain function/,
    /must have one item/,
  ],
  [
    'an empty stream that ends with null',
    returning((output) => output ?? null),
    /empty stream/,
    /would become an item: null/,
  ],
  [
    'a byte credit that is ignored',
    withJobs(() => ({ byteCredit: 100_000 }), kinds.ahead),
    bytes,
    /beyond the byte credit/,
  ],
  [
    'a byte credit that is ignored after a pull()',
    pulling((pull, _, id, count) => pull(id, count, 100_000), kinds.ahead),
    bytes,
    /beyond the byte credit/,
  ],
  [
    'a pull() whose bytes are ignored',
    pulling((pull, _, id, count) => pull(id, count, 0), kinds.ahead),
    bytes,
    /bytes that pull\(\) gave back/,
  ],
  [
    'a pull() that sets the byte credit',
    setting('byteCredit', kinds.ahead),
    bytes,
    /bytes that pull\(\) gave back/,
  ],
  [
    'sizes that are smaller than the worker counts',
    withEvents(({ item }) => ({ item: (id, value, size) => item(id, value, size * 0.7) }), kinds.ahead),
    bytes,
    /bytes that pull\(\) gave back/,
  ],
  [
    'countsBytes without sizes',
    withWorker(
      (_, correct) => ({
        report: (...report) => correct.report(...report.slice(0, 3)),
        hasCredit: (job) => job.credit > 0 && job.byteCredit > -100_000,
      }),
      kinds.ahead,
    ),
    bytes,
    /reported with its size/,
  ],
]
