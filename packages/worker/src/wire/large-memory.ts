// Fresh memory costs a page fault every 4 KB and hastens the next full collection, so large blocks are used again.
// They are held weakly, so a process that has stopped sending large values does not keep them.

/** From this size on, a block is worth keeping. */
export const LARGE = 64 * 1024
const MOST_SPARES = 16

const spares: WeakRef<ArrayBufferLike>[] = []

/** Uninitialised memory that starts its ArrayBuffer. */
export function allocate(length: number): Buffer {
  if (length < LARGE) return Buffer.allocUnsafeSlow(length)
  for (let index = spares.length - 1; index >= 0; index--) {
    const memory = spares[index]?.deref()
    if (memory === undefined || memory.byteLength < length || memory.byteLength > 2 * length) continue
    spares.splice(index, 1)
    return Buffer.from(memory, 0, length)
  }
  // A little more, so that the next value fits if it is about the same size.
  return Buffer.allocUnsafeSlow(length + (length >> 5)).subarray(0, length)
}

/** Takes back what `allocate` gave. Nothing may read it any more. */
export function recycle(block: Buffer): void {
  if (block.length >= LARGE && spares.push(new WeakRef(block.buffer)) > MOST_SPARES) spares.shift()
}
