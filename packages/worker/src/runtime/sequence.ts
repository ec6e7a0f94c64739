import { now, soon } from './clock.js'
import { ItemBatch } from './item-batch.js'
import type { Job } from './job.js'

type Sequence = AsyncIterable<unknown> | Iterable<unknown>

/** A generator that never waits would keep a cancellation unread, so the event loop gets a turn this often. */
const LONGEST_STRETCH = 2

/** Whether a task's result is something that yields. An array or a Map is a value. */
export function isSequence(result: object): result is Sequence {
  return (
    Symbol.asyncIterator in result || (Symbol.iterator in result && 'next' in result && 'throw' in result)
  )
}

/** Sends what a sequence yields as the job's stream, or returns it as an array if one result is wanted. */
export async function drain(job: Job, sequence: Sequence): Promise<unknown[] | undefined> {
  const batch = job.terms[2] > 0 ? new ItemBatch(job.link, job.id) : undefined
  const collected: unknown[] = []
  let turnAt = now() + LONGEST_STRETCH
  job.items = batch

  /** Returns what to wait for before the next item is made, if anything. */
  function take(item: unknown): Promise<void> | undefined {
    if (batch === undefined) collected.push(item)
    const time = batch?.add(item) ?? now()
    const isOutOfCredit = batch !== undefined && --job.credit <= 0
    return isOutOfCredit || time > turnAt ? pause(isOutOfCredit) : undefined
  }

  async function pause(isOutOfCredit: boolean): Promise<void> {
    batch?.flush()
    if (!isOutOfCredit) await new Promise<void>(soon)
    while (isOutOfCredit && job.credit <= 0 && job.cancellation === undefined) {
      await new Promise<void>((resolve) => {
        job.resume = resolve
      })
    }
    const time = now()
    batch?.resumed(time)
    turnAt = time + LONGEST_STRETCH
  }

  try {
    // Two loops, since awaiting each item of a plain generator would halve its speed.
    if (Symbol.asyncIterator in sequence) {
      for await (const item of sequence) {
        const wait = take(item)
        if (wait !== undefined) await wait
        if (job.cancellation !== undefined) break
      }
    } else {
      for (const item of sequence) {
        const wait = take(item)
        if (wait !== undefined) await wait
        if (job.cancellation !== undefined) break
      }
    }
  } finally {
    batch?.flush()
  }
  return batch === undefined ? collected : undefined
}
