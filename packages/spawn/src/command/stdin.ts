import { AsyncResource } from 'node:async_hooks'
import { Readable, type Writable } from 'node:stream'
import { checkValue, is, PoolError } from '@pool/core'
import type { Stdin, StdinStream } from './types.js'

export interface StdinSource {
  /** Returns the stream for one attempt. Throws if an earlier attempt has read that stream. */
  open(lastFailure: unknown): Readable
  /** The caller's async context. A command may start when another call's ends, and would then have that call's. */
  readonly context: AsyncResource
}

const streamRule = is.rule(
  'a stream',
  (value) => typeof value === 'object' && value !== null && Symbol.asyncIterator in value,
)

export const stdinRule = is.either(
  is.rule('text, bytes', (value) => typeof value === 'string' || value instanceof Uint8Array),
  streamRule,
  is.rule('a function that opens a stream', is.function.test),
)

const used = new WeakSet<StdinStream>()

// A stream that fails while its task is queued must not cause an uncaught error. Reading it throws the error
// again.
function ignore(): void {}

function open(source: StdinStream, cause: unknown): Readable {
  checkValue("What a 'stdin' function returns", source, streamRule)
  if (used.has(source)) {
    throw new PoolError(
      'ERR_POOL_INVALID_OPTION',
      "The stream given as 'stdin' has been read by an earlier attempt or task. Give a function that opens " +
        'a new one, such as `stdin: () => createReadStream(file)`.',
      { cause },
    )
  }
  used.add(source)
  return source instanceof Readable ? source : Readable.from(source, { highWaterMark: 1 })
}

export function captureStdin(stdin: Stdin | undefined): Uint8Array | StdinSource | undefined {
  if (stdin === undefined) return undefined
  if (typeof stdin === 'string' || stdin instanceof Uint8Array) return Buffer.from(stdin)
  if (stdin instanceof Readable) stdin.on('error', ignore)
  const context = new AsyncResource('PoolStdin')
  const openOnce = (cause: unknown): Readable => open(typeof stdin === 'function' ? stdin() : stdin, cause)
  return { context, open: (cause) => context.runInAsyncScope(openOnce, undefined, cause) }
}

export interface StdinListener {
  /** Whether the source is being awaited for its next chunk. The same value may come twice in a row. */
  waiting(isWaiting: boolean): void
  failed(error: unknown): void
}

/**
 * Writes a stream to a command's stdin until either ends. If the stream fails, stdin is left open and the
 * listener kills the command, so that the command never takes part of its input for the whole.
 */
export async function pipeStdin(source: Readable, target: Writable, listener: StdinListener): Promise<void> {
  source.on('error', ignore)
  target.once(
    'close',
    AsyncResource.bind(() => source.destroy()),
  )
  // A transport may report nothing before `launch` has returned.
  await Promise.resolve()
  // The first read may submit a task to a pool, which must know by then that this command waits for the task.
  listener.waiting(true)
  try {
    for await (const chunk of source) {
      listener.waiting(false)
      if (!target.write(chunk)) await drained(target)
      listener.waiting(source.readableLength === 0)
    }
    listener.waiting(false)
    target.end()
  } catch (error) {
    listener.waiting(false)
    if (!target.destroyed) listener.failed(error)
  }
}

function drained(target: Writable): Promise<void> {
  return new Promise((resolve, reject) => {
    if (target.destroyed) reject(target.errored)
    target.once('close', reject).once('drain', () => {
      target.off('close', reject)
      resolve()
    })
  })
}
