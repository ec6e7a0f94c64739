import assert from 'node:assert/strict'
import type { Job } from '../../transport/worker.js'
import { assertSame, brief } from './assert-same.js'
import { allowsConcurrency, type Check, countsBytes, range, takesMany } from './check.js'
import type { Harness } from './harness.js'
import type { Probe } from './probe.js'

const countJob = (harness: Harness, value: number, fields: Partial<Job>): Job =>
  harness.job({ act: 'count', value }, fields)

/** Waits for a stream to have reported `count` items. The probe fails the check if an item passes the credit. */
async function expectItems(
  harness: Harness,
  probe: Probe,
  job: Job,
  count: number,
  why: string,
): Promise<void> {
  // A command's items are lines of text.
  const items = (): number[] => probe.valuesOf('item', job).map(Number)
  await harness.waitFor(
    `'item' number ${count} ${why}`,
    () => items().length >= count || probe.endOf(job) !== undefined,
  )
  await harness.quietPeriod()
  assertSame(items(), range(count), `Each 'item' must come once and in order ${why}`)
}

/** Pulls two paused streams in turn. A pull that reaches the other stream makes that one pass its credit. */
async function pullInTurn(harness: Harness, streams: [Probe, Job][]): Promise<void> {
  for (const [probe, job] of streams)
    await expectItems(harness, probe, job, job.credit, 'of the first credit')
  for (const [probe, job] of streams) {
    probe.pull(job, 3)
    await expectItems(harness, probe, job, job.credit + 3, 'after pull() of one of two streams')
  }
}

/** Streams, and their credit of items and bytes. */
export const streamChecks: readonly Check[] = [
  {
    name: 'a stream keeps to its credit, and goes on in order after pull()',
    needs: ['streams'],
    async run(harness) {
      const job = countJob(harness, 60, { credit: 16 })
      const probe = await harness.start(job)
      await expectItems(harness, probe, job, 16, 'of the first credit')
      probe.pull(job, 3)
      await expectItems(harness, probe, job, 19, 'after pull()')
      for (const count of [5, 4, 3, 2, 1]) probe.pull(job, count)
      await expectItems(harness, probe, job, 34, 'after several pull() calls, which add up')
      probe.pull(job, 100)
      await harness.expect(probe, job, 'result')
      await expectItems(harness, probe, job, 60, 'before the result')
    },
  },
  {
    name: "pull() reaches only the stream that it names, among a worker's streams",
    needs: ['streams'],
    when: allowsConcurrency,
    async run(harness) {
      const probe = await harness.ready({ concurrency: 2 })
      const jobs = [4, 6].map((credit) => countJob(harness, 40, { credit }))
      probe.run(...jobs)
      await pullInTurn(
        harness,
        jobs.map((job) => [probe, job]),
      )
    },
  },
  {
    name: 'two workers each report their own items',
    needs: ['streams'],
    async run(harness) {
      const start = async (credit: number): Promise<[Probe, Job]> => {
        const job = countJob(harness, 40, { id: 1, credit })
        return [await harness.start(job), job]
      }
      await pullInTurn(harness, await Promise.all([4, 6].map(start)))
    },
  },
  {
    name: 'pull() of a stream that has ended does nothing',
    needs: ['streams'],
    when: takesMany,
    async run(harness) {
      const ended = countJob(harness, 2, { credit: 16 })
      const next = countJob(harness, 40, { credit: 4 })
      const probe = await harness.start(ended)
      await harness.expect(probe, ended, 'result')
      probe.run(next)
      probe.pull(ended, 2)
      await expectItems(harness, probe, next, 4, 'after pull() of a stream that had ended')
    },
  },
  {
    name: 'a job with no credit reports one result and no items',
    needs: ['streams'],
    async run(harness) {
      const job = countJob(harness, 3, { credit: 0 })
      await harness.expect(await harness.start(job), job, 'result', 'that has no credit')
    },
  },
  {
    name: 'a stream over a plain function has its value as the one item',
    async run(harness) {
      const job = harness.job({ act: 'echo', value: 7 }, { credit: 16 })
      const probe = await harness.start(job)
      const result = await harness.expect(probe, job, 'result', 'that streams a plain function')
      const items = probe.valuesOf('item', job)
      const streamed = items.length > 0 || result === undefined ? items : [harness.read(result)]
      assertSame(streamed.map(Number), [7], "A plain function's stream must have one item")
    },
  },
  {
    name: 'an empty stream ends with the result undefined',
    needs: ['streams'],
    async run(harness) {
      // The required acts do not say what 'count' returns, so a worker with only those acts may return anything.
      if (!countsBytes(harness.transport) && (await harness.optionalActs()).length === 0) return
      const job = countJob(harness, 0, { credit: 16 })
      const probe = await harness.start(job)
      const result = await harness.expect(probe, job, 'result')
      assertSame(probe.valuesOf('item', job), [], 'An empty stream reported an item')
      assert.ok(result === undefined, `An empty stream's result would become an item: ${brief(result)}`)
    },
  },
  {
    name: 'a stream keeps to its byte credit, and goes on when the reported sizes are given back',
    needs: ['streams'],
    when: countsBytes,
    async run(harness) {
      const byteCredit = 4096
      // At a byte an item, the stream outlasts four rounds that each pass the credit by a whole batch.
      const length = 200_000
      const act = (await harness.optionalActs()).includes('texts') ? 'texts' : 'count'
      const job = harness.job({ act, value: length }, { credit: length, byteCredit })
      const probe = await harness.start(job)
      const reported = (): number => probe.all('item').reduce((sum, [, , size]) => sum + Number(size ?? 0), 0)
      const hasNoSizes = (): boolean => probe.all('item').length > 100 && reported() === 0
      let givenBack = 0
      for (const round of range(4)) {
        await harness.waitFor(
          `items to use the ${round === 0 ? 'byte credit' : 'bytes that pull() gave back'}`,
          () => reported() - givenBack > byteCredit / 2 || hasNoSizes(),
        )
        // A size is rough, so 0 is fair for a number, and then the byte credit cannot be tested with 'count'.
        if (act === 'count' && hasNoSizes() && probe.all('item')[0]?.[2] === 0) return
        assert.ok(!hasNoSizes(), "With countsBytes, an 'item' must be reported with its size.")
        await harness.quietPeriod()
        const bytes = reported() - givenBack
        givenBack += bytes
        // Two calls, so that a pull() which sets the byte credit leaves the stream a single byte.
        probe.pull(job, 1, bytes - 1)
        probe.pull(job, 1, 1)
      }
    },
  },
]
