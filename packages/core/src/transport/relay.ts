/** Follows one task for code that feeds a pool from a queue elsewhere, as `serve` of @pool/bullmq does. */
export interface Relay {
  /** Attempts that were made elsewhere. They count in the task's `attempt`, not against `retries`. */
  readonly earlierAttempts: number
  /** The pool has accepted the task. `withdraw` cancels it only if it is certain never to have run, and says so. */
  queued(withdraw: () => boolean): void
  /** A worker is on it. */
  started(): void
  /** That worker is done with it, which for a cancelled task is after the rejection. It may be started again. */
  stopped(): void
}
