// Jobs connect to the gauge, send their pid after each step of growth, and wait for an answer. So a test process
// that is short of CPU slows the jobs as much as it slows the pool, and the peak does not depend on the machine.
import { readFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { createInterface } from 'node:readline'
import { onTestFinished } from 'vitest'
import { folderOf, next } from './support.js'

function statusOf(pid) {
  try {
    return readFileSync(`/proc/${pid}/status`, 'utf8')
  } catch {
    return ''
  }
}

export const isStopped = (pid) => /State:\s*T/.test(statusOf(pid))

/** Sums the jobs' resident megabytes with none of the code under test. */
export async function startGauge() {
  const gauge = { address: folderOf()('gauge'), pids: new Set(), peak: 0, sawStopped: false }
  const server = createServer((socket) => {
    socket.on('error', () => {})
    createInterface(socket)
      .on('error', () => {})
      .on('line', (pid) => {
        gauge.pids.add(Number(pid))
        const statuses = [...gauge.pids].map(statusOf)
        const kilobytes = statuses.reduce(
          (sum, text) => sum + Number(/VmRSS:\s*(\d+)/.exec(text)?.[1] ?? 0),
          0,
        )
        gauge.peak = Math.max(gauge.peak, kilobytes / 1024)
        gauge.sawStopped ||= statuses.some((text) => /State:\s*T/.test(text))
        setTimeout(() => socket.write('.'), 2)
      })
  })
  onTestFinished(() => void server.close())
  await next(server.listen(gauge.address), 'listening')
  return gauge
}
