import { writePrimitive } from './codec/primitives.js'
import { checksumOf, type Frame, HEADER } from './frame.js'
import { Encoded, Sink } from './sink.js'
import type { Payload } from './values.js'

/** Collects frames, so that many go out in one write. */
export class FrameWriter {
  readonly #sink = new Sink(Number.POSITIVE_INFINITY)

  get size(): number {
    return this.#sink.size
  }

  /** Returns the length of the body, which is the `size` that a reader reports. */
  add(type: Frame, id: number, detail: number, payload: Payload): number {
    const sink = this.#sink
    sink.reserve(HEADER)
    const { view, at } = sink
    sink.at += HEADER
    const before = sink.size
    if (payload instanceof Encoded) sink.append(payload)
    else writePrimitive(sink, payload)
    const length = sink.size - before
    view.setInt32(at, length, true)
    view.setInt32(at + 4, id, true)
    view.setInt32(at + 8, detail, true)
    view.setInt32(at + 12, checksumOf(length, id, detail, type), true)
    return length
  }

  take(): Encoded {
    return this.#sink.cut()
  }
}
