import { openSync, readlinkSync, readSync, writeSync } from 'node:fs'
import type { SharedFile } from '../wire/shared-memory.js'

function checkWhole(count: number, bytes: Uint8Array): void {
  if (count < bytes.length) throw new RangeError('These bytes are outside the shared memory.')
}

/** Opens the file that the parent offers, as a link in /proc and that link's target. Undefined if the worker may not. */
export function openSharedFile([path, target]: readonly [string, string]): SharedFile | undefined {
  try {
    // In another process namespace, the path could lead to a stranger's file.
    if (readlinkSync(path) !== target) return undefined
    const descriptor = openSync(path, 'r+')
    return {
      read: (bytes, position) => checkWhole(readSync(descriptor, bytes, 0, bytes.length, position), bytes),
      write: (bytes, position) => checkWhole(writeSync(descriptor, bytes, 0, bytes.length, position), bytes),
    }
  } catch {
    return undefined
  }
}
