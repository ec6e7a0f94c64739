// Transports that break a rule of sending ahead. Rows are as in reports.ts.
import { kinds } from '../reference/transport.js'
import { withHandle, withJobs, withLaunch, withWorker } from './tamper.js'

const worker = (change) => withWorker(change, kinds.ahead)
const jobs = (fields) => withJobs(() => fields, kinds.ahead)

/** A worker that writes this kind of report only when it next has nothing to do. */
const buffering = (name) =>
  worker((self, correct) => {
    const held = []
    return {
      report: (...report) => (report[0] === name ? held.push(report) : correct.report(...report)),
      startQueued() {
        correct.startQueued()
        if (self.running.size === 0) for (const report of held.splice(0)) correct.report(...report)
      },
    }
  })

/** A worker that returns what it holds, and then takes jobs sent ahead again if `forgets(self)` says so. */
const forgetting = (forgets) =>
  worker((self, correct) => ({
    recall() {
      const isForgotten = forgets(self)
      correct.recall()
      if (isForgotten) self.isHalted = false
    },
  }))

const isNextLate = (self) => self.queue.length > 0 && self.isLate(self.queue[0])
const isHalting = (self) => [...self.running.values()].some((job) => job.haltOnFailure)

export const brokenSendAhead = [
  [
    'jobs that run together',
    withLaunch((start, events) => start(events, { concurrency: 1000 }), kinds.ahead),
    /one at a time/,
    /one at a time, in order/,
  ],
  [
    'jobs that run newest first',
    worker((self, correct) => ({
      run(batch) {
        correct.run(batch)
        self.queue.reverse()
      },
    })),
    /one at a time/,
    /one at a time, in order/,
  ],
  ['results that are buffered', buffering('result'), /before the next job/, /'result' .* next job blocks/],
  ['failures that are buffered', buffering('failure'), /before the next job/, /'failure' .* next job blocks/],
  [
    'results that a crash loses',
    buffering('result'),
    /every result before/,
    /before a crash must be reported/,
  ],
  ['a startBy that is ignored', jobs({ startBy: Infinity }), /passes while it waits/, /past its startBy/],
  [
    'a startBy that is checked only on arrival',
    worker((_, correct) => ({
      run: (batch) => correct.run(batch.map((job) => ({ ...job, wasLate: correct.isLate(job) }))),
      isLate: (job) => job.wasLate,
    })),
    /passes while it waits/,
    /past its startBy/,
  ],
  [
    'a startBy that an idle worker ignores',
    worker((self, correct) => ({
      run(batch) {
        if (self.running.size === 0 && !self.isHalted && batch[0].startBy !== null) batch[0].startBy = null
        correct.run(batch)
      },
    })),
    /arrives past/,
    /arrived past its startBy/,
  ],
  [
    'a late job that is returned alone',
    worker((self, correct) => ({
      recall: () => (isNextLate(self) ? self.giveBack(self.isLate) : correct.recall()),
    })),
    /passes while it waits/,
    /behind a late job/,
  ],
  [
    'a late job that is returned and runs all the same',
    worker((self, correct) => ({
      recall() {
        const late = isNextLate(self) && self.queue[0]
        correct.recall()
        if (late) void self.host.task(JSON.parse(late.payload), {})
      },
    })),
    /arrives past/,
    /must not run/,
  ],
  [
    'jobs that run again after a late one',
    forgetting(isNextLate),
    /passes while/,
    /sent ahead after a late job/,
  ],
  [
    'jobs that run again after recall()',
    forgetting((self) => !isNextLate(self) && !isHalting(self)),
    /^after recall/,
    /sent ahead after recall/,
  ],
  [
    'jobs that run again after a halt',
    forgetting(isHalting),
    /failure with halt/,
    /sent ahead after a failure/,
  ],
  [
    'jobs that are returned for ever',
    worker((self, correct) => ({
      run(batch) {
        const wasHalted = self.isHalted
        correct.run(batch)
        if (wasHalted) correct.recall()
      },
    })),
    /^after recall/,
    /once a job has come with no startBy/,
  ],
  ['a missing recall()', withHandle(() => ({ recall: undefined }), kinds.ahead), /^recall/, /no recall\(\)/],
  [
    'a recall() that is ignored',
    withHandle(() => ({ recall() {} }), kinds.ahead),
    /^recall/,
    /after recall\(\)/,
  ],
  [
    'a recall() that returns the running job',
    worker((self, correct) => ({
      recall() {
        correct.recall()
        for (const id of self.running.keys()) self.report('returned', id)
      },
    })),
    /^recall/,
    /ended the job that was running/,
  ],
  [
    'a haltOnFailure that is ignored',
    jobs({ haltOnFailure: false }),
    /failure with halt/,
    /with haltOnFailure/,
  ],
  ['a halt after any failure', jobs({ haltOnFailure: true }), /the rest run/, /no job with haltOnFailure/],
  [
    'a halt after a result',
    worker((_, correct) => ({
      async perform(job) {
        const output = await correct.perform(job)
        if (job.haltOnFailure) correct.recall()
        return output
      },
    })),
    /the rest run/,
    /no job with haltOnFailure/,
  ],
  [
    'a waiting job that cancel() misses',
    worker((self, correct) => ({ cancel: (id) => self.running.has(id) && correct.cancel(id) })),
    /cancelled while it waits/,
    /cancelled while it waited/,
  ],
  [
    'a cancelled job that is returned and stays queued',
    worker((self, correct) => ({
      cancel: (id) =>
        self.queue.some((job) => job.id === id) ? self.report('returned', id) : correct.cancel(id),
    })),
    /cancelled while it waits/,
    /after its 'returned'/,
  ],
]
