import { setImmediate } from '../runtime/clock.js'

/**
 * Under steady load the backlog never empties, so the wait needs a bound. Even at one connection a turn, this is
 * twice the 511 connections that Node's default backlog holds.
 */
const MAX_TURNS = 1_024

/**
 * Waits for a turn of the event loop in which `accepted()` does not grow. Closing a listening socket resets the
 * connections that the system has completed and nobody has accepted yet. `onNextTurn` works as `setImmediate` does.
 */
export async function emptyBacklog(
  accepted: () => number,
  onNextTurn: (callback: () => void) => void = setImmediate,
): Promise<void> {
  const nextTurn = (): Promise<void> => new Promise((resolve) => onNextTurn(resolve))
  // The current turn may have polled its sockets already, so it does not count.
  await nextTurn()
  for (let turn = 0, before = -1; turn < MAX_TURNS && accepted() !== before; turn++) {
    before = accepted()
    await nextTurn()
  }
}
