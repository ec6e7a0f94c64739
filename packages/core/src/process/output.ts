import type { Readable } from 'node:stream'
import { is } from '../support/check.js'
import type { WorkerEvents } from '../transport/worker.js'

/** Where a worker's stdout and stderr go: to the parent's, nowhere, or to the pool's 'output' event. */
export type OutputMode = 'inherit' | 'ignore' | 'events'

/** Rules for the options that every transport of processes takes, for `checkOptions`. */
export const processOptionRules = {
  cwd: is.path,
  env: is.object,
  nice: is.integer(-20, 19),
  output: is.oneOf('inherit', 'ignore', 'events'),
}

/** Enough for a stack trace or V8's out-of-memory report, and small enough to keep for every worker. */
const TAIL_BYTES = 8192

/** Passes what a child writes to where `mode` says. Other listeners of `source` still get its bytes. */
export function routeOutput(
  source: Readable | null | undefined,
  name: 'stdout' | 'stderr',
  mode: OutputMode,
  events: Pick<WorkerEvents, 'output'>,
): void {
  if (!source || mode === 'ignore') return
  if (mode === 'events') {
    const decoder = new TextDecoder()
    const emit = (text: string): void => {
      if (text !== '') events.output(name, text)
    }
    source
      .on('data', (chunk) => emit(decoder.decode(chunk, { stream: true })))
      .on('end', () => emit(decoder.decode()))
    return
  }
  // `pipe` would add listeners to the parent's stream for every worker, so chunks are written one by one.
  source.on('data', (chunk) => {
    const target = process[name]
    const flushed = target.write(chunk, (error) => {
      // If the reader of the parent's output has exited, the write fails. An unhandled 'error' would end the parent.
      if (error && target.listenerCount('error') === 0) target.once('error', () => {})
      if (!flushed) source.resume()
    })
    if (!flushed) source.pause()
  })
}

/** Keeps the last bytes of a stream. Returns a function that gives those bytes as text. */
export function keepTail(source: Readable | null | undefined): () => string {
  let tail: Buffer = Buffer.alloc(0)
  source?.on('data', (chunk: Buffer) => {
    tail = Buffer.concat([tail, chunk.subarray(-TAIL_BYTES)]).subarray(-TAIL_BYTES)
  })
  return () => tail.toString()
}
