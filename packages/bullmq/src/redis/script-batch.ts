import { defer } from '../timers.js'

/** Redis serves no other client during a script, so a batch is limited to about two milliseconds of calls. */
const MAX_CALLS = 64

type Argument = string | number | Buffer | undefined

/** Runs a script with its keys and arguments in one array. */
export type Script = (args: readonly Argument[]) => Promise<unknown>

interface Call {
  readonly args: readonly Argument[]
  resolve(reply: unknown): void
  reject(error: unknown): void
}

/**
 * A script that runs `lua` for several calls and returns each reply or error. Its arguments are, for each call, the
 * number of keys and arguments that differ from the call before, then a position and a value for each.
 */
export function inLoop(lua: string, keyCount: number): string {
  return `local function script(KEYS, ARGV)
${lua}
end
local keys, args, replies, at = {}, {}, {}, 1
while at <= #ARGV do
  local last = at + 2 * tonumber(ARGV[at])
  for i = at + 1, last, 2 do
    local position = tonumber(ARGV[i]) + 1
    if position <= ${keyCount} then keys[position] = ARGV[i + 1] else args[position - ${keyCount}] = ARGV[i + 1] end
  end
  at = last + 1
  local ok, reply = pcall(script, keys, args)
  if not ok and type(reply) ~= 'table' then reply = { err = tostring(reply) } end
  replies[#replies + 1] = reply or false
end
return replies`
}

function isSame(a: Argument, b: Argument): boolean {
  return a === b || (a instanceof Buffer && b instanceof Buffer && a.equals(b))
}

function changesOf(calls: readonly Call[]): Argument[] {
  const changes: Argument[] = []
  let previous: readonly Argument[] | undefined
  for (const { args } of calls) {
    const start = changes.push(0)
    for (const [position, value] of args.entries()) {
      if (previous === undefined || !isSame(value, previous[position])) changes.push(position, value)
    }
    changes[start - 1] = (changes.length - start) / 2
    previous = args
  }
  return changes
}

/**
 * Batches one tick's calls of a script into commands for the script's `inLoop` form. Every call must have the
 * same number of arguments. BullMQ issues a command of some twenty arguments for each job and step, and encoding
 * those commands costs more than running them.
 */
export function batched(single: Script, looped: Script): Script {
  const pending: Call[] = []

  function send(calls: readonly Call[]): void {
    const answer = (replies: unknown[]): void => {
      for (const [index, { resolve, reject }] of calls.entries())
        (replies[index] instanceof Error ? reject : resolve)(replies[index])
    }
    const replies =
      calls.length === 1 ? Promise.all([single((calls[0] as Call).args)]) : looped(changesOf(calls))
    replies.then(
      (all) => answer(all as unknown[]),
      (error) => answer(calls.map(() => error)),
    )
  }

  function flush(): void {
    while (pending.length > 0) send(pending.splice(0, MAX_CALLS))
  }

  return (args) =>
    new Promise((resolve, reject) => {
      if (pending.push({ args, resolve, reject }) === 1) defer(flush)
    })
}
