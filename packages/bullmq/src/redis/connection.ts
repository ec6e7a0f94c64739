import { type Command, Redis, type RedisOptions } from 'ioredis'
import type { Settings } from '../options.js'
import { afterMicrotasks } from '../timers.js'
import { batched, inLoop, type Script } from './script-batch.js'

/**
 * Options that override the user's. All our commands are idempotent, so ioredis may resend unanswered ones after
 * a reconnect.
 */
const REQUIRED: RedisOptions = {
  autoResendUnfulfilledCommands: true,
  enableOfflineQueue: true,
  enableReadyCheck: true,
  maxRetriesPerRequest: null,
  retryStrategy: (times) => Math.min(times * 20, 250),
  // If the connection drops in the middle of a pipeline, ioredis drops the pipeline and does not resend it.
  enableAutoPipelining: false,
  commandTimeout: undefined,
  socketTimeout: undefined,
  lazyConnect: false,
  stringNumbers: false,
  disconnectTimeout: 0,
  protocol: 2,
  replyMapping: 'legacy',
}

/** The scripts that BullMQ runs once for each job. */
const PER_JOB = /^(addPrioritizedJob|moveToActive|moveToFinished):/

/** A client that reconnects for ever, writes one tick's commands together, and never holds the process open. */
export class Connection extends Redis {
  /** How many times in a row `probe` has found its last PING unanswered. */
  missedPings = 0
  lastError: Error | undefined
  #awaitsPong = false
  #socket: Redis['stream'] | undefined
  #bytesOfEarlierSockets = 0

  constructor({ url, redis }: Settings) {
    const options = { ...redis, ...REQUIRED }
    super(...((url === undefined ? [options] : [url, options]) as [string, object]))
    this.on('error', (error) => {
      this.lastError = error
      // After a failed SELECT, ioredis would go on in database 0, which may hold another queue of the same name.
      if ((error as { command?: { name: string } }).command?.name === 'select') this.stream.destroy()
    })
    this.on('connect', () => {
      this.#bytesOfEarlierSockets = this.bytesRead
      this.#socket = this.stream.unref()
    })
    this.on('reconnecting', () => (Reflect.get(this, 'reconnectTimeout') as NodeJS.Timeout | null)?.unref())
  }

  /** The server's address, without the password. */
  get address(): string {
    const { path, host, port, sentinels, name } = this.options
    return sentinels ? `'${name}' (through Sentinel)` : (path ?? `${host}:${port}`)
  }

  /** The bytes read from Redis so far, over all reconnects. */
  get bytesRead(): number {
    return this.#bytesOfEarlierSockets + (this.#socket?.bytesRead ?? 0)
  }

  get hasQueuedWrites(): boolean {
    return (this.#socket?.writableLength ?? 0) > 0
  }

  probe(): void {
    if (this.#awaitsPong) {
      this.missedPings++
      return
    }
    const answered = (): void => {
      this.#awaitsPong = false
      this.missedPings = 0
      this.lastError = undefined
    }
    this.#awaitsPong = true
    this.ping().then(answered, answered)
  }

  override defineCommand(name: string, definition: Parameters<Redis['defineCommand']>[1]): void {
    super.defineCommand(name, definition)
    const { lua, numberOfKeys } = definition
    if (!PER_JOB.test(name) || numberOfKeys === undefined) return
    const scriptOf = (command: string): Script => (Reflect.get(this, command) as Script).bind(this)
    super.defineCommand(`${name}:loop`, { lua: inLoop(lua, numberOfKeys), numberOfKeys: 0 })
    Reflect.set(this, name, batched(scriptOf(name), scriptOf(`${name}:loop`)))
  }

  override sendCommand(command: Command, stream?: Parameters<Redis['sendCommand']>[1]): unknown {
    const socket = this.stream
    if (this.status === 'ready' && socket.writableCorked === 0) {
      socket.cork()
      afterMicrotasks(() => socket.uncork())
    }
    return super.sendCommand(command, stream)
  }
}
