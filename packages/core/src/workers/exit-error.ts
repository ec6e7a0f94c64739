import { messageOf, PoolError, type PoolErrorCode, type PoolErrorFacts } from '../support/errors.js'
import type { WorkerExit, WorkerHandle } from '../transport/worker.js'

/** Why the pool killed a worker. */
export interface Verdict {
  readonly code: PoolErrorCode
  /** Completes "The worker …". */
  readonly what: string
}

interface Ending {
  readonly exit: WorkerExit
  readonly handle: WorkerHandle
  readonly wasReady: boolean
  readonly verdict: Verdict | undefined
}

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
  handle: WorkerHandle,
  code: PoolErrorCode,
  message: string,
  facts?: PoolErrorFacts,
): PoolError {
  const own = handle.describe?.()
  return new PoolError(code, own ? `${message} ${own.text}` : message, {
    pid: handle.pid,
    ...facts,
    ...own?.facts,
  })
}

/** What the tasks and callers that depended on a dead worker are told. */
export function exitError({ exit, handle, wasReady, verdict }: Ending): unknown {
  const { pid } = handle
  const { exitCode, signal, stderr, error: cause } = exit
  const fail = (code: PoolErrorCode, what: string): PoolError =>
    workerError(handle, code, `The worker${pid === undefined ? '' : ` (pid ${pid})`} ${what}`, {
      exitCode,
      signal,
      stderr,
      cause,
    })

  if (verdict?.code === 'ERR_POOL_WORKER_START' && 'error' in exit)
    return fail(verdict.code, `${verdict.what} ${messageOf(cause)}`)
  if (verdict !== undefined) return fail(verdict.code, verdict.what)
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
