import { isDeepStrictEqual } from 'node:util'
import { withPool } from './started.js'
import { check, range, steadyRate } from './timing.js'

const record = (id) => ({
  id,
  name: `user ${id}`,
  email: `user${id}@example.com`,
  score: id * 1.37,
  active: id % 3 === 0,
  tags: ['reader', `group-${id % 7}`],
})

const tree = (id, depth) => ({
  id,
  label: `node ${id}`,
  children: depth === 0 ? [] : [tree(id * 2, depth - 1), tree(id * 2 + 1, depth - 1)],
})

const mixedEntry = (id) => ({
  id,
  [`field${id % 23}`]: [null, undefined, `text ${id}`, id / 3, BigInt(id)][id % 5],
  at: new Date(1.7e12 + id),
  ...(id % 2 === 0 && { roles: new Set(['a', 'b']) }),
  ...(id % 10 === 0 && { digest: Uint8Array.of(1, 2, 3, id % 256) }),
})

/** Text as it comes from a file: one flat string, not a rope that the first contender to read it must join. */
const text = (line) => (lane, size) => Buffer.from(`${lane}${line}`.padEnd(size, line)).toString()

/** `make(lane, size)` builds a value that differs from lane to lane in what `mark` reads. */
const shapes = {
  small: { lanes: 1000, make: record, mark: ({ id }) => id },
  rows: {
    size: 1000,
    make: (lane, size) => range(size).map((id) => record(id + lane)),
    mark: (rows) => rows.at(-1).id,
  },
  deep: { size: 9, make: (lane, depth) => tree(lane + 1, depth), mark: ({ id }) => id },
  mixed: {
    size: 300,
    make: (lane, size) => range(size).map((id) => mixedEntry(id + lane)),
    mark: (all) => all.at(-1).id,
  },
  map: {
    size: 5000,
    make: (lane, size) => new Map(range(size).map((id) => [`key ${id}`, id + lane])),
    mark: (map) => map.get('key 0') * map.size,
  },
  numbers: {
    size: 100_000,
    make: (lane, size) => range(size).map((index) => index / 3 + lane),
    mark: (numbers) => numbers.at(-1),
  },
  pairs: {
    size: 10_000,
    make: (lane, size) => range(size).map((index) => [index, index + lane]),
    mark: (pairs) => pairs.at(-1)[1],
  },
  bigints: {
    size: 5000,
    make: (lane, size) => range(size).map((index) => BigInt(index + lane) ** 3n),
    mark: (bigints) => bigints.at(-1),
  },
  error: {
    make: (lane) => new TypeError(`lane ${lane}`, { cause: new Error('inner') }),
    mark: ({ message }) => message,
  },
  string: {
    size: 2 ** 20,
    make: text('The quick brown fox jumps over the "lazy" dog.\n'),
    mark: (all) => all[0] + all.length,
  },
  unicode: {
    size: 2 ** 18,
    make: text('Съешь ещё булок. 敏捷的棕色狐狸。مرحبا بالعالم 🎉\n'),
    mark: (all) => all[0] + all.length,
  },
  buffer: {
    size: 4 * 2 ** 20,
    make: (lane, size) => Buffer.alloc(size, `${lane} bytes`),
    mark: (bytes) => bytes[0] * bytes.length,
  },
  floats: {
    size: 2 ** 17,
    make: (lane, size) => new Float64Array(size).map((_, index) => index / 3 + lane),
    mark: (floats) => floats.at(-1),
  },
}

/** Threads hand a Buffer back as a Uint8Array, which is let pass. */
function isSame(output, input) {
  return Buffer.isBuffer(input)
    ? output instanceof Uint8Array && input.equals(output)
    : isDeepStrictEqual(output, input)
}

function survivesJson(value) {
  try {
    return isSame(JSON.parse(JSON.stringify(value)), value)
  } catch {
    return false
  }
}

/** A full comparison costs more than the trip, so it is made of each lane's last result, off the clock. */
export function roundTrip(who, shape) {
  const { lanes = 8, size, make, mark } = shapes[shape]
  if (who.setting.startsWith('json') && !survivesJson(make(0, 2))) return { unable: 'JSON loses data' }
  const inputs = range(lanes).map((lane) => make(lane, size))
  const marks = inputs.map(mark)
  const outputs = []

  return withPool(who, async (pool) => {
    const echo = pool.task('echo')
    const value = await steadyRate(lanes, async (lane) => {
      outputs[lane] = await echo(inputs[lane])
      check(mark(outputs[lane]), marks[lane])
    })
    return inputs.every((input, lane) => isSame(outputs[lane], input))
      ? { value }
      : { unable: 'changes data' }
  })
}
