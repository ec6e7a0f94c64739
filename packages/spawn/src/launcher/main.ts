// The launcher program: a small process that starts commands for a parent in which `fork` is slow.
import { writeSync } from 'node:fs'
import type { WorkerExit } from '@pool/core'
import { releaseGuard } from '@pool/core/process'
import { type Execution, execute, type Observer } from '../process/execute.js'
import type { Env } from '../process/program.js'
import { encodeFrame, frameReader, type Instruction, type Report } from './frames.js'

/** Reports wait this long for their command's end, so that a short command wakes the parent once. */
const HOLD = 5
const HOLD_BYTES = 2 ** 15

const running = new Map<number, Execution>()
let parentEnv: Env | undefined
let held: Buffer[] = []
let heldBytes = 0
let timer: NodeJS.Timeout | undefined

// The write blocks while the parent is behind, which holds back the commands' output in turn.
function flush(): void {
  const bytes = Buffer.concat(held)
  held = []
  heldBytes = 0
  clearTimeout(timer)
  timer = undefined
  try {
    for (let written = 0; written < bytes.length; ) written += writeSync(1, bytes, written)
  } catch {
    process.exit(1)
  }
}

function report(message: Report, bytes?: Buffer): void {
  const frame = encodeFrame(message, bytes)
  held.push(frame)
  heldBytes += frame.length
  if (message.kind === 'gone' || heldBytes > HOLD_BYTES) flush()
  else timer ??= setTimeout(flush, HOLD)
}

/** JSON would drop an error's message, and the parent has all of stderr already. */
function portable<Exit extends WorkerExit>(exit: Exit): Exit {
  const error = exit.error instanceof Error ? { ...exit.error, message: exit.error.message } : undefined
  return { ...exit, stderr: undefined, error }
}

function obey(instruction: Instruction, stdin: Buffer): void {
  if (instruction.kind === 'env') {
    parentEnv = instruction.env
    return
  }
  const { id } = instruction
  if (instruction.kind === 'signal') {
    running.get(id)?.signal(instruction.signal)
    return
  }
  const { env = parentEnv } = instruction
  let rss = 0
  let peak = 0
  const observer: Observer = {
    started: (pid) => report({ kind: 'started', id, pid }),
    data: (stream, chunk) => report({ kind: 'data', id, stream }, chunk),
    sampled(use) {
      if (use.rss !== rss || use.peak !== peak) report({ kind: 'sampled', id, use })
      ;({ rss, peak } = use)
    },
    ended: (ending) => report({ kind: 'ended', id, ending: portable(ending) }),
    gone(exit) {
      running.delete(id)
      report({ kind: 'gone', id, exit: portable(exit) })
    },
  }
  running.set(
    id,
    execute({ ...instruction, env }, instruction.hasStdin ? stdin : undefined, observer, performance),
  )
}

// End of file means that the parent has dismissed it or died. Exiting kills the commands that are left.
process.stdin
  .on('data', frameReader(obey))
  .on('error', () => {})
  .on('close', () => releaseGuard().then(() => process.exit()))
report({ kind: 'ready', id: 0 })
flush()
