// Weighs the children of the measured process from a thread of its own, with none of the code under test.
import { readdirSync, readFileSync } from 'node:fs'
import { parentPort } from 'node:worker_threads'

function read(pid, name) {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8')
  } catch {
    return ''
  }
}

const most = { peak: 0, atOnce: 0 }
const ownCommand = read('self', 'cmdline')
const strangers = new Set()

const timer = setInterval(() => {
  let kilobytes = 0
  let jobs = 0
  for (const pid of readdirSync('/proc').filter((name) => !strangers.has(name))) {
    // A child that has not reached exec shows its parent's memory, which it only shares.
    const command = read(pid, 'cmdline')
    const status = read(pid, 'status')
    if (!status.includes(`\nPPid:\t${process.pid}\n`)) strangers.add(pid)
    else if (command !== ownCommand) {
      kilobytes += Number(/VmRSS:\s*(\d+)/.exec(status)?.[1] ?? 0)
      if (command.includes('job.cjs')) jobs++
    }
  }
  most.peak = Math.max(most.peak, kilobytes / 1024)
  most.atOnce = Math.max(most.atOnce, jobs)
}, 10)

parentPort.once('message', () => {
  clearInterval(timer)
  parentPort.postMessage(most)
})
