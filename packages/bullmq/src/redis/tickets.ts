import type { Link } from './link.js'
import { PIECE, upload } from './upload.js'

// BullMQ delivers a job at least once. A ticket makes the task run at most once: a submitter's hash has the field
// `N`, the input, while task N is wanted, and `N:by`, the token of a job's lock, once a server has claimed it.

/** KEYS: tickets. ARGV: token, tasks. Returns 1 for each task that this token now holds. */
const CLAIM = `
local won = {}
for i = 2, #ARGV do
  local by = ARGV[i] .. ':by'
  local wanted = redis.call('HEXISTS', KEYS[1], ARGV[i]) == 1
  local holds = wanted and (redis.call('HSETNX', KEYS[1], by, ARGV[1]) == 1 or redis.call('HGET', KEYS[1], by) == ARGV[1])
  won[i - 1] = holds and 1 or 0
end
return won`

/** KEYS: tickets. ARGV: token, task. */
const RELEASE = `
local by = ARGV[2] .. ':by'
if redis.call('HGET', KEYS[1], by) == ARGV[1] then redis.call('HDEL', KEYS[1], by) end`

/** KEYS: tickets. ARGV: a task and its job's key, repeated. Returns each task that nobody will answer, and why. */
const AUDIT = `
local lost = {}
for i = 1, #ARGV, 2 do
  local by = redis.call('HGET', KEYS[1], ARGV[i] .. ':by')
  local lock = redis.call('GET', ARGV[i + 1] .. ':lock')
  if by then
    if by ~= lock then table.insert(lost, { ARGV[i], 'server' }) end
  elseif not lock and (redis.call('HEXISTS', KEYS[1], ARGV[i]) == 0 or redis.call('EXISTS', ARGV[i + 1]) == 0) then
    table.insert(lost, { ARGV[i], 'job' })
  end
end
return lost`

const claimField = (task: number): string => `${task}:by`

/** A lock token starts with its server's id, so that a submitter can tell which server has claimed a task. */
export const tokenOf = (server: string, fetch: number): string => `${server}:${fetch}`

/** One submitter's tickets. Every method is idempotent, and issues its Redis commands before it returns. */
export class Tickets {
  readonly key: string
  readonly #link: Link

  constructor(link: Link, submitter: string) {
    this.key = link.key(submitter, 'tickets')
    this.#link = link
  }

  /** Await this before closing the same tickets. Otherwise a resend after a reconnect could open them again. */
  open(inputs: readonly (readonly [task: number, input: Buffer])[], keep: number): Promise<unknown> {
    const { redis, id } = this.#link
    const { key } = this
    const draft = this.#link.key(id, 'draft')
    const steps: Promise<unknown>[] = []
    let fields: (number | Buffer)[] = []
    let bytes = 0
    for (const [task, value] of inputs) {
      if (fields.length > 0 && bytes + value.length > PIECE) {
        steps.push(redis.hset(key, ...fields))
        fields = []
        bytes = 0
      }
      if (value.length > PIECE)
        steps.push(upload(redis, { command: 'HSET', key, args: [task], value, draft, keep }))
      else {
        fields.push(task, value)
        bytes += value.length
      }
    }
    if (fields.length > 0) steps.push(redis.hset(key, ...fields))
    return Promise.all([...steps, redis.pexpire(key, keep)])
  }

  close(tasks: readonly number[]): Promise<unknown> {
    return this.#link.redis.hdel(this.key, ...tasks.map(String), ...tasks.map(claimField))
  }

  /** Closes tickets and returns, for each, the server that had claimed it. */
  async revoke(tasks: readonly number[]): Promise<(string | undefined)[]> {
    const [, tokens] = await Promise.all([
      this.#link.redis.hdel(this.key, ...tasks.map(String)),
      this.claims(tasks),
      this.close(tasks),
    ])
    return tokens.map((token) => token?.split(':')[0])
  }

  /** Claims tasks, and returns for each whether `token` holds it. A task has at most one holder. */
  async claim(token: string, tasks: readonly number[]): Promise<boolean[]> {
    return ((await this.#link.redis.eval(CLAIM, 1, this.key, token, ...tasks)) as number[]).map(Boolean)
  }

  /** Gives up a claim, so that another server can take the task. The task must certainly not have run. */
  release(token: string, task: number): Promise<unknown> {
    return this.#link.redis.eval(RELEASE, 1, this.key, token, task)
  }

  claims(tasks: readonly number[]): Promise<(string | null)[]> {
    return this.#link.redis.hmget(this.key, ...tasks.map(claimField))
  }

  inputs(tasks: readonly number[]): Promise<(Buffer | null)[]> {
    return this.#link.redis.hmgetBuffer(this.key, ...tasks.map(String))
  }

  /** Finds the tasks whose server has lost its lock, and those whose job or ticket has gone. */
  async audit(
    jobs: readonly (readonly [task: number, jobId: string])[],
  ): Promise<[number, 'server' | 'job'][]> {
    const { redis, backend } = this.#link
    const pairs = jobs.flatMap(([task, jobId]) => [task, backend.toKey(jobId)])
    const lost = (await redis.eval(AUDIT, 1, this.key, ...pairs)) as [string, 'server' | 'job'][]
    return lost.map(([task, what]) => [Number(task), what])
  }
}
