import type { Readable } from 'node:stream'
import { is } from '../support/check.js'
import type { WorkerEvents } from '../transport/worker.js'
import { Forwarder, type StreamName } from './forwarder.js'
import { readNow } from './node-internals.js'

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

/** One of a child's output streams, on its way to where an `OutputMode` says. */
export interface RoutedOutput {
  /** Passes on what the child has written so far, so that it precedes whatever the parent prints next. */
  catchUp(): void
  /** Stops making the child wait for a slow reader. A child that has to exit in time can then write all it has. */
  stopPacing(): void
}

/** Passes what a child writes to where `mode` says. Other listeners of `source` still get its bytes. */
export function routeOutput(
  source: Readable | null | undefined,
  name: StreamName,
  mode: OutputMode,
  events: Pick<WorkerEvents, 'output'>,
): RoutedOutput | undefined {
  if (!source || mode === 'ignore') return undefined
  const forwarder = mode === 'inherit' ? new Forwarder(source, name) : undefined
  if (mode === 'events') {
    const decoder = new TextDecoder()
    const emit = (text: string): void => {
      if (text !== '') events.output(name, text)
    }
    source
      .on('data', (chunk) => emit(decoder.decode(chunk, { stream: true })))
      .on('end', () => emit(decoder.decode()))
  }
  return {
    catchUp(): void {
      if (!source.isPaused()) readNow(source)
    },
    stopPacing: () => forwarder?.stopPacing(),
  }
}

/** Keeps the last bytes of a stream. Returns a function that gives those bytes as text. */
export function keepTail(source: Readable | null | undefined): () => string {
  let tail: Buffer = Buffer.alloc(0)
  source?.on('data', (chunk: Buffer) => {
    tail = Buffer.concat([tail, chunk.subarray(-TAIL_BYTES)]).subarray(-TAIL_BYTES)
  })
  return () => tail.toString()
}
