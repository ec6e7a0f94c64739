/** A way of talking to a worker script that was written for another pool. */
export interface Protocol {
  readonly name: 'child-pool' | 'poolio'
}

/** For scripts written for child-pool: they get the input as a message and answer through a global `worker`. */
export const childPool: Protocol = { name: 'child-pool' }

/** For scripts written for poolio: they get `{ msg, workId }` and send `{ msg, workId, result, error }`. */
export const poolio: Protocol = { name: 'poolio' }
