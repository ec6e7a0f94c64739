// Sums the memory of the jobs from a thread of its own, with none of the code under test.
import { readdirSync, readFileSync } from 'node:fs'
import { workerData as job, parentPort } from 'node:worker_threads'

function read(pid, name) {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8')
  } catch {
    return ''
  }
}

const most = { peak: 0, atOnce: 0 }
const older = new Set(readdirSync('/proc'))

const timer = setInterval(() => {
  const jobs = readdirSync('/proc').filter(
    (pid) => !older.has(pid) && read(pid, 'comm').startsWith('python') && read(pid, 'cmdline').includes(job),
  )
  const kilobytes = jobs.reduce(
    (sum, pid) => sum + Number(/VmRSS:\s*(\d+)/.exec(read(pid, 'status'))?.[1] ?? 0),
    0,
  )
  most.peak = Math.max(most.peak, kilobytes / 1024)
  most.atOnce = Math.max(most.atOnce, jobs.length)
}, 5)

parentPort.postMessage('ready')
parentPort.once('message', () => {
  clearInterval(timer)
  parentPort.postMessage(most)
})
