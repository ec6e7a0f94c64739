import { checkOptions, checkValue, is, PoolError } from '@pool/core'
import type { Redis, RedisOptions } from 'ioredis'

/** Options of `bullmq` and `serve`. */
export interface QueueOptions {
  /** The name of a BullMQ queue that holds nothing but these tasks. */
  queue: string
  /** A `redis://` or `rediss://` URL, ioredis options, or an ioredis client whose options are copied. */
  connection: string | URL | (RedisOptions & { url?: string | undefined }) | Redis
  /** BullMQ's key prefix. Default `'bull'`. */
  prefix?: string | undefined
  /** How many milliseconds Redis or a serving machine may be silent before its tasks reject. Default 20 000. */
  lostAfter?: number | undefined
}

export interface Settings {
  readonly queue: string
  readonly prefix: string
  readonly url: string | undefined
  readonly redis: RedisOptions
  readonly lostAfter: number
}

function isRedisUrl(value: unknown): boolean {
  return typeof value === 'string' && /^rediss?:\/\//.test(value) && URL.canParse(value)
}

const rules = {
  queue: is.rule("a name without ':'", (value) => typeof value === 'string' && /^[^:]+$/.test(value)),
  connection: is.any,
  prefix: is.rule('a string that is not empty', (value) => typeof value === 'string' && value !== ''),
  lostAfter: is.integer(100, 3_600_000),
}

/** Checks the `connection` option. Errors never quote the value, since it may hold a password. */
function connectionOf(owner: string, connection: unknown): Pick<Settings, 'url' | 'redis'> {
  const refuse = (what: string): PoolError =>
    new PoolError('ERR_POOL_INVALID_OPTION', `Option 'connection' of ${owner} ${what}.`)
  const given =
    typeof connection === 'string' || connection instanceof URL ? { url: String(connection) } : connection
  if (!is.object.test(given)) throw refuse('must be a redis:// URL, ioredis options or an ioredis client')
  const client = given as Partial<Redis>
  if (client.isCluster) throw refuse('cannot be a Redis Cluster client; use one server, or Sentinel')
  const isClient = typeof client.duplicate === 'function'
  if (isClient && client.defineCommand === undefined) throw refuse('must be a client of ioredis')
  const { url, ...redis } = (isClient ? client.options : given) as RedisOptions & { url?: string }
  if (url !== undefined && !isRedisUrl(url)) throw refuse('must be a URL such as redis://host:6379')
  // ioredis ignores unknown options, so a misspelt address would connect to this machine's default port.
  if (!(url || redis.host || redis.port || redis.path || redis.sentinels))
    throw refuse("must say where Redis is, with 'url', 'host', 'port', 'path' or 'sentinels'")
  if (redis.keyPrefix || (url && new URL(url).searchParams.has('keyPrefix')))
    throw refuse("cannot have a 'keyPrefix'; use the option 'prefix'")
  return { url, redis }
}

export function settingsOf(owner: string, options: QueueOptions): Settings {
  checkOptions(owner, options, rules)
  checkValue(`Option 'queue' of ${owner}`, options?.queue, rules.queue)
  const { queue, connection, prefix = 'bull', lostAfter = 20_000 } = options
  return { queue, prefix, lostAfter, ...connectionOf(owner, connection) }
}
