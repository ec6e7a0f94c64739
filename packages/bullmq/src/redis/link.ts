import { randomBytes } from 'node:crypto'
import { PoolError, type PoolErrorCode, type Timer } from '@pool/core'
import { createRedisBackend, type RedisQueueBackend, type WorkerOptions } from 'bullmq'
import type { Settings } from '../options.js'
import { repeat } from '../timers.js'
import { Connection } from './connection.js'

/** How many beats make `lostAfter`. Silence is counted in beats, so that a pause of our own is not blamed on Redis. */
export const BEATS = 10

export interface LinkListener {
  beat(): void
  /** Redis could not be reached at first, or has been silent for `lostAfter`. Told once for each outage. */
  unreachable(error: PoolError): void
}

/** One submitter's or server's connections to a queue, and the beat that watches them. */
export class Link {
  readonly id = randomBytes(9).toString('hex')
  readonly settings: Settings
  /** Milliseconds between beats. */
  readonly interval: number
  /** For all that does not block. Redis runs its commands in the order they were given. */
  readonly redis: Connection
  /** BullMQ's operations on the queue, without the `Job` objects and timers of its `Queue` and `Worker`. */
  readonly backend: RedisQueueBackend
  /** Resolves once Redis has answered. It never rejects. */
  readonly ready: Promise<void>
  /** Exists while some machine serves the queue. */
  readonly servedKey: string
  closed = false
  readonly #listener: LinkListener
  readonly #timer: Pick<Timer, 'close'>
  readonly #connections: Connection[] = []
  #wasReady = false
  #toldOfOutage = false

  constructor(settings: Settings, listener: LinkListener) {
    this.settings = settings
    this.interval = Math.ceil(settings.lostAfter / BEATS)
    this.#listener = listener
    this.redis = this.connect()
    this.backend = this.backendOn(this.redis)
    this.servedKey = this.backend.toKey('pool:served')
    this.ready = new Promise((resolve) => {
      const succeed = (): void => {
        this.#wasReady = true
        resolve()
      }
      this.backend.waitUntilReady().then(succeed, (error) => this.#tellOfOutage(error))
    })
    this.#timer = repeat(this.interval, () => this.#beat())
  }

  get bytesRead(): number {
    return this.#connections.reduce((sum, { bytesRead }) => sum + bytesRead, 0)
  }

  /** Opens another connection, for commands that block. None may block for longer than a beat. */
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
      // BullMQ may requeue a stalled job as often as it likes: its ticket decides whether it runs.
      maxStalledCount: 2 ** 30,
    }
    const backend = createRedisBackend(queue, options)
    backend.on('error', (error: Error) => {
      if (!this.#wasReady) this.#tellOfOutage(error)
    })
    return backend
  }

  /** A key of ours beside BullMQ's own. */
  key(owner: string, name: 'inbox' | 'tickets' | 'wake'): string {
    return this.backend.toKey(`pool:${owner}:${name}`)
  }

  /** An error that names the queue. `what` completes "Redis at … ". */
  error(code: PoolErrorCode, what: string, cause?: unknown): PoolError {
    const reason =
      cause instanceof Error ? `: ${cause.message || (cause as NodeJS.ErrnoException).code}` : '.'
    const message = `Redis at ${this.redis.address}, for queue '${this.settings.queue}', ${what}${reason}`
    return new PoolError(code, message, { cause })
  }

  /** Waits for `work`, but for no longer than Redis keeps answering. */
  async finish(work: Promise<unknown>, mostSilence: number): Promise<void> {
    let timer: Pick<Timer, 'close'> | undefined
    const silent = new Promise<void>((resolve) => {
      timer = repeat(20, () => this.redis.silence >= mostSilence && resolve(), { ref: true })
    })
    await Promise.race([work.catch(() => {}), silent])
    timer?.close()
  }

  close(): void {
    this.closed = true
    this.#timer.close()
    for (const connection of this.#connections) connection.disconnect()
  }

  #beat(): void {
    for (const connection of this.#connections) {
      connection.probe()
      // A peer that vanished without a reset would otherwise be waited for until TCP gives up.
      if (connection.silence > 0 && connection.silence % (BEATS / 2) === 0) connection.stream?.destroy()
    }
    const silent = this.#connections.find(({ silence }) => silence >= BEATS)
    if (silent !== undefined) this.#tellOfOutage(silent.lastError)
    else if (this.#wasReady) this.#toldOfOutage = false
    if (this.#wasReady && !this.closed && this.redis.silence === 0) this.#listener.beat()
  }

  #tellOfOutage(cause: Error | undefined): void {
    if (this.#toldOfOutage || this.closed) return
    this.#toldOfOutage = true
    const silent = `has not answered for ${this.settings.lostAfter} ms (lostAfter)`
    this.#listener.unreachable(
      this.#wasReady
        ? this.error('ERR_POOL_WORKER_EXITED', silent, cause)
        : this.error('ERR_POOL_WORKER_START', cause === undefined ? silent : 'cannot be used', cause),
    )
  }
}
