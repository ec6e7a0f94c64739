/**
 * Keys can come from data, so the caches are bounded. Each bound is far above what a program's own types need. This
 * one keeps the encoder's tree to a few megabytes.
 */
const MAX_CACHED_KEYS = 20_000
/** Room for the layouts of several messages that each have as many as the encoder allows. */
const MAX_CACHED_LAYOUTS = 2_000
/**
 * In characters: the most fields that a shape has, at 32 each. The layouts' signatures then total at most 8 million.
 */
const MAX_CACHED_SIGNATURE = 4_096
/** Compiling a reader takes tens of microseconds. A layout that is used this often will probably repay that. */
const USES_BEFORE_COMPILING = 24

/** A list of keys as the encoder knows it: a node in a tree of all the lists it has seen. */
export class Shape {
  /** The keys as JSON. */
  signature: string | undefined = undefined
  /** The message that last defined this shape, and the shape's index in that message. */
  message = 0
  index = 0
  #lastKey: string | undefined = undefined
  #lastChild: Shape | undefined = undefined
  #children: Map<string, Shape> | undefined = undefined

  child(key: string): Shape {
    if (key === this.#lastKey) return this.#lastChild as Shape
    this.#children ??= new Map()
    let child = this.#children.get(key)
    if (child === undefined) {
      child = new Shape()
      this.#children.set(key, child)
      // A long key counts once more for every 64 characters, which take about as much memory as a node.
      knownKeys += 1 + (key.length >> 6)
    }
    this.#lastKey = key
    this.#lastChild = child
    return child
  }
}

let root = new Shape()
let knownKeys = 0

export function shapeOf(keys: readonly string[]): Shape {
  if (knownKeys > MAX_CACHED_KEYS) {
    root = new Shape()
    knownKeys = 0
  }
  let shape = root
  for (let index = 0; index < keys.length; index++) shape = shape.child(keys[index] as string)
  return shape
}

type Reader = new (source: { value(): unknown }) => object

/** A list of keys as the decoder knows it. */
export class Layout {
  readonly keys: readonly string[]
  /**
   * Builds a plain object with these keys, several times faster than a loop. It is a constructor and not a literal: if
   * a literal's first objects live long, as a message's rows do, V8 puts all the later ones in its old generation,
   * where they cost much more to collect.
   */
  reader: Reader | undefined = undefined
  #uses = 0

  constructor(signature: string) {
    this.keys = (JSON.parse(signature) as unknown[]).map(String)
  }

  countUse(): void {
    if (++this.#uses !== USES_BEFORE_COMPILING) return
    // Assigning to a name that Object.prototype has, such as `__proto__`, may not make an own property.
    if (this.keys.some((key) => key in Object.prototype)) return
    const fields = this.keys.map((key) => `this[${JSON.stringify(key)}]=source.value()`)
    try {
      // Debuggers and heap snapshots show the constructor's name.
      const reader = new Function(`return function Object(source){${fields.join(';')}}`)()
      reader.prototype = Object.prototype
      this.reader = reader as Reader
    } catch {
      // The process runs with --disallow-code-generation-from-strings, so it keeps to the slower way.
    }
  }
}

const layouts = new Map<string, Layout>()

export function layoutOf(signature: string): Layout {
  let layout = layouts.get(signature)
  if (layout !== undefined) return layout
  layout = new Layout(signature)
  if (layouts.size >= MAX_CACHED_LAYOUTS) layouts.clear()
  if (signature.length <= MAX_CACHED_SIGNATURE) layouts.set(signature, layout)
  return layout
}
