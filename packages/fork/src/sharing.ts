import { MemoryFile } from '@pool/core/process'
import {
  capture,
  type Encoded,
  type FrameListener,
  type Payload,
  SHARED_SIZE,
  SharedMemory,
  Side,
} from '@pool/worker/wire'

/** The parent's side of the memory that it shares with one worker. The memory is used once the worker has accepted it. */
export class Sharing {
  readonly #listener: FrameListener
  #state: 'possible' | 'offered' | 'open' | 'never'
  #memory: SharedMemory | undefined = undefined
  #file: MemoryFile | undefined = undefined

  constructor(listener: FrameListener, isAllowed: boolean) {
    this.#listener = listener
    this.#state = isAllowed ? 'possible' : 'never'
  }

  get bytesRead(): number {
    return this.#memory?.bytesRead ?? 0
  }

  /** The body of the `Share` frame that offers the memory; undefined if it has been offered or cannot be had. */
  offer(): Payload {
    if (this.#state !== 'possible') return undefined
    const name = `pool-${Math.random().toString(36).slice(2)}`
    this.#file = MemoryFile.open(name, SHARED_SIZE)
    this.#state = this.#file === undefined ? 'never' : 'offered'
    if (this.#file === undefined) return undefined
    this.#memory = new SharedMemory(this.#file, Side.Parent, this.#listener)
    return capture([`/proc/${process.pid}/fd/${this.#file.descriptor}`, `/memfd:${name} (deleted)`], 'offer')
  }

  accepted(): void {
    if (this.#state === 'offered') this.#state = 'open'
  }

  /** Returns where the frames now are, or undefined if they have to take the pipe. */
  write(frames: Encoded): number | undefined {
    return this.#state === 'open' ? this.#memory?.write(frames) : undefined
  }

  read(position: number, size: number): void {
    this.#memory?.read(position, size)
  }

  close(): void {
    this.#state = 'never'
    this.#file?.close()
  }
}
