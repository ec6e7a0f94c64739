import type { RetireReason } from '../pool/events.js'
import { NEVER } from '../support/alarm.js'
import { messageOf, PoolError, type PoolErrorCode, type PoolErrorFacts } from '../support/errors.js'
import type { WorkerExit } from '../transport/worker.js'
import type { Worker } from './worker.js'

/** Why the pool killed a worker. Every task and request that the kill ends is given this reason. */
export interface KillReason {
  readonly code: PoolErrorCode
  /** Completes "The worker …". */
  readonly what: string
  /** The reason in the 'worker:exit' event. Without one, the worker was at fault and counts as having died. */
  readonly retiredAs?: RetireReason | undefined
}

/** Enough for the top of a stack trace. The error's `stderr` field has more. */
const QUOTED_LINES = 12

function howItEnded({ exitCode, signal }: WorkerExit, when = ''): string {
  if (signal === 'SIGKILL')
    return `was killed by SIGKILL${when}. The system also sends that when memory runs out`
  if (signal) return `was killed by ${signal}${when}`
  return `${typeof exitCode === 'number' ? `exited with code ${exitCode}` : 'is gone'}${when}`
}

function quote(stderr: string | undefined): string {
  const lines = stderr?.trim().split(/\r?\n/).slice(-QUOTED_LINES).join('\n')
  return lines ? ` Its stderr ended with:\n${lines}` : ''
}

/** An error with what the transport can say of the worker, such as the command that it ran. */
export function workerError(
  { channel }: Worker,
  code: PoolErrorCode,
  message: string,
  facts?: PoolErrorFacts,
): PoolError {
  const own = channel.describe?.()
  return new PoolError(code, own ? `${message} ${own.text}` : message, {
    pid: channel.pid,
    ...facts,
    ...own?.facts,
  })
}

/** The error for the tasks and callers that depended on a worker that has exited. */
export function exitError(worker: Worker, exit: WorkerExit): unknown {
  const { killReason, channel } = worker
  const { exitCode, signal, stderr, error: cause } = exit
  const wasReady = worker.readyAt !== NEVER
  const subject = `The worker${channel.pid === undefined ? '' : ` (pid ${channel.pid})`}`
  const fail = (code: PoolErrorCode, what: string): PoolError =>
    workerError(worker, code, `${subject} ${what}`, { exitCode, signal, stderr, cause })

  if (killReason?.code === 'ERR_POOL_WORKER_START' && 'error' in exit)
    return fail(killReason.code, `${killReason.what} ${messageOf(cause)}`)
  if (killReason !== undefined) return fail(killReason.code, killReason.what)
  if (wasReady ? 'error' in exit : cause instanceof PoolError && cause.code === 'ERR_POOL_WORKER_START')
    return cause
  if (exit.outOfMemory) {
    return fail(
      'ERR_POOL_OUT_OF_MEMORY',
      'ran out of heap. Use less memory at a time, or raise --max-old-space-size in execArgv.',
    )
  }
  if (wasReady) return fail('ERR_POOL_WORKER_EXITED', `${howItEnded(exit)}.${quote(stderr)}`)
  return fail(
    'ERR_POOL_WORKER_START',
    'error' in exit
      ? `failed to start: ${messageOf(cause)}`
      : `${howItEnded(exit, ' before it was ready')}.${quote(stderr)}`,
  )
}

/** The error for a request to a worker that has exited. */
export function unansweredError({ channel, killReason, failure }: Worker): PoolError {
  const why = killReason === undefined ? '' : ` It ${killReason.what}`
  return new PoolError('ERR_POOL_WORKER_EXITED', `The worker exited without answering the request.${why}`, {
    pid: channel.pid,
    cause: failure?.error,
  })
}
