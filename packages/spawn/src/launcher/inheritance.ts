import fs from 'node:fs'
import { getPriority } from 'node:os'
import { systemClock } from '@pool/core'
import type { Env } from '../process/program.js'

/** What a child process inherits from this process. */
export interface Inheritance {
  /** Stays the same object until a variable changes, so that a comparison by identity finds changes. */
  readonly env: Env
  /** The user, groups, umask and priority. A running launcher cannot adopt new ones, so a change replaces it. */
  readonly identity: string
}

const MAX_AGE = 50

let last: Inheritance = { env: {}, identity: '' }
let envText = ''
let readAt = Number.NEGATIVE_INFINITY

/**
 * Returns this process's state as it was at some moment after `calledAt`. Reading that state is much of a
 * command's cost, so commands that were queued before a recent reading share that reading.
 */
export function inheritanceSince(calledAt: number): Inheritance {
  const time = systemClock.now()
  if (readAt > calledAt && time - readAt < MAX_AGE) return last
  const status = fs.readFileSync('/proc/self/status', 'utf8')
  const env = { ...process.env }
  const text = JSON.stringify(env)
  last = {
    env: text === envText ? last.env : env,
    identity: `${status.match(/^(?:Umask|Uid|Gid|Groups):.*/gm)} ${getPriority()}`,
  }
  envText = text
  readAt = time
  return last
}
