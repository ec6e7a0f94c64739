// Fresh memory costs a page fault every 4 KB and hastens the next full collection, so large blocks are used again.
// They are held weakly, so a process that has stopped sending large values does not keep them.

/** From this size on, a block is worth keeping. */
export const LARGE_BLOCK = 64 * 1024
const MAX_FREE_BLOCKS = 16

const freeBlocks: WeakRef<ArrayBufferLike>[] = []

/** Uninitialised memory that starts its ArrayBuffer. */
export function allocate(length: number): Buffer {
  if (length < LARGE_BLOCK) return Buffer.allocUnsafeSlow(length)
  for (let index = freeBlocks.length - 1; index >= 0; index--) {
    const memory = freeBlocks[index]?.deref()
    if (memory === undefined || memory.byteLength < length || memory.byteLength > 2 * length) continue
    freeBlocks.splice(index, 1)
    return Buffer.from(memory, 0, length)
  }
  // A little more, so that the next value fits if it is about the same size.
  return Buffer.allocUnsafeSlow(length + (length >> 5)).subarray(0, length)
}

/** Takes back what `allocate` gave. Nothing may read it any more. */
export function recycle(block: Buffer): void {
  if (block.length >= LARGE_BLOCK && freeBlocks.push(new WeakRef(block.buffer)) > MAX_FREE_BLOCKS)
    freeBlocks.shift()
}
