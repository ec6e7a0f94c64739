// Fresh memory costs a page fault every 4 KB and hastens the next full collection, so large blocks are used again.
// They are held weakly, so a process that has stopped sending large values does not keep them.

/** Blocks of this size or more are reused. Smaller ones fit in a shared slab, and malloc reuses them cheaply. */
export const LARGE_BLOCK = 64 * 1024
/** Bounds the search in `allocate`. A burst has a block or two under way per worker, so this serves eight or more. */
const MAX_FREE_BLOCKS = 16

/** A result may be a view of a block and keep all of it alive, so a block is at most this many times its size. */
export const MOST_SLACK = 1.25

const freeBlocks: WeakRef<ArrayBufferLike>[] = []

/** Uninitialised memory at offset 0 of its ArrayBuffer. */
export function allocate(length: number): Buffer {
  if (length < LARGE_BLOCK) return Buffer.allocUnsafeSlow(length)
  for (let index = freeBlocks.length - 1; index >= 0; index--) {
    const memory = freeBlocks[index]?.deref()
    if (memory === undefined || memory.byteLength < length || memory.byteLength > MOST_SLACK * length)
      continue
    freeBlocks.splice(index, 1)
    return Buffer.from(memory, 0, length)
  }
  // The block gets 3% of headroom, so that it also fits a later value of about the same size.
  return Buffer.allocUnsafeSlow(length + (length >> 5)).subarray(0, length)
}

/** Frees a block from `allocate` for reuse. Nothing may read the block afterwards. */
export function recycle(block: Buffer): void {
  if (block.length >= LARGE_BLOCK && freeBlocks.push(new WeakRef(block.buffer)) > MAX_FREE_BLOCKS)
    freeBlocks.shift()
}
