import type { Job } from '@pool/core'
import { pack } from '../format/messages.js'

const packedArguments = new WeakSet<Buffer>()

/** The payload of a call through `proxy()`. */
export function packArguments(args: readonly unknown[]): Buffer {
  const payload = pack(args, 'arguments')
  packedArguments.add(payload)
  return payload
}

export function isPositional(job: Job<Buffer>): boolean {
  return packedArguments.has(job.payload)
}
