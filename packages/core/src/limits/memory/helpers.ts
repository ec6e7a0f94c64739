import { processWide } from '../../support/process-wide.js'

/** The processes that transports keep beside one-shot workers, and the memory limits that pay for them. */
export const helpers = processWide('helpers@1', () => ({
  bytes: 0,
  /** For each memory limit with one-shot work, the bytes that it could do without. */
  payers: new Set<() => number>(),
}))

/**
 * Charges a helper process, such as a launcher, to every `memoryLimit` that has one-shot workers. Returns the
 * function to call once it is gone, or `undefined` if a budget has no room for it.
 */
export function reserveForHelper(bytes: number): (() => void) | undefined {
  for (const spare of helpers.payers) if (spare() < bytes) return undefined
  helpers.bytes += bytes
  return () => {
    helpers.bytes -= bytes
  }
}
