import { checkValue, is, type Pool, PoolError, type TaskPool } from '@pool/core'
import { type QueueOptions, settingsOf } from '../options.js'
import { defer } from '../timers.js'
import { Server } from './server.js'

/** Feeds a queue to a local pool. It holds the process open until the server or its pool is closed. */
export interface QueueServer {
  /** Resolves once Redis has answered. Rejects if it cannot be reached; the server still keeps trying. */
  ready(): Promise<void>
  /** Takes no more jobs, requeues those that have not started, and finishes the rest. The pool stays open. */
  close(): Promise<void>
  [Symbol.asyncDispose](): Promise<void>
}

const taskPoolRule = is.rule(
  'a task pool from createPool',
  (value) => typeof (value as Partial<TaskPool> | undefined)?.room === 'number',
)

/**
 * Runs the queue's tasks in `pool`, taking as many as its workers and limits can start. A fault that belongs to no
 * task, such as an unreachable Redis, is an 'error' event of the pool, or else a process warning.
 */
export function serve(
  pool: Pick<TaskPool, 'room'> & Pick<Pool, 'closing'>,
  options: QueueOptions,
): QueueServer {
  checkValue('The first argument of serve', pool, taskPoolRule)
  const settings = settingsOf('serve', options)
  if (pool.closing) throw new PoolError('ERR_POOL_CLOSED', 'The pool was closed, so it cannot serve a queue.')
  const local = pool as TaskPool
  let isAwaited = false
  let failToStart: ((error: PoolError) => void) | undefined

  const server = new Server(local, settings, (error) => {
    const isRejectingReady = isAwaited && failToStart !== undefined
    failToStart?.(error)
    failToStart = undefined
    if (isRejectingReady) return
    if (local.listenerCount('error') === 0) process.emitWarning(error)
    else defer(() => local.emit('error', error, undefined))
  })
  let started = new Promise<void>((resolve, reject) => {
    failToStart = reject
    server.link.ready.then(() => {
      failToStart = undefined
      started = Promise.resolve()
      resolve()
    })
  })
  started.catch(() => {})

  function ready(): Promise<void> {
    isAwaited = true
    return started
  }

  function close(): Promise<void> {
    failToStart?.(new PoolError('ERR_POOL_CLOSED', 'The server was closed before Redis answered.'))
    return server.close()
  }

  return { ready, close, [Symbol.asyncDispose]: close }
}
