import type { Socket } from 'node:net'
import type { Child } from '@pool/core/process'

/** The bytes read so far from a child's stdout and stderr. */
export function bytesReadFrom(child: Child | undefined): number {
  const [stdout, stderr] = [child?.stdout, child?.stderr] as (Socket | null | undefined)[]
  return (stdout?.bytesRead ?? 0) + (stderr?.bytesRead ?? 0)
}

/** Whether writes to a child's stdin wait in this process because the pipe is full. */
export function hasQueuedWrites(child: Child | undefined): boolean {
  const stdin = child?.stdin
  return stdin != null && !stdin.destroyed && stdin.writableLength > 0
}
