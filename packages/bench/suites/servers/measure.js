import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { Agent, request } from 'node:http'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { startSite } from './sites.js'

const [scenario, contender, kind, reloadCount] = process.argv.slice(2)
const host = '127.0.0.1'
const run = promisify(execFile)
const folder = mkdtempSync(join(tmpdir(), 'pool-bench-'))
const counts = join(folder, 'counts')
const port = await freePort()

async function freePort() {
  const server = createServer().listen(0, host)
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

async function wrk(seconds, ...args) {
  const { stdout } = await run('wrk', ['-t1', '-c32', `-d${seconds}s`, ...args, `http://${host}:${port}/`])
  if (/Socket errors|Non-2xx/.test(stdout)) throw new Error(`Requests failed:\n${stdout}`)
  return Number(stdout.match(/Requests\/sec:\s*([\d.]+)/)[1])
}

async function rate(...args) {
  await wrk(1, ...args)
  const value = await wrk(3, ...args)
  await sleep(300)
  const served = readdirSync(counts).map((pid) => Number(readFileSync(join(counts, pid), 'utf8')))
  return {
    value,
    extras: { busiest: (100 * Math.max(...served)) / served.reduce((sum, each) => sum + each) },
  }
}

function isEchoed(body, agent) {
  return new Promise((resolve) => {
    const echo = request({ host, port, method: 'POST', agent, timeout: 5000 }, (response) => {
      text(response).then(
        (answer) => resolve(response.statusCode === 200 && answer === body),
        () => resolve(false),
      )
    })
    echo.on('timeout', () => echo.destroy()).on('error', () => resolve(false))
    echo.end(body)
  })
}

/** Runs `step` again and again in each of `count` loops, for as long as the reloads take. */
async function whileReloading(site, count, step) {
  let isReloading = true
  const loops = Array.from({ length: count }, async (_, index) => {
    while (isReloading) await step(index)
  })
  let spent = 0
  try {
    for (let done = 0; done < Number(reloadCount); done++) {
      await sleep(100)
      const began = performance.now()
      await site.reload()
      spent += performance.now() - began
    }
  } finally {
    isReloading = false
    await Promise.all(loops)
  }
  return spent / Number(reloadCount)
}

const scenarios = {
  keepAlive: () => rate(),
  newConnections: () => rate('-H', 'Connection: close'),

  async reloads(site) {
    const agent = new Agent({ keepAlive: true })
    let [sent, failed] = [0, 0]
    const time = await whileReloading(site, 32, async (index) => {
      if (!(await isEchoed(`request ${++sent}`, index < 24 ? agent : false))) failed++
    })
    agent.destroy()
    return { value: failed, extras: { sent, time } }
  },

  async memory(site) {
    await wrk(1, '-H', 'Connection: close')
    await sleep(1000)
    const { stdout } = await run('ps', ['-A', '-o', 'pid=', '-o', 'ppid=', '-o', 'rss='])
    const rows = stdout
      .trim()
      .split('\n')
      .map((line) => line.trim().split(/\s+/))
    const workers = readdirSync(counts)
    const megabytes = (isCounted) => rows.filter(isCounted).reduce((sum, [, , rss]) => sum + rss / 1024, 0)
    return {
      value: megabytes(([pid, parent]) => [pid, parent].includes(String(site.pid)) && !workers.includes(pid)),
      extras: { worker: megabytes(([pid]) => workers.includes(pid)) / workers.length },
    }
  },
}

mkdirSync(counts)
let outcome
try {
  const site = await startSite(contender, kind, { PORT: String(port), COUNTS: counts }, folder)
  try {
    // pm2 answers before its workers listen.
    for (let tries = 0; readdirSync(counts).length < 2; tries++) {
      if (tries === 500) throw new Error('The workers did not listen.')
      await sleep(20)
    }
    outcome = await scenarios[scenario](site)
  } finally {
    await site.stop()
  }
} finally {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
}
// pm2's client would keep the process alive.
process.stdout.write(`${JSON.stringify(outcome)}\n`, () => process.exit())
