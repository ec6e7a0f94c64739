import assert from 'node:assert/strict'
import { fileURLToPath } from 'node:url'
import { contenders } from './contenders.js'

const [row, name] = process.argv.slice(2)
let contender
const upTo = (count) => Array.from({ length: count }, (_, index) => index)

async function timed(count, work) {
  const before = performance.eventLoopUtilization()
  const startedAt = performance.now()
  await work()
  const value = (count / (performance.now() - startedAt)) * 1000
  return { value, extras: { busy: (performance.eventLoopUtilization(before).active / count) * 1000 } }
}

async function burst(size) {
  const outputs = await (contender.echoAll?.(upTo(size)) ??
    Promise.all(upTo(size).map((number) => contender.run(['echo', String(number)]))))
  assert.ok(outputs.length === size && outputs.every((output, number) => output === `${number}\n`))
}

async function echoes(count, warmUp) {
  await burst(warmUp)
  return timed(count, () => burst(count))
}

async function calls(count, concurrency) {
  const worker = fileURLToPath(new URL('./rpc-worker.js', import.meta.url))
  const pool = await contender.rpc([process.execPath, worker], concurrency)
  const burst = async (size) => {
    const results = await Promise.all(upTo(size).map((number) => pool.run(number)))
    assert.ok(results.every((result, number) => result === number * 2))
  }
  await burst(5000)
  const { value } = await timed(count, () => burst(count))
  await pool.close()
  return { value }
}

const rows = {
  short: () => echoes(2000, 1000),

  cold: () =>
    timed(200, async () => {
      contender = await contenders[name]()
      await burst(200)
    }),

  'large-parent'() {
    globalThis.held = Buffer.alloc(2 ** 30, 1)
    // The peers take so long that fewer commands give them the same rate.
    return name === '@pool/spawn' ? echoes(2000, 1000) : echoes(100, 20)
  },

  output() {
    const size = 4 * 2 ** 20
    const print = async () =>
      assert.equal((await contender.run(['head', '-c', `${size}`, '/dev/zero'])).length, size)
    return timed(150, () => Promise.all(upTo(150).map(print)))
  },

  async lines() {
    const count = 500_000
    const { value } = await timed(count, async () => {
      let seen = 0
      for await (const line of contender.lines(['seq', String(count)])) {
        if (Number(line) !== ++seen) throw new Error(`Line ${seen} is ${line}.`)
      }
      assert.equal(seen, count)
    })
    return { value }
  },

  rpc: () => calls(30_000, 1),
  'rpc-pipelined': () => calls(60_000, 64),
}

if (row !== 'cold') contender = await contenders[name]()
// The loop's utilization is only measured once the loop has started.
await new Promise(setImmediate)
console.log(JSON.stringify(await rows[row]()))
