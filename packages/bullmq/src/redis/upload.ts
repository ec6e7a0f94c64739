import type { Connection } from './connection.js'

/**
 * The most bytes that one command carries. Redis answers a command only when all of it has arrived, and nothing else
 * says that an upload is moving. Pieces of this size are answered in time on a link of 26 KB a second.
 */
export const PIECE = 256 * 1024

/**
 * KEYS: draft, filled. ARGV: a piece's start and end, milliseconds to keep. Counts the bytes that have arrived with no
 * gap, since a reconnect can repeat pieces and a restart can lose them. The pieces themselves bypass Lua, which is slow
 * with long strings.
 */
const COUNT = `
local hasPiece = redis.call('STRLEN', KEYS[1]) >= tonumber(ARGV[2])
if hasPiece and (redis.call('GET', KEYS[2]) or '0') == ARGV[1] then redis.call('SET', KEYS[2], ARGV[2]) end
redis.call('PEXPIRE', KEYS[1], ARGV[3])
redis.call('PEXPIRE', KEYS[2], ARGV[3])`

/** KEYS: draft, filled, key. ARGV: length, a command, and its arguments between the key and the value. */
const COMMIT = `
local value = redis.call('GET', KEYS[2]) == ARGV[1] and redis.call('GETRANGE', KEYS[1], 0, ARGV[1] - 1)
redis.call('DEL', KEYS[1], KEYS[2])
if not value or #value ~= tonumber(ARGV[1]) then return end
local command = { ARGV[2], KEYS[3], unpack(ARGV, 3) }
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
  const filled = `${draft}:filled`
  for (let at = 0; at < value.length; at += PIECE) {
    const piece = value.subarray(at, at + PIECE)
    steps.push(
      redis.setrange(draft, at, piece),
      redis.eval(COUNT, 2, draft, filled, at, at + piece.length, keep),
    )
  }
  return Promise.all([...steps, redis.eval(COMMIT, 3, draft, filled, key, value.length, command, ...args)])
}
