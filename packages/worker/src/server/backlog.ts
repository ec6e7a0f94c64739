import { setImmediate as nextTurn } from 'node:timers/promises'

/** More than Node's default backlog holds, at one connection a turn. */
const MOST_TURNS = 1_024

/**
 * Waits for a turn of the event loop in which `accepted()` does not grow. Closing a listening socket resets the
 * connections that the system has completed and nobody has accepted yet.
 */
export async function emptyBacklog(accepted: () => number): Promise<void> {
  // The turn that is under way may have polled already.
  await nextTurn()
  for (let turn = 0, before = -1; turn < MOST_TURNS && accepted() !== before; turn++) {
    before = accepted()
    await nextTurn()
  }
}
