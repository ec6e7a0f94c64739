import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** Set `POOL_REDIS_SERVER` to run another program that takes Redis's arguments, such as valkey-server. */
const program = process.env.POOL_REDIS_SERVER || 'redis-server'

export function hasRedisServer() {
  return spawnSync(program, ['--version']).status === 0
}

/** A loopback port on which nothing listens. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

/** Resolves with a function that ends the server. */
async function launch(args) {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'inherit'] })
  const exited = once(child, 'close')
  const kill = () => child.kill('SIGKILL')
  process.once('exit', kill)
  let log = ''
  await new Promise((resolve, reject) => {
    child.stdout.on('data', (text) => {
      log += text
      if (/ready to accept connections/i.test(log)) resolve()
    })
    exited.then(() => reject(new Error(`${program} did not start:\n${log}`)), reject)
  })
  return async () => {
    process.off('exit', kill)
    kill()
    await exited
  }
}

/** Starts a redis-server on a free loopback port, with its files in a temporary folder. */
export async function startRedis(settings = []) {
  const port = await freePort()
  const folder = mkdtempSync(join(tmpdir(), 'pool-redis-'))
  const args = ['--bind', '127.0.0.1', '--port', String(port), '--dir', folder, '--save', '', ...settings]
  const removeFolder = () => rmSync(folder, { recursive: true, force: true })
  process.once('exit', removeFolder)
  let kill = await launch(args)
  return {
    port,
    url: `redis://127.0.0.1:${port}`,
    /** Kills it and keeps its files. */
    crash: () => kill(),
    async startAgain() {
      kill = await launch(args)
    },
    async stop() {
      await kill()
      process.off('exit', removeFolder)
      removeFolder()
    },
  }
}
