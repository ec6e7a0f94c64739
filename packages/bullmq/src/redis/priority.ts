import { PRIORITY_LIMIT } from 'bullmq'
import type { Link } from './link.js'

// BullMQ takes whole priorities below 2^21, lowest first, and scores a job `priority * 2^32 + a counter`. A job
// without a priority would overtake all others. So our priority 0 is BullMQ's 1, and a job of any other priority
// is rescored below or above that band once it is stored. Equal scores are ordered by job id, which starts with
// the time.
const BAND = 2 ** 32

/** The priority that BullMQ is given. It decides the job's place until `rescore` has set the exact score. */
export function initialPriority(priority: number): number {
  return priority < 0 ? PRIORITY_LIMIT : 1
}

function scoreOf(priority: number): number {
  return priority > 0 ? -priority : Math.min((2 - priority) * BAND, Number.MAX_VALUE)
}

/** Gives waiting jobs the scores of their exact priorities. */
export async function rescore(
  { redis, backend }: Link,
  jobs: readonly { readonly jobId: string; readonly priority: number }[],
): Promise<void> {
  const places = jobs
    .filter(({ priority }) => priority !== 0)
    .flatMap(({ jobId, priority }) => [scoreOf(priority), jobId])
  if (places.length > 0) await redis.zadd(backend.toKey('prioritized'), 'XX', ...places)
}
