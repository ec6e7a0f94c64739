import { readdirSync, readlinkSync, writeFileSync } from 'node:fs'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { memoryLimit } from '@pool/core'
import { describe, expect, test } from 'vitest'
import { block, folderOf, MB, outputLog, range } from '../../../test/support.js'
import { fixture, poolOf } from './support.js'

function sharedFiles(pid) {
  const targetOf = (name) => {
    try {
      return readlinkSync(`/proc/${pid}/fd/${name}`)
    } catch {
      return ''
    }
  }
  return readdirSync(`/proc/${pid}/fd`).filter((name) => targetOf(name).startsWith('/memfd:pool-'))
}

/** The first large value makes the offer, and the second call gets its answer. */
async function sharingPool(options) {
  const pool = poolOf({ size: 1, ...options })
  await pool.run(Buffer.alloc(MB))
  await pool.run(0)
  return pool
}

describe.runIf(process.platform === 'linux')('shared memory', () => {
  test('is opened by a large value, and closed with its worker', async () => {
    const before = sharedFiles('self')
    const pool = await sharingPool()
    expect(sharedFiles(pool.workers[0].pid)).toHaveLength(1)
    expect(sharedFiles('self')).toHaveLength(before.length + 1)
    await pool.close()
    await expect.poll(() => sharedFiles('self')).toEqual(before)
  })

  test('is not used under a memory limit, which would not see it', async () => {
    const pool = await sharingPool({ limits: [memoryLimit({ budget: '1GB' })] })
    expect(sharedFiles(pool.workers[0].pid)).toEqual([])
  })

  test('carries more than it holds at once, and no result changes afterwards', async () => {
    const pool = await sharingPool({ concurrency: 16 })
    const sizes = [300_000, 5 * MB, 3, 7 * MB, 17 * MB, 300_001]
    const inputs = range(30).map((index) => Buffer.alloc(sizes[index % sizes.length], `${index},`))
    const outputs = await Promise.all(inputs.map((input) => pool.run(input)))
    expect(outputs.map((output, index) => output.equals(inputs[index]))).toEqual(inputs.map(() => true))
  })

  test('does not let a worker run ahead of a parent that is not reading', async () => {
    const pool = poolOf({ size: 1, concurrency: 24 }, {}, fixture('sized.js'))
    await pool.run({ size: MB })
    await pool.run({})
    expect(sharedFiles(pool.workers[0].pid)).toHaveLength(1)
    const { log, made } = outputLog()
    const gate = folderOf()('gate')
    const input = { size: MB / 2, gate, log }
    const outputs = Promise.all(range(24).map(() => pool.run(input)))
    while (pool.stats().running < 24) await nextTurn()
    await nextTurn()
    writeFileSync(gate, '')
    for (const end = Date.now() + 30_000; made() < 3 && Date.now() < end;) block(5)
    // Two outputs are in the file, and one is stuck in the pipe. A worker that went on would now make the others.
    block(200)
    expect(made()).toBe(3)
    expect(await outputs).toHaveLength(24)
  })

  test('carries more writes than its counter has values', async () => {
    const pool = await sharingPool({ concurrency: 3 })
    const texts = range(600).map((index) => `${index}`.padEnd(300_000, `${index}`))
    expect((await pool.map(texts)).findIndex((text, index) => text !== texts[index])).toBe(-1)
  })
})
