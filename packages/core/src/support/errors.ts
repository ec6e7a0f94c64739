/** Why a pool failed a task or a call. */
export type PoolErrorCode =
  | 'ERR_POOL_WORKER_START'
  | 'ERR_POOL_WORKER_EXITED'
  | 'ERR_POOL_OUT_OF_MEMORY'
  | 'ERR_POOL_TIMEOUT'
  | 'ERR_POOL_DEADLOCK'
  | 'ERR_POOL_SERIALIZE'
  | 'ERR_POOL_TOO_LARGE'
  | 'ERR_POOL_UNKNOWN_TASK'
  | 'ERR_POOL_QUEUE_FULL'
  | 'ERR_POOL_CLOSED'
  | 'ERR_POOL_COMMAND_FAILED'
  | 'ERR_POOL_RELOAD_FAILED'
  | 'ERR_POOL_INVALID_OPTION'

/** The facts that become fields of a `PoolError`. */
export type PoolErrorFacts = {
  [Fact in Exclude<keyof PoolError, 'name' | 'message' | 'stack' | 'code'>]?: PoolError[Fact] | undefined
}

const brand = Symbol.for('@pool/core/PoolError')

/** Every failure that is not a task's own throw or an abort. It has the facts that apply as fields. */
export class PoolError extends Error {
  readonly code: PoolErrorCode
  // Repeated for apps whose TypeScript `lib` is older than ES2022.
  declare cause?: unknown
  declare readonly pid?: number
  declare readonly exitCode?: number | null
  declare readonly signal?: string | null
  /** The end of a worker's stderr, or a command's stderr. */
  declare readonly stderr?: string | Buffer
  declare readonly stdout?: string | Buffer
  /** The program and its arguments. */
  declare readonly command?: readonly string[]
  declare readonly duration?: number
  declare readonly peakRss?: number
  /** How many times the task was started. */
  declare attempts?: number

  constructor(code: PoolErrorCode, message: string, { cause, ...facts }: PoolErrorFacts = {}) {
    super(message, cause === undefined ? undefined : { cause })
    this.code = code
    Object.assign(this, Object.fromEntries(Object.entries(facts).filter(([, fact]) => fact !== undefined)))
  }

  // An app can hold two copies of core, such as one through `import` and one through `require`.
  static override [Symbol.hasInstance](value: unknown): value is PoolError {
    return typeof value === 'object' && value !== null && brand in value
  }
}

Object.defineProperties(PoolError.prototype, {
  name: { value: 'PoolError', writable: true, configurable: true },
  [brand]: { value: true },
})

export function closedError(what: string): PoolError {
  return new PoolError('ERR_POOL_CLOSED', `The pool was closed, so ${what}.`)
}

export function invalidOption(message: string): PoolError {
  return new PoolError('ERR_POOL_INVALID_OPTION', message)
}

/** The message of anything thrown, without running code that could throw again. */
export function messageOf(thrown: unknown): string {
  if (typeof thrown !== 'object' || thrown === null) return String(thrown)
  return 'message' in thrown && typeof thrown.message === 'string' ? thrown.message : 'an object was thrown'
}

/** A listener's throw is an uncaught exception, as usual, but is put off so that it cannot interrupt the pool's update. */
export function isolated(listener: () => void): void {
  try {
    listener()
  } catch (error) {
    process.nextTick(() => {
      throw error
    })
  }
}
