import assert from 'node:assert/strict'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { systemClock } from '../../support/timers.js'
import type { Job, WorkerExit } from '../../transport/worker.js'
import { allowsConcurrency, type Check, reportsStart, takesMany } from './check.js'
import type { Harness } from './harness.js'
import type { Probe } from './probe.js'

/** Blocks the event loop, so that the transport reads nothing meanwhile. Returns whether the file appeared. */
function blockUntilExists(file: string, patience: number): boolean {
  const deadline = systemClock.now() + patience
  const cell = new Int32Array(new SharedArrayBuffer(4))
  while (!existsSync(file) && systemClock.now() < deadline) Atomics.wait(cell, 0, 0, 2)
  return existsSync(file)
}

/** Calls `end` at a moment when the worker has written a result that the transport has not read yet. */
async function expectUnreadResult(
  harness: Harness,
  concurrency: number,
  how: string,
  end: (probe: Probe) => void,
): Promise<void> {
  if (!(await harness.optionalActs()).includes('handshake')) return
  const probe = await harness.ready({ concurrency })
  const folder = mkdtempSync(join(tmpdir(), 'pool-conformance-'))
  const started = join(folder, 'started')
  const workerPid = (): number => (existsSync(started) ? Number(readFileSync(started, 'utf8')) : 0)
  try {
    const job = harness.job({ act: 'handshake', value: folder })
    probe.run(job)
    await harness.waitFor('the job to start', () => workerPid() > 0 || probe.endOf(job) !== undefined)
    // A worker on another machine cannot see the folder, and a worker in this process would be blocked too.
    if (workerPid() === 0 || workerPid() === process.pid) return
    writeFileSync(join(folder, 'go'), '')
    if (!blockUntilExists(join(folder, 'done'), harness.patience)) return
    end(probe)
    await harness.expect(probe, job, 'result', `that was written before ${how}`)
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}

async function expectOnlyCancelled(
  harness: Harness,
  [probe, job]: [Probe, Job],
  others: [Probe, Job][],
): Promise<void> {
  const hasEnded = ([owner, each]: [Probe, Job]): boolean => owner.endOf(each) !== undefined
  probe.cancel(job)
  await harness.waitFor(
    'the job to end after cancel()',
    () => hasEnded([probe, job]) || others.some(hasEnded),
  )
  await harness.quietPeriod()
  assert.ok(!others.some(hasEnded), 'cancel() ended another job than the one it named.')
}

/** Jobs that a kill, a crash, a stop or a cancel interrupts. */
export const interruptionChecks: readonly Check[] = [
  ...(['wait', 'spin'] as const).map(
    (act): Check => ({
      name: `kill() ends a worker whose task ${act}s`,
      needs: act === 'spin' ? [act] : [],
      async run(harness) {
        const job = harness.endlessJob(act)
        const probe = await harness.startRunning(job)
        probe.call('kill')
        await harness.waitForExit(probe, 'kill()')
      },
    }),
  ),
  {
    name: 'a crash ends the job, and does not pass it off as never started',
    needs: ['crash'],
    async run(harness) {
      const job = harness.job({ act: 'crash', value: 3 })
      const { name, args } = await harness.waitForEnd(await harness.start(job), job, "'exit' after a crash")
      assert.ok(name === 'exit' || name === 'failure', `The job that crashed ended in '${name}'.`)
      const isIdle = name === 'exit' && (args[0] as WorkerExit).idle
      assert.ok(!isIdle, "'exit' was reported as idle after a crash, so the task would run twice.")
    },
  },
  {
    name: 'a result that was written before stop() is reported',
    // With `reportsStart` the result waits in a queue elsewhere, and not in the pipe of the worker that stops.
    when: (transport) => takesMany(transport) && !reportsStart(transport),
    run: (harness) => expectUnreadResult(harness, 1, 'stop()', (probe) => probe.call('stop')),
  },
  {
    name: 'a result that was written before a crash is reported',
    needs: ['crash'],
    when: allowsConcurrency,
    run: (harness) =>
      expectUnreadResult(harness, 2, 'a crash', (probe) =>
        probe.run(harness.job({ act: 'crash', value: 3 })),
      ),
  },
  {
    name: "cancel() ends a job that waits, and not another worker's job with the same id",
    needs: ['cancel'],
    async run(harness) {
      const job = harness.endlessJob('wait')
      const twin = harness.endlessJob('wait', { id: job.id })
      // A remote queue may have room for one job only, so the twin is not waited for.
      const probe = await harness.startRunning(job)
      await expectOnlyCancelled(harness, [probe, job], [[await harness.start(twin), twin]])
    },
  },
  {
    name: "cancel() leaves the worker's other jobs running",
    needs: ['cancel'],
    when: allowsConcurrency,
    async run(harness) {
      const probe = await harness.ready({ concurrency: 3 })
      const next = (): [Probe, Job] => [probe, harness.endlessJob('wait')]
      const [first, middle, last] = [next(), next(), next()]
      probe.run(first[1], middle[1], last[1])
      await harness.quietPeriod()
      await expectOnlyCancelled(harness, middle, [first, last])
    },
  },
  {
    name: 'cancel() of a job that has ended does nothing',
    needs: ['cancel'],
    when: takesMany,
    async run(harness) {
      const ended = harness.job({ act: 'echo', value: 1 })
      const next = harness.job({ act: 'wait', value: 20 })
      const probe = await harness.start(ended)
      await harness.expect(probe, ended, 'result')
      probe.run(next)
      probe.cancel(ended)
      await harness.expect(probe, next, 'result', 'after cancel() of a job that had ended')
    },
  },
]
