import type { Kind, Task } from './task.js'

/** A worker is given at most this many milliseconds of work at a time. */
const BUDGET = 4
/** What a job costs apart from its own time; it bounds a batch at 512 jobs. */
const OVERHEAD = BUDGET / 512
/** Carrying a megabyte takes about a millisecond. */
const PER_BYTE = 2 ** -20
/** A job sent ahead starts within this time or not at all, so none waits longer behind a slow one. */
export const LEASE = 25
/** A task that keeps coming back waits for a free worker. */
const MOST_RETURNS = 2

/** What a task adds to a worker's backlog. */
export function costOf({ plan, inputSize }: Task): number {
  if (plan.sink !== undefined) return Number.POSITIVE_INFINITY
  return Math.max(plan.kind.cost, inputSize * PER_BYTE) + OVERHEAD
}

export function fitsBehind(backlog: number, task: Task): boolean {
  return backlog + costOf(task) <= BUDGET && task.returns < MOST_RETURNS
}

/** Topping up only when half is gone keeps the batches large. */
export function needsTopUp(backlog: number): boolean {
  return backlog <= BUDGET / 2
}

/** How many such tasks one worker holds when it is full. */
export function depthOf(kind: Kind): number {
  return Math.floor(BUDGET / (kind.cost + OVERHEAD))
}

/**
 * One long sample, such as a first call that compiles or a worker that lost its core, moves the mean only so
 * far, and the mean forgets it within a few tasks. A run of long ones ends sending ahead.
 */
export function learn(kind: Kind, duration: number, bytes: number): void {
  const sample = Math.min(duration + bytes * PER_BYTE, 2 * BUDGET)
  kind.cost = kind.cost === Number.POSITIVE_INFINITY ? sample : kind.cost + (sample - kind.cost) / 8
}
