import crypto from 'node:crypto'
import fs from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { inspect } from 'node:util'
import { PoolError } from '@pool/core'

/** The file that a command makes. */
export interface OutputFile {
  readonly path: string
  /** Where the command writes. It gets the real name only on success. */
  readonly draft: string
  /** Whether the draft is the command's stdout. */
  readonly isStdout: boolean
  /** A hash that tells this task's input from others. */
  readonly owner: number
}

const DRAFT = /^\.pool-draft-(\d+)-(\w+)-/
/** With the draft's prefix, a name of this many characters fits the 255 bytes that file systems allow. */
const KEPT_CHARACTERS = 50
/** A Map holds at most 2^24 entries, and these take about half a gigabyte. */
const MOST_REMEMBERED = 2 ** 23

// In a container each run has the same process id, so the id alone does not tell this run's drafts from a crashed one's.
const RUN = Math.round(performance.timeOrigin).toString(36)

function hashOf(...parts: readonly (string | Uint8Array)[]): number {
  const hash = crypto.createHash('sha1')
  for (const part of parts) hash.update(part).update('\0')
  return hash.digest().readUIntLE(0, 6)
}

/** Programs choose a format by the extension, so the draft's name ends as the output's does. */
export function draftFor(path: string): string {
  const ending = [...basename(path)].slice(-KEPT_CHARACTERS).join('')
  const unique = crypto.randomUUID().slice(-12)
  return join(dirname(path), `.pool-draft-${process.pid}-${RUN}-${unique}-${ending}`)
}

/** An object cannot be compared in full, so it is told apart by the command that was built from it too. */
export function ownerOf(input: unknown, command: readonly string[], stdin: unknown): number {
  if (typeof input !== 'object') return hashOf(String(input))
  return hashOf(inspect(input), ...command, stdin instanceof Uint8Array ? stdin : '')
}

function isAbandoned(name: string): boolean {
  const [, pid, run] = DRAFT.exec(name) ?? []
  if (pid === undefined) return false
  if (Number(pid) === process.pid) return run !== RUN
  try {
    return !process.kill(Number(pid), 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH'
  }
}

function removeDraft(draft: string): void {
  try {
    fs.rmSync(draft, { force: true, recursive: true })
  } catch {
    // A draft is never taken for an output, and the next run tries again.
  }
}

/** By default, the file systems of Windows and macOS take names that differ only in case for one file. */
function keyOf(path: string): string {
  return process.platform === 'win32' || process.platform === 'darwin' ? path.normalize().toLowerCase() : path
}

/** The outputs of one transport's commands: which exist, which are being made, and for which input. */
export class Outputs {
  /** By the hash of an output's path, its owner. */
  readonly #owners = new Map<number, number>()
  readonly #running = new Set<OutputFile>()
  readonly #clearedFolders = new Set<string>()

  /** Whether the output is there already. Throws if another input has made it, or is making it. */
  exists(file: OutputFile): boolean {
    const { path, owner } = file
    this.#clearFolder(dirname(path))
    const exists = fs.existsSync(path)
    const key = keyOf(path)
    const isRunning = [...this.#running].some((other) => keyOf(other.path) === key)
    if (!exists && !isRunning) return false
    if ((this.#owners.get(hashOf(key)) ?? owner) !== owner) {
      const message = `Two inputs name the same output, ${path}. Give each input a 'creates' of its own.`
      throw new PoolError('ERR_POOL_INVALID_OPTION', message)
    }
    this.#remember(file)
    return exists
  }

  /** Makes the folder. Returns the open draft if it is to be the command's stdout. */
  begin(file: OutputFile): number | undefined {
    this.#remember(file)
    this.#running.add(file)
    fs.mkdirSync(dirname(file.path), { recursive: true })
    return file.isStdout ? fs.openSync(file.draft, 'w') : undefined
  }

  /** After a power cut, a file that was renamed before it reached the disk could be empty, and would be skipped for ever. */
  async flush({ draft }: OutputFile): Promise<void> {
    // `commit` reports a missing draft. A draft that is a folder, or cannot be written, is left to the system.
    const handle = await fs.promises.open(draft, 'r+').catch(() => undefined)
    try {
      await handle?.datasync()
    } catch (error) {
      // Some file systems cannot flush. Any other error means that the data is lost.
      if (!['EINVAL', 'ENOTSUP', 'ENOSYS'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error
    } finally {
      await handle?.close()
    }
  }

  /** Gives the draft its real name. Returns what is wrong if there is no draft to keep. */
  commit({ path, draft, isStdout }: OutputFile): string | undefined {
    const stats = fs.lstatSync(draft, { throwIfNoEntry: false })
    const real = fs.statSync(path, { throwIfNoEntry: false })
    // An input that is given twice may have made the same empty file already.
    if (real !== undefined && (stats === undefined || (isStdout && stats.size === 0 && real.size > 0)))
      return `wrote ${path} itself. Give 'command' as a function, and have the program write to its argument`
    if (stats === undefined) return `succeeded, but did not write the draft of ${path}`
    fs.renameSync(draft, path)
    return undefined
  }

  /** Removes the draft, if it is still there. */
  end(file: OutputFile): void {
    this.#running.delete(file)
    removeDraft(file.draft)
  }

  /** Forgets the finished outputs, unless another pool is using the transport. */
  clear(): void {
    if (this.#running.size > 0) return
    this.#owners.clear()
    this.#clearedFolders.clear()
  }

  #remember({ path, owner }: OutputFile): void {
    if (this.#owners.size >= MOST_REMEMBERED) this.#owners.clear()
    this.#owners.set(hashOf(keyOf(path)), owner)
  }

  /** Removes the drafts that a process which has ended left in a folder. */
  #clearFolder(folder: string): void {
    if (this.#clearedFolders.has(folder)) return
    this.#clearedFolders.add(folder)
    try {
      for (const name of fs.readdirSync(folder)) if (isAbandoned(name)) removeDraft(join(folder, name))
    } catch {
      // The folder does not exist yet. Any other fault is reported when the draft is written.
    }
  }
}
