import type { MemoryUse, WorkerExit } from '@pool/core'
import type { CommandExit, StreamName } from '../process/execute.js'
import type { Env, Program } from '../process/program.js'

/**
 * A message to a launcher. A `run` frame's bytes are the command's stdin. It has an `env`, the whole
 * environment, only if the command sets variables of its own.
 */
export type Instruction =
  | { readonly kind: 'env'; readonly env: Env }
  | ({ readonly kind: 'run'; readonly id: number; readonly hasStdin: boolean } & Program)
  | { readonly kind: 'signal'; readonly id: number; readonly signal: NodeJS.Signals }

/** A message from a launcher. A `data` frame's bytes are the command's output. */
export type Report = { readonly id: number } & (
  | { readonly kind: 'ready' }
  | { readonly kind: 'started'; readonly pid: number }
  | { readonly kind: 'data'; readonly stream: StreamName }
  | { readonly kind: 'sampled'; readonly use: MemoryUse }
  | { readonly kind: 'ended'; readonly ending: CommandExit }
  | { readonly kind: 'gone'; readonly exit: WorkerExit }
)

// A frame is two lengths, a message as JSON, and raw bytes.
const HEADER = 8

export function encodeFrame(message: Instruction | Report, bytes?: Uint8Array): Buffer {
  const json = JSON.stringify(message)
  const length = Buffer.byteLength(json)
  const frame = Buffer.allocUnsafe(HEADER + length + (bytes?.length ?? 0))
  frame.writeUInt32LE(length, 0)
  frame.writeUInt32LE(bytes?.length ?? 0, 4)
  frame.write(json, HEADER)
  if (bytes !== undefined) frame.set(bytes, HEADER + length)
  return frame
}

/** Returns a function that takes chunks, cut anywhere, and calls `onFrame` for each whole frame. */
export function frameReader<Message>(
  onFrame: (message: Message, bytes: Buffer) => void,
): (chunk: Buffer) => void {
  let rest: Buffer = Buffer.alloc(0)
  return (chunk) => {
    rest = rest.length === 0 ? chunk : Buffer.concat([rest, chunk])
    while (rest.length >= HEADER) {
      const frame = rest
      const middle = HEADER + frame.readUInt32LE(0)
      const end = middle + frame.readUInt32LE(4)
      if (frame.length < end) return
      rest = frame.subarray(end)
      onFrame(JSON.parse(frame.toString('utf8', HEADER, middle)), frame.subarray(middle, end))
    }
  }
}
