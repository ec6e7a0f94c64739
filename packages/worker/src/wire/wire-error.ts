/** The largest message, in bytes. */
export const MAX_MESSAGE = 512 * 2 ** 20

/** An error of the pool itself, raised where core is not loaded. The parent turns it into a `PoolError`. */
export class WireError extends Error {
  readonly code: 'ERR_POOL_SERIALIZE' | 'ERR_POOL_TOO_LARGE' | 'ERR_POOL_UNKNOWN_TASK' | 'ERR_POOL_TIMEOUT'

  constructor(code: WireError['code'], message: string, options?: ErrorOptions) {
    super(message, options)
    this.code = code
  }
}

export function tooLarge(): WireError {
  const message =
    'The value is larger than the 512 MB that one message can hold. Stream it, or pass a file name.'
  return new WireError('ERR_POOL_TOO_LARGE', message)
}
