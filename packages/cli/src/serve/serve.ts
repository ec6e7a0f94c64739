import { createRequire } from 'node:module'
import { resolve } from 'node:path'
import { cluster } from '@pool/cluster'
import { createPool, type Pool, type PoolWorker } from '@pool/core'
import { UsageError } from '../exit.js'
import { logicalFolder } from './address.js'
import { answerRequests, type Request, type Status } from './control.js'
import type { ReleaseOptions, ServeOptions } from './definition.js'

/** Keeps the links in a path, so that a reload follows them anew. `..` leads out of the real folder, as in a shell. */
function absolute(path: string): string {
  return path.startsWith('..') ? resolve(path) : resolve(logicalFolder(), path)
}

/** Like `node`, this also takes a folder, or a file without its extension. */
function checkExists(app: string): void {
  try {
    createRequire(app).resolve(app)
  } catch {
    throw new UsageError(`There is no app at ${app}.`)
  }
}

/** The app's own stack says more than the pool's. */
function withCause(error: Error): Error {
  const { stack } = (error.cause ?? {}) as Partial<Error>
  const isOurs = String((error.cause as NodeJS.ErrnoException | undefined)?.code).startsWith('ERR_POOL')
  return stack === undefined || isOurs ? error : new Error(`${error.message}\n${stack}`)
}

function log(text: string): void {
  console.error(`pool: ${text}`)
}

function startPool(app: string, args: readonly string[], options: ServeOptions): Pool<ReleaseOptions> {
  const {
    name: _,
    instances,
    cwd = '.',
    nodeArg,
    startTimeout,
    stopTimeout,
    recycleRss,
    recycleAge,
    maxRss,
    ...rest
  } = options
  return createPool(cluster(app, { ...rest, args, cwd: absolute(cwd), execArgv: nodeArg }), {
    size: instances === 'max' ? undefined : instances,
    recycle: { rss: recycleRss, age: recycleAge },
    startTimeout,
    stopTimeout,
    maxRss,
  })
}

export async function serve(file: string, args: readonly string[], options: ServeOptions): Promise<void> {
  const app = absolute(file)
  checkExists(app)
  const readyAt = new WeakMap<PoolWorker, number>()
  // The name is taken first, so that a second server starts no worker. No request is read before the pool exists.
  await answerRequests(options.name, (request) =>
    answer(request).catch((error) => Promise.reject(withCause(error))),
  )
  const pool = startPool(app, args, options)
  pool.on('worker:ready', (worker) => readyAt.set(worker, Date.now()))
  pool.on('error', (error) => log(withCause(error).message))

  async function answer(request: Request): Promise<Status> {
    if (request.act === 'reload') await pool.reload(request.changes)
    else if (request.act === 'scale') await pool.resize(request.count)
    else if (request.act === 'stop') await pool.close()
    const workers = pool.workers.map((worker) => {
      const { id, slot, pid, state, rss } = worker
      return { id, slot, pid, state, rss, uptime: Date.now() - (readyAt.get(worker) ?? Date.now()) }
    })
    return {
      app,
      pid: process.pid,
      died: pool.stats().died,
      workers: workers.sort((a, b) => a.slot - b.slot),
    }
  }

  try {
    await pool.ready()
  } catch (error) {
    if (pool.closing) return
    await pool.destroy()
    throw withCause(error as Error)
  }
  log(`Serving ${app} with ${pool.workers.length} worker${pool.workers.length === 1 ? '' : 's'}.`)
}
