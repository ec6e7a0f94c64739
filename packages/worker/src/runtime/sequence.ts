import { nextTurn, now } from './clock.js'
import type { Job } from './job.js'

export type Sequence = AsyncIterable<unknown> | Iterable<unknown>

/**
 * In milliseconds. A generator that never awaits I/O would keep a cancellation unread, so the event loop gets a turn
 * this often. A turn takes microseconds, so the cost is under one per cent.
 */
const TIME_SLICE = 2

/** Whether a task's result is an async iterable or a generator. An array or a Map is an ordinary value. */
export function isSequence(result: object): result is Sequence {
  return (
    Symbol.asyncIterator in result || (Symbol.iterator in result && 'next' in result && 'throw' in result)
  )
}

/** Sends what a sequence yields as the job's stream, or returns it as an array if one result is wanted. */
export async function iterate(job: Job, sequence: Sequence): Promise<unknown[] | undefined> {
  const { stream } = job
  const collected: unknown[] = []
  let turnAt = now() + TIME_SLICE

  /** Returns what to wait for before the next item is made, if anything. */
  function take(item: unknown): Promise<void> | undefined {
    if (stream === undefined) collected.push(item)
    const time = stream?.add(item) ?? now()
    return stream?.hasCredit === false || time > turnAt ? pause() : undefined
  }

  async function pause(): Promise<void> {
    stream?.flush()
    if (stream?.hasCredit !== false) await nextTurn()
    while (stream?.hasCredit === false && job.cancellation === undefined) await stream.untilWoken()
    const time = now()
    stream?.resumed(time)
    turnAt = time + TIME_SLICE
  }

  if (stream?.hasCredit === false) await pause()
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
    stream?.flush()
  }
  return stream === undefined ? collected : undefined
}
