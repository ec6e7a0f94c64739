import assert from 'node:assert/strict'

const rows = Array.from({ length: 1000 }, (_, id) => ({
  id,
  name: `row ${id}`,
  score: id / 7,
  active: id % 2 === 0,
}))
const bytes = Buffer.alloc(2 ** 20, 'pool')

const tiny = {
  input: (index) => index,
  run: (number) => number * 2,
  check: (output, index) => assert.equal(output, index * 2),
}

/** Each kind of work: how many tasks, the input of each, what a worker does, and what it must give. */
export const works = {
  tiny: { ...tiny, count: 8000 },
  serial: { ...tiny, count: 4000, oneAtATime: true },
  rows: {
    count: 400,
    input: (index) => ({ index, rows }),
    run: (table) => table,
    check: (output, index) => assert.deepEqual([output.index, output.rows.at(-1)], [index, rows.at(-1)]),
  },
  bytes: {
    count: 60,
    input: () => bytes,
    run: (buffer) => buffer,
    check: (output) => assert.ok(output.equals(bytes)),
    // BullMQ carries JSON, in which base64 is the fastest form for bytes.
    toJson: (buffer) => buffer.toString('base64'),
    fromJson: (text) => Buffer.from(text, 'base64'),
  },
  cpu: {
    count: 250,
    input: (index) => index,
    run(index) {
      const before = process.cpuUsage()
      const spent = ({ user, system }) => user + system
      while (spent(process.cpuUsage(before)) < 10_000);
      return index
    },
    check: (output, index) => assert.equal(output, index),
  },
}
