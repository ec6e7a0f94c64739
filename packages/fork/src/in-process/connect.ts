import type { Clock, WorkerExit } from '@pool/core'
import { startInProcessWorker } from '@pool/worker/in-process'
import type { FrameReader, FrameWriter, Setup } from '@pool/worker/wire'
import type { Link } from '../link.js'

/** This file is bundled by itself, so what must be the parent's own instance is passed in. */
interface Parts {
  readonly setup: Setup
  readonly load: (() => unknown) | undefined
  readonly clock: Clock
  readonly reader: FrameReader
  readonly writer: FrameWriter
  onGone(exit: WorkerExit): void
}

/** Starts a worker in this process. It has no process to measure, pause or kill. */
export function connect({ reader, writer, onGone, ...parts }: Parts): Link {
  const worker = startInProcessWorker({
    ...parts,
    read: (bytes) => reader.push(bytes),
    exited: (exitCode) => onGone({ exitCode, signal: null }),
  })
  return {
    process: {
      child: undefined,
      pid: undefined,
      kill: worker.abandon,
      memory: () => ({ rss: 0, peak: 0 }),
      setPaused: () => false,
      cpuTime: () => 0,
      branches: () => [],
      addDescendant() {},
      removeDescendant() {},
    },
    channel: {
      lastWriteUnread: false,
      hasUnsent: false,
      queuedWrites: 0,
      get bytesRead() {
        return reader.bytesRead
      },
      get incomplete() {
        return reader.incomplete
      },
      queue: (type, id, detail, payload) => void writer.add(type, id, detail, payload),
      flush: () => worker.write(Buffer.concat(writer.take().pieces())),
    },
  }
}
