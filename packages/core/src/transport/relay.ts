/** Follows one task for code that feeds a pool from a queue elsewhere, as `serve` of @pool/bullmq does. */
export interface Relay {
  /** Attempts that were made elsewhere. They count in the task's `attempt`, not against `retries`. */
  readonly earlierAttempts: number
  /**
   * The pool has accepted the task. `withdraw` cancels the task only if it has certainly never run, and returns
   * whether it did so.
   */
  queued(withdraw: () => boolean): void
  /** A worker has started the task. */
  started(): void
  /**
   * The worker no longer runs the task; for a cancelled task, this comes after the rejection. `started` may follow
   * again.
   */
  stopped(): void
}
