import { type BigIntStats, fstatSync } from 'node:fs'
import type { Readable } from 'node:stream'
import { makeBlocking, readNow } from './node-internals.js'

export type StreamName = 'stdout' | 'stderr'

const LINE_FEED = 10
const CARRIAGE_RETURN = 13
/**
 * The most bytes that wait in the parent for a slow reader before children have to wait, and the longest line that
 * is kept whole. It is more than most jobs print, so a pager seldom holds up a task.
 */
const MOST_WAITING = 16 * 2 ** 20

const open = new Set<Forwarder>()
let pipes: Record<StreamName, BigIntStats | undefined> | undefined

function pipeAt(fd: number): BigIntStats | undefined {
  try {
    // Inode numbers are compared, and one may be too large for a double.
    const stats = fstatSync(fd, { bigint: true })
    return stats.isFIFO() || stats.isSocket() ? stats : undefined
  } catch {
    return undefined
  }
}

function parentPipes(): Record<StreamName, BigIntStats | undefined> {
  // On Windows, Node's writes to a pipe are synchronous, as they are to a file.
  pipes ??=
    process.platform === 'win32'
      ? { stdout: undefined, stderr: undefined }
      : { stdout: pipeAt(1), stderr: pipeAt(2) }
  return pipes
}

/**
 * Whether a child may write to the parent's stdout itself. A terminal or a file takes each write whole. A pipe may
 * take half of a line, and then half of another child's.
 */
export function canShareStdout(): boolean {
  return parentPipes().stdout === undefined
}

/** After `2>&1`, two streams that each wrote half of a line to the one pipe would tear lines, so stdout writes all. */
function targetFor(name: StreamName): NodeJS.WriteStream {
  const { stdout, stderr } = parentPipes()
  return stdout !== undefined && stdout.ino === stderr?.ino && stdout.dev === stderr.dev
    ? process.stdout
    : process[name]
}

function finishAll(): void {
  for (const forwarder of open) forwarder.finish()
}

/** Copies a child's output to the parent's stdout or stderr in whole lines, at the pace of the reader. */
export class Forwarder {
  readonly #source: Readable
  readonly #name: StreamName
  /** The start of a line whose end has not come yet. */
  #held: Buffer[] = []
  #heldBytes = 0
  #state: 'paced' | 'unpaced' | 'exiting' = 'paced'

  constructor(source: Readable, name: StreamName) {
    this.#source = source
    this.#name = name
    if (open.size === 0) process.on('exit', finishAll)
    open.add(this)
    const flush = (): void => this.#flush()
    source
      .on('data', (chunk) => this.#add(chunk))
      .on('end', flush)
      .on('close', () => {
        flush()
        open.delete(this)
        if (open.size === 0) process.off('exit', finishAll)
      })
  }

  stopPacing(): void {
    this.#state = 'unpaced'
    this.#source.resume()
  }

  /** Idle workers do not hold the parent open, so their last output may be unread when the parent exits. */
  finish(): void {
    this.#state = 'exiting'
    readNow(this.#source)
    this.#flush()
  }

  #add(chunk: Buffer): void {
    let end = chunk.lastIndexOf(LINE_FEED) + 1
    // On a terminal, a progress line ends in a carriage return.
    if (targetFor(this.#name).isTTY) end = Math.max(end, chunk.lastIndexOf(CARRIAGE_RETURN) + 1)
    if (this.#heldBytes > MOST_WAITING) end ||= chunk.length
    if (end > 0) {
      this.#held.push(chunk.subarray(0, end))
      this.#flush()
    }
    if (end === chunk.length) return
    this.#held.push(chunk.subarray(end))
    this.#heldBytes += chunk.length - end
  }

  // `pipe` would add listeners to the parent's stream for every child, so chunks are written one by one.
  #flush(): void {
    const held = this.#held
    if (held.length === 0) return
    this.#held = []
    this.#heldBytes = 0
    const target = targetFor(this.#name)
    const mustWait = this.#state === 'paced' && target.writableLength > MOST_WAITING
    if (this.#state === 'exiting') makeBlocking(target)
    target.write(held.length === 1 ? (held[0] as Buffer) : Buffer.concat(held), (error) => {
      // If the reader of the parent's output has exited, the write fails. An unhandled 'error' would end the parent.
      if (error && target.listenerCount('error') === 0) target.once('error', () => {})
      if (mustWait) this.#source.resume()
    })
    if (mustWait) this.#source.pause()
  }
}
