import { type Command, Redis, type RedisOptions } from 'ioredis'
import type { Settings } from '../options.js'
import { afterMicrotasks } from '../timers.js'
import { batched, inLoop, type Script } from './script-batch.js'

const RECONNECT_AND_RESEND = 2
/** What BullMQ and ioredis are told if INFO is forbidden. BullMQ warns of any older version. */
const LEAST_INFO = 'redis_version:6.2.0\r\nloading:0\r\n'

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
  // Without INFO, ioredis cannot tell that a restarted Redis is still loading its data.
  reconnectOnError: ({ message }) => (message.startsWith('LOADING') ? RECONNECT_AND_RESEND : false),
  replyMapping: 'legacy',
}

/** ioredis reads options from a URL's query, and prefers those to all others. */
function withoutRequired(url: string): string {
  const parsed = new URL(url)
  const overridden = Object.keys(REQUIRED).filter((name) => parsed.searchParams.has(name))
  for (const name of overridden) parsed.searchParams.delete(name)
  return overridden.length === 0 ? url : parsed.href
}

/** The scripts that BullMQ runs once for each job. */
const PER_JOB = /^(addPrioritizedJob|moveToActive|moveToFinished):/

/** A client that reconnects for ever, writes one tick's commands together, and never holds the process open. */
export class Connection extends Redis {
  #silentProbes = 0
  #bytesAtProbe = 0
  #lastError: Error | undefined
  #awaitsPong = false
  #socket: Redis['stream'] | undefined
  #bytesOfEarlierSockets = 0

  constructor({ url, redis }: Settings) {
    const options = { ...redis, ...REQUIRED }
    super(...((url === undefined ? [options] : [withoutRequired(url), options]) as [string, object]))
    this.on('error', (error) => {
      this.#lastError = error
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

  /** How many times in a row `probe` has found a PING unanswered, and no other bytes read either. */
  get silentProbes(): number {
    return this.#silentProbes
  }

  get lastError(): Error | undefined {
    return this.#lastError
  }

  probe(): void {
    // On a slow link the PONG waits behind other replies. A Redis that is loading also sends bytes, but is not ready.
    const isMoving = this.status === 'ready' && this.bytesRead !== this.#bytesAtProbe
    this.#bytesAtProbe = this.bytesRead
    if (this.#awaitsPong) {
      this.#silentProbes = isMoving ? 0 : this.#silentProbes + 1
      return
    }
    const answered = (): void => {
      this.#awaitsPong = false
      this.#silentProbes = 0
      this.#lastError = undefined
    }
    this.#awaitsPong = true
    this.ping().then(answered, answered)
  }

  /** Hosted Redis often forbids INFO. BullMQ would then fail, and ioredis would print a warning at each connect. */
  override info(...args: unknown[]): Promise<string> {
    const callback = args.at(-1)
    const text = super.info().catch((error: Error) => {
      if (!/^NOPERM|unknown command/.test(error.message)) throw error
      return LEAST_INFO
    })
    if (typeof callback === 'function') text.then((value) => callback(null, value), callback as () => void)
    return text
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
