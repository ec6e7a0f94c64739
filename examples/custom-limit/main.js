// A limit policy of your own: two pools share three licence seats, which can be shut for maintenance.
import { createPool } from '@pool/core'
import { fork } from '@pool/fork'
import { seatLimit } from './seat-limit.js'

const seats = seatLimit(3)
const options = { size: 1, concurrency: 4, limits: [seats] }
const pools = [1, 2].map(() => createPool(fork(new URL('./tasks.js', import.meta.url)), options))
await Promise.all(pools.map((pool) => pool.ready()))

seats.close('the licence server is being restarted')
const work = Promise.all(pools.map((pool) => pool.map(Array.from({ length: 6 }))))
console.log(`Waiting: ${pools[0].stats().limitedBy}`)

seats.open()
const spans = (await work).flat()
const heldAt = (time) => spans.filter(({ from, to }) => from <= time && time < to).length
const most = Math.max(...spans.map(({ from }) => heldAt(from)))
console.log(`${spans.length} tasks ran, at most ${most} at once, in pools with room for 8`)

await Promise.all(pools.map((pool) => pool.close()))
