import { randomBytes } from 'node:crypto'
import { PoolError, type PoolErrorCode, type Timer } from '@pool/core'
import { createRedisBackend, type RedisQueueBackend, type WorkerOptions } from 'bullmq'
import type { Settings } from '../options.js'
import { repeat, sleep } from '../timers.js'
import { Connection } from './connection.js'

/**
 * How many heartbeats make `lostAfter`. An outage is counted in heartbeats and not in time, so that a blocked
 * event loop in this process is not taken for an outage of Redis.
 */
export const HEARTBEATS = 10

export interface LinkListener {
  heartbeat(): void
  /** Called once for each outage: Redis could not be reached at first, or has not answered for `lostAfter`. */
  unreachable(error: PoolError): void
}

/** One submitter's or server's connections to a queue, and the heartbeat that checks them. */
export class Link {
  readonly id = randomBytes(9).toString('hex')
  readonly settings: Settings
  /** Milliseconds between heartbeats. */
  readonly interval: number
  /** The connection for all commands that do not block. Redis runs them in the order in which they were issued. */
  readonly redis: Connection
  /** BullMQ's operations on the queue, without the `Job` objects and timers of its `Queue` and `Worker`. */
  readonly backend: RedisQueueBackend
  /** Resolves once Redis has answered. It never rejects. */
  readonly ready: Promise<void>
  /** A key that exists while some machine serves the queue. */
  readonly servedKey: string
  readonly #listener: LinkListener
  readonly #timer: Pick<Timer, 'close'>
  readonly #connections: Connection[] = []
  #isClosed = false
  #wasReady = false
  #hasReportedOutage = false

  constructor(settings: Settings, listener: LinkListener) {
    this.settings = settings
    this.interval = Math.ceil(settings.lostAfter / HEARTBEATS)
    this.#listener = listener
    this.redis = this.connect()
    this.backend = this.backendOn(this.redis)
    this.servedKey = this.backend.toKey('pool:served')
    this.ready = new Promise((resolve) => {
      const succeed = (): void => {
        this.#wasReady = true
        resolve()
      }
      this.backend.waitUntilReady().then(
        () => this.#untilUsable().then(succeed),
        (error) => this.#reportOutage(error),
      )
    })
    this.#timer = repeat(this.interval, () => this.#heartbeat())
  }

  get closed(): boolean {
    return this.#isClosed
  }

  get bytesRead(): number {
    return this.#connections.reduce((sum, { bytesRead }) => sum + bytesRead, 0)
  }

  /** Opens another connection, for blocking commands. No command may block for longer than a heartbeat interval. */
  connect(): Connection {
    const connection = new Connection(this.settings)
    this.#connections.push(connection)
    connection.probe()
    return connection
  }

  backendOn(connection: Connection): RedisQueueBackend {
    const { queue, prefix, lostAfter } = this.settings
    const options: WorkerOptions = {
      connection,
      prefix,
      lockDuration: lostAfter,
      stalledInterval: this.interval,
      // The task's ticket prevents a second run, so BullMQ may requeue a stalled job any number of times.
      maxStalledCount: 2 ** 30,
    }
    const backend = createRedisBackend(queue, options)
    backend.on('error', (error: Error) => {
      if (!this.#wasReady) this.#reportOutage(error)
    })
    return backend
  }

  /** The name of one of this package's keys, under the queue's prefix. */
  key(owner: string, name: 'draft' | 'inbox' | 'tickets' | 'wake'): string {
    return this.backend.toKey(`pool:${owner}:${name}`)
  }

  /** An error that names the queue. `what` completes "Redis at … ". */
  error(code: PoolErrorCode, what: string, cause?: unknown): PoolError {
    const reason =
      cause instanceof Error ? `: ${cause.message || (cause as NodeJS.ErrnoException).code}` : '.'
    const message = `Redis at ${this.redis.address}, for queue '${this.settings.queue}', ${what}${reason}`
    return new PoolError(code, message, { cause })
  }

  /** Waits for `work` to settle, but gives up once Redis has been silent for `mostSilentProbes` heartbeats. */
  async whileReachable(work: Promise<unknown>, mostSilentProbes: number): Promise<void> {
    let timer: Pick<Timer, 'close'> | undefined
    const silent = new Promise<void>((resolve) => {
      // The heartbeat does not hold the process open, so this timer must, until the work has settled.
      timer = repeat(20, () => this.redis.silentProbes >= mostSilentProbes && resolve(), { ref: true })
    })
    await Promise.race([work.catch(() => {}), silent])
    timer?.close()
  }

  close(): void {
    this.#isClosed = true
    this.#timer.close()
    for (const connection of this.#connections) connection.disconnect()
  }

  /** Runs a script on two of the queue's keys, which a Redis Cluster or too narrow an ACL refuses. */
  async #untilUsable(): Promise<void> {
    for (;;) {
      try {
        await this.redis.eval(
          "redis.call('EXISTS', KEYS[1], KEYS[2])",
          2,
          this.servedKey,
          this.key(this.id, 'inbox'),
        )
        return
      } catch (error) {
        if (this.closed) return new Promise(() => {})
        const isCluster = /^(CROSSSLOT|MOVED|CLUSTERDOWN)/.test((error as Error).message)
        const cure = 'it is part of a Redis Cluster, which is not supported. Use one server, or Sentinel'
        this.#reportOutage(isCluster ? new Error(cure, { cause: error }) : (error as Error))
        await sleep(this.interval)
      }
    }
  }

  #heartbeat(): void {
    for (const connection of this.#connections) {
      connection.probe()
      // If Redis vanished without a TCP reset, the socket would hang until TCP gives up. Destroying it forces a
      // reconnect.
      if (connection.silentProbes > 0 && connection.silentProbes % (HEARTBEATS / 2) === 0)
        connection.stream?.destroy()
    }
    const silent = this.#connections.find(({ silentProbes }) => silentProbes >= HEARTBEATS)
    if (silent !== undefined) this.#reportOutage(silent.lastError)
    else if (this.#wasReady) this.#hasReportedOutage = false
    if (this.#wasReady && !this.closed && this.redis.silentProbes === 0) this.#listener.heartbeat()
  }

  #reportOutage(cause: Error | undefined): void {
    if (this.#hasReportedOutage || this.closed) return
    this.#hasReportedOutage = true
    const silent = `has not answered for ${this.settings.lostAfter} ms (lostAfter)`
    this.#listener.unreachable(
      this.#wasReady
        ? this.error('ERR_POOL_WORKER_EXITED', silent, cause)
        : this.error('ERR_POOL_WORKER_START', cause === undefined ? silent : 'cannot be used', cause),
    )
  }
}
