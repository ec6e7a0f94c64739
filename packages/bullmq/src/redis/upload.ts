import type { Connection } from './connection.js'

/**
 * The most bytes that one command carries. Redis answers a command only when all of it has arrived, and nothing else
 * says that an upload is moving. Pieces of this size are answered in time on a link of 26 KB a second.
 */
export const PIECE = 256 * 1024

/** KEYS: draft. ARGV: offset, piece, milliseconds to keep. A piece that is sent again after a reconnect is ignored. */
const APPEND = `
if redis.call('STRLEN', KEYS[1]) == tonumber(ARGV[1]) then redis.call('APPEND', KEYS[1], ARGV[2]) end
redis.call('PEXPIRE', KEYS[1], ARGV[3])`

/** KEYS: draft, key. ARGV: length, a command, and its arguments between the key and the value. */
const COMMIT = `
local value = redis.call('GET', KEYS[1])
redis.call('DEL', KEYS[1])
if not value or #value ~= tonumber(ARGV[1]) then return end
local command = { ARGV[2], KEYS[2], unpack(ARGV, 3) }
command[#command + 1] = value
redis.call(unpack(command))`

/** A command whose last argument may be large. */
export interface Upload {
  readonly command: 'HSET' | 'XADD'
  readonly key: string
  readonly args: readonly (string | number)[]
  readonly value: Buffer
  /** A key of the caller's own for the pieces, and how many milliseconds they are kept if the caller dies. */
  readonly draft: string
  readonly keep: number
}

/** Sends a value in pieces. All the Redis commands are issued before this returns, so later commands follow them. */
export function upload(
  redis: Connection,
  { command, key, args, value, draft, keep }: Upload,
): Promise<unknown> {
  if (value.length <= PIECE) return redis.call(command, key, ...args, value)
  const steps: Promise<unknown>[] = []
  for (let at = 0; at < value.length; at += PIECE)
    steps.push(redis.eval(APPEND, 1, draft, at, value.subarray(at, at + PIECE), keep))
  return Promise.all([...steps, redis.eval(COMMIT, 2, draft, key, value.length, command, ...args)])
}
