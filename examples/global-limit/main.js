// Two pools share the CPUs under the one global limit, and background mode keeps a core free.
import { createPool, globalLimit } from '@pool/core'
import { fork } from '@pool/fork'

// Each pool would take 64 workers. The global limit holds the two together to the number of cores, apart from
// one slot that each pool has of its own, so that neither can starve the other.
const tasks = new URL('./tasks.js', import.meta.url)
const logins = createPool(fork(tasks), { max: 64 })
const reports = createPool(fork(tasks), { max: 64 })

async function runBoth(mode) {
  console.log(`${mode}: the global limit is ${globalLimit.max}`)
  let peak = 0
  const onSettled = () => {
    peak = Math.max(peak, logins.stats().busy + reports.stats().busy)
  }
  const batch = (make) => Array.from({ length: globalLimit.max * 6 }, (_, index) => make(index))
  const passwords = batch((index) => `password ${index}`)
  const lengths = batch((index) => 1000 + index)

  const [hashes, sizes] = await Promise.all([
    logins.task('hashPassword').map(passwords, { onSettled }),
    reports.task('compressReport').map(lengths, { onSettled }),
  ])
  console.log(`  ${hashes.length} passwords and ${sizes.length} reports done; most tasks at once: ${peak}`)
}

await runBoth('Foreground')

// Lowering the limit retires workers as they finish, so no task is cut short.
globalLimit.background = true
while (globalLimit.used > globalLimit.max) await nextExit()
await runBoth('Background')

await Promise.all([logins.close(), reports.close()])

function nextExit() {
  return new Promise((resolve) => {
    for (const pool of [logins, reports]) pool.once('worker:exit', resolve)
  })
}
