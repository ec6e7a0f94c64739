import { PRIORITY_LIMIT } from 'bullmq'
import type { Link } from './link.js'

// BullMQ takes whole priorities below 2^21, lowest first, and scores a job `priority * 2^32 + a counter`. A job
// without one would overtake them all. So our priority 0 is BullMQ's 1, and any other is given a score of its own
// below or above that band once the job is stored. Equal scores go by job id, which starts with the time.
const BAND = 2 ** 32

/** What BullMQ is told. It places the job until `rank` has. */
export function roughPriority(priority: number): number {
  return priority < 0 ? PRIORITY_LIMIT : 1
}

function scoreOf(priority: number): number {
  return priority > 0 ? -priority : Math.min((2 - priority) * BAND, Number.MAX_VALUE)
}

/** Moves waiting jobs to their exact places. */
export async function rank(
  { redis, backend }: Link,
  jobs: readonly { readonly jobId: string; readonly priority: number }[],
): Promise<void> {
  const places = jobs
    .filter(({ priority }) => priority !== 0)
    .flatMap(({ jobId, priority }) => [scoreOf(priority), jobId])
  if (places.length > 0) await redis.zadd(backend.toKey('prioritized'), 'XX', ...places)
}
