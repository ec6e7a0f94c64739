// The usual rolling restart: start a worker, wait until it listens, disconnect an old one, kill it if it stays.
import cluster from 'node:cluster'
import { once } from 'node:events'

const [app, kind] = process.argv.slice(2)
cluster.schedulingPolicy = kind === 'shared' ? cluster.SCHED_NONE : cluster.SCHED_RR
cluster.setupPrimary({ exec: app, args: [] })
const add = () => once(cluster.fork(), 'listening')

await Promise.all([add(), add()])
process.on('message', async () => {
  for (const old of Object.values(cluster.workers)) {
    await add()
    // Busy keep-alive connections would keep it for ever.
    const deadline = setTimeout(() => old.kill(), 2000)
    await once(old.disconnect(), 'exit')
    clearTimeout(deadline)
  }
  process.send('reloaded')
})
process.on('disconnect', () => cluster.disconnect())
process.send('ready')
