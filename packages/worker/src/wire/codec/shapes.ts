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

type Reader = (source: { value(): unknown }) => object

/** A list of keys as the decoder knows it. */
export class Layout {
  readonly keys: readonly string[]
  /** Builds such an object from a literal, several times faster than adding its keys one by one. */
  reader: Reader | undefined = undefined
  #uses = 0

  constructor(signature: string) {
    this.keys = (JSON.parse(signature) as unknown[]).map(String)
  }

  countUse(): void {
    if (++this.#uses !== USES_BEFORE_COMPILING) return
    // In a literal, only a computed `__proto__` is an ordinary property.
    const fields = this.keys.map(
      (key) => `${key === '__proto__' ? '["__proto__"]' : JSON.stringify(key)}:s.value()`,
    )
    try {
      this.reader = new Function('s', `return{${fields.join()}}`) as Reader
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
