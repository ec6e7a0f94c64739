import { memoryLimit } from '@pool/core'
import { spawn } from '@pool/spawn'
import { expect, test } from 'vitest'
import { poolOf, python3, sh } from './support.js'

const SPIKE = 'import time; time.sleep(0.1); b = b"x" * 90 * 2**20; del b; time.sleep(0.3)'

test.runIf(process.platform === 'linux')(
  'a budget goes by the late, short peak of a grandchild',
  async () => {
    const transport = spawn(() => sh('"$1" -c "$2"; true', python3, SPIKE))
    const pool = poolOf(transport, { max: 8, limits: [memoryLimit({ budget: '260MB' })] })
    const atOnce = []
    pool.on('worker:ready', () => atOnce.push(pool.workers.length))
    await pool.map(Array(6).fill(undefined))
    expect([atOnce[0], Math.max(...atOnce)]).toEqual([1, 2])
  },
)
