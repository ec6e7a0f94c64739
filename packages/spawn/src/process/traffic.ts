import type { Socket } from 'node:net'
import type { Child } from '@pool/core/process'

/** The bytes read so far from a child's stdout and stderr. */
export function bytesReadFrom(child: Child | undefined): number {
  const [stdout, stderr] = [child?.stdout, child?.stderr] as (Socket | null | undefined)[]
  return (stdout?.bytesRead ?? 0) + (stderr?.bytesRead ?? 0)
}
