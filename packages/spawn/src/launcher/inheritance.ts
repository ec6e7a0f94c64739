import fs from 'node:fs'
import { getPriority } from 'node:os'
import { systemClock } from '@pool/core'
import type { Env } from '../process/program.js'

/** What a child gets from this process. */
export interface Inheritance {
  /** The same object for as long as nothing in it changes. */
  readonly env: Env
  /** What a launcher cannot be told, so that it has to be replaced when this changes. */
  readonly identity: string
}

const FRESH = 50

let last: Inheritance = { env: {}, identity: '' }
let envText = ''
let readAt = Number.NEGATIVE_INFINITY

/** As it was at some moment after `calledAt`. Reading it is much of a command's cost, so queued ones share it. */
export function inheritanceSince(calledAt: number): Inheritance {
  const time = systemClock.now()
  if (readAt > calledAt && time - readAt < FRESH) return last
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
