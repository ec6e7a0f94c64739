import { cluster } from '@pool/cluster'
import { createPool } from '@pool/core'
import { forkServer } from '@pool/fork'
import { expectTypeOf } from 'vitest'

const site = createPool(cluster('app.js', { scheduling: 'shared' }), { size: 2, recycle: { rss: '1GB' } })
const services = createPool(forkServer('app.js', { args: (slot) => [String(3001 + slot)] }))

for (const pool of [site, services]) {
  expectTypeOf(pool.reload({ env: { RELEASE: '2' }, config: 1 })).toEqualTypeOf<Promise<void>>()
  // @ts-expect-error A reload cannot change the arguments.
  void pool.reload({ args: [] })
}
expectTypeOf(site).not.toHaveProperty('run')
expectTypeOf(site).not.toHaveProperty('task')
expectTypeOf(services).not.toHaveProperty('run')
expectTypeOf(cluster.isPrimary).toEqualTypeOf<boolean>()

// @ts-expect-error A server pool has no tasks to time.
createPool(cluster('app.js'), { timeout: 1000 })
// @ts-expect-error There is no such policy.
cluster('app.js', { scheduling: 'random' })
cluster('app.js', { args: (slot: number) => [String(slot)] })
// @ts-expect-error Arguments are strings.
forkServer('app.js', { args: (slot) => [3001 + slot] })
