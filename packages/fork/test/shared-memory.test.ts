import { readdirSync, readlinkSync } from 'node:fs'
import { memoryLimit } from '@pool/core'
import { describe, expect, test } from 'vitest'
import { MB, range } from '../../../test/support.js'
import { poolOf } from './support.js'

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

  test('carries more writes than its counter has values', async () => {
    const pool = await sharingPool({ concurrency: 3 })
    const texts = range(600).map((index) => `${index}`.padEnd(300_000, `${index}`))
    expect((await pool.map(texts)).findIndex((text, index) => text !== texts[index])).toBe(-1)
  })
})
