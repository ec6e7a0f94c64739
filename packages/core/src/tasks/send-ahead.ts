import type { Task, TaskKind } from './task.js'

/** A worker is given at most this many milliseconds of work at a time: far more than a round trip costs. */
const BUDGET = 4
/** What a job costs apart from its own time. Tasks that take no time are so limited to 512 for each worker. */
const OVERHEAD = BUDGET / 512
/** Carrying a megabyte takes about a millisecond. */
const PER_BYTE = 2 ** -20
/**
 * A job sent ahead starts within this time or not at all, so none waits longer behind a slow one. It is several
 * budgets long, so that a brief pause of a worker returns no jobs.
 */
export const LEASE = 25
/**
 * A task that is handed back this often waits for a free worker, or it could be sent behind slow tasks for ever.
 * One return may be chance.
 */
const MOST_RETURNS = 2

/** What a task adds to a worker's backlog. */
export function costOf({ plan, inputSize }: Task): number {
  // A limit has to see a weighted task before it starts.
  if (plan.sink !== undefined || plan.weight !== undefined) return Number.POSITIVE_INFINITY
  return Math.max(plan.kind.cost, inputSize * PER_BYTE) + OVERHEAD
}

export function fitsBehind(backlog: number, task: Task): boolean {
  return backlog + costOf(task) <= BUDGET && task.returns < MOST_RETURNS
}

/** A worker gets more jobs only when half of its backlog is gone, so that each write carries many. */
export function needsTopUp(backlog: number): boolean {
  return backlog <= BUDGET / 2
}

/** How many such tasks one worker holds when it is full. */
export function depthOf(kind: TaskKind): number {
  return Math.floor(BUDGET / (kind.cost + OVERHEAD))
}

/**
 * Updates the mean cost of a kind of task. Samples are capped, so one slow call, such as a first call that
 * compiles, does not end sending ahead. A run of slow calls does.
 */
export function learn(kind: TaskKind, duration: number, bytes: number): void {
  const sample = Math.min(duration + bytes * PER_BYTE, 2 * BUDGET)
  kind.cost = kind.cost === Number.POSITIVE_INFINITY ? sample : kind.cost + (sample - kind.cost) / 8
}
