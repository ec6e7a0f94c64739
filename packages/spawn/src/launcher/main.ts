// The launcher program: a small process that starts commands for a parent in which `fork` is slow.
import { writeSync } from 'node:fs'
import type { WorkerExit } from '@pool/core'
import { releaseGuard } from '@pool/core/process'
import { type Execution, execute, type Observer } from '../process/execute.js'
import type { Env } from '../process/program.js'
import { encodeFrame, frameReader, type Instruction, type Report } from './frames.js'

/** Reports are buffered for this many milliseconds, so that a short command wakes the parent only once. */
const FLUSH_DELAY = 5
const FLUSH_BYTES = 2 ** 15

const running = new Map<number, Execution>()
let parentEnv: Env | undefined
let buffered: Buffer[] = []
let bufferedBytes = 0
let timer: NodeJS.Timeout | undefined

// If the parent is not reading, this write blocks. The launcher then stops reading its commands' output too.
function flush(): void {
  const bytes = Buffer.concat(buffered)
  buffered = []
  bufferedBytes = 0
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
  buffered.push(frame)
  bufferedBytes += frame.length
  if (message.kind === 'gone' || bufferedBytes > FLUSH_BYTES) flush()
  else timer ??= setTimeout(flush, FLUSH_DELAY)
}

/** Copies an error's message, which JSON would drop. Leaves out stderr, which the parent has already received. */
function serializeExit<Exit extends WorkerExit>(exit: Exit): Exit {
  const error = exit.error instanceof Error ? { ...exit.error, message: exit.error.message } : undefined
  return { ...exit, stderr: undefined, error }
}

function handleInstruction(instruction: Instruction, stdin: Buffer): void {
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
    ended: (ending) => report({ kind: 'ended', id, ending: serializeExit(ending) }),
    gone(exit) {
      running.delete(id)
      report({ kind: 'gone', id, exit: serializeExit(exit) })
    },
  }
  running.set(
    id,
    execute({ ...instruction, env }, instruction.hasStdin ? stdin : undefined, observer, performance),
  )
}

// End of file means that the parent has stopped this launcher or has died. Exiting kills any remaining commands.
process.stdin
  .on('data', frameReader(handleInstruction))
  .on('error', () => {})
  .on('close', () => releaseGuard().then(() => process.exit()))
report({ kind: 'ready', id: 0 })
flush()
