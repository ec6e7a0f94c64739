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
  // Not `pipe`, which adds listeners to the shared stream for every worker.
  source.on('data', (chunk) => {
    const target = process[name]
    const flushed = target.write(chunk, (error) => {
      // A reader that has gone away must not bring the parent down.
      if (error && target.listenerCount('error') === 0) target.once('error', () => {})
      if (!flushed) source.resume()
    })
    if (!flushed) source.pause()
  })
}

/** Keeps the end of a stream. Returns a function that gives it as text. */
export function keepTail(source: Readable | null | undefined): () => string {
  let tail: Buffer = Buffer.alloc(0)
  source?.on('data', (chunk: Buffer) => {
    tail = Buffer.concat([tail, chunk.subarray(-TAIL_BYTES)]).subarray(-TAIL_BYTES)
  })
  return () => tail.toString()
}
