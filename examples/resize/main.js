// Grows and shrinks a pool while it works, then gives each task a process of its own.
import { createPool } from '@pool/core'
import { fork } from '@pool/fork'

const tasks = new URL('./tasks.js', import.meta.url)

// These tasks wait rather than compute, so the pool may have more workers than there are cores.
const pool = createPool(fork(tasks), { size: 1, globalLimit: false })
await pool.ready()

// `map` pulls inputs only as workers can take them, so the work lasts until the resizing is over.
let resizing = true
let submitted = 0
function* inputs() {
  for (; resizing; submitted++) yield 20
}
const batch = pool.map(inputs())

const show = (step) =>
  console.log(`${step.padEnd(15)} workers: ${pool.workers.length}, tasks done: ${pool.stats().completed}`)
show('At the start')
await pool.resize(4)
show('resize(4)')
await pool.addWorker()
show('addWorker()')
// A leaving worker finishes its task first.
await pool.removeWorker()
show('removeWorker()')
await pool.resize(2)
show('resize(2)')

resizing = false
console.log(`${(await batch).length} of ${submitted} tasks finished.\n`)
await pool.close()

// One-time workers: nothing that a task leaves in its process can reach the next task.
const oneTime = createPool(fork(tasks), { recycle: { tasks: 1 } })
for (const { pid, nth } of await oneTime.map([10, 10, 10, 10])) {
  console.log(`One-time worker ${pid} ran its task number ${nth}.`)
}
await oneTime.close()
