// A frame is a header of four little-endian uint32 (body length, id, detail, check and type), then a message.
export const HEADER = 16

/** The descriptor that a child reads the parent's frames from. */
export const FROM_PARENT = 3
/** The descriptor that a child writes its frames to. */
export const TO_PARENT = 4

/** What a frame says. `id` is a job's or a request's. */
export enum Frame {
  // Either way.
  /** `detail` is 1 if a socket or a server comes with it, on Node's own channel. */
  Message = 1,
  Request,
  /** `detail` is an `Outcome`. */
  Reply,

  // From the parent.
  Setup,
  /** The `JobTerms` of the jobs that follow. */
  Terms,
  /** `detail` is 1 if the value is an array of arguments, for a function that takes no context. */
  Job,
  Cancel,
  /** Adds to the credit of a stream: `detail` items, and as many bytes as the value says. */
  Pull,
  Recall,
  /** From a worker, this asks for the worker to be stopped. */
  Stop,
  Ping,

  // From the worker.
  /**
   * From a task worker, the value is when its process started, on its own `process.hrtime` clock. From a server,
   * `detail` is how many ports it listens on.
   */
  Ready,
  /** For these three, `detail` is the job's duration in microseconds. A `Refusal` carries a `WireError`. */
  Result,
  Failure,
  Refusal,
  Returned,
  EarlyResult,
  /** `detail` items in one message. */
  Items,
  Progress,
  /** An error that belongs to no job. */
  Fault,
  /** For these two, `detail` is 1 if no job was running. A crash carries the error. */
  Crash,
  Exit,
  Pong,
  /** In words, what a server that is starting waits for. */
  Waiting,
  /** How many ports a server listens on, in `detail`. */
  Listening,
  /** A server no longer serves, for the reason in the value. */
  Broken,
  /** The worker has written to stdout or stderr since its last frame. */
  Printed,
  /** For these two, `id` is the id of a process that the worker has started. */
  ChildStarted,
  ChildExited,

  // Either way, and handled by the channel itself.
  /** The parent offers a `SharedMemory`, as its path and the target of that link. The worker answers once it is open. */
  Share,
  /** The next frames are in the shared memory: `detail` bytes from position `id`. */
  Shared,
}

/** How a request ended. With `Refusal`, the value is a `WireError`. */
export enum Outcome {
  Value,
  Error,
  Refusal,
}

/** The first frame that a worker gets. */
export interface Setup {
  readonly id: number
  readonly slot: number
  readonly config: unknown
  /** The absolute path of the user's module. */
  readonly module: string
  readonly cwd: string | undefined
  readonly concurrency: number
  readonly memoryLimited: boolean
  /** The signals that the parent handles. A service manager sends them to the workers too. */
  readonly parentSignals: readonly NodeJS.Signals[]
  /** The output streams that are pipes to the parent. */
  readonly piped: readonly ('stdout' | 'stderr')[]
  /** The script protocol that the module speaks, if it exports no tasks. */
  readonly protocol: string | undefined
}

/** The options of the jobs that follow a `Terms` frame. A tuple encodes faster than an object. */
export type JobTerms = readonly [
  name: string,
  attempt: number,
  credit: number,
  byteCredit: number,
  startBy: number,
  haltOnFailure: boolean,
]

/** Part of every checksum. Change it with the format of frames, so that two versions reject each other's frames. */
const VERSION = 0x706f6f02

/** The last uint32 of a header: a 24-bit checksum, and the type. Random bytes pass once in 16 million times. */
export function checksumOf(length: number, id: number, detail: number, type: number): number {
  const mixed =
    Math.imul(length ^ VERSION, 0x9e3779b1) ^ Math.imul(id, 0x85ebca6b) ^ Math.imul(detail, 0xc2b2ae35)
  return (Math.imul(mixed ^ (mixed >>> 15) ^ type, 0x27d4eb2f) & ~0xff) | type
}
