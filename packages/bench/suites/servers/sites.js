// Starts the app under a contender. Each gives the id of its supervising process, `reload` and `stop`.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'

const app = fileURLToPath(new URL('./app.cjs', import.meta.url))

async function underPrimary(script, kind, env) {
  const primary = fork(new URL(script, import.meta.url), [app, kind], { env: { ...process.env, ...env } })
  const exited = once(primary, 'exit')
  const answer = () =>
    Promise.race([
      once(primary, 'message'),
      exited.then(() => Promise.reject(new Error('The primary ended.'))),
    ])
  await answer()
  return {
    pid: primary.pid,
    reload: () => primary.send('reload') && answer(),
    stop() {
      if (primary.connected) primary.disconnect()
      return exited
    },
  }
}

async function underPm2(env, folder) {
  const home = join(folder, 'pm2')
  // A home of its own, and no calls to its maker: no check for updates and no monitoring agent.
  Object.assign(process.env, {
    PM2_HOME: home,
    PM2_PROGRAMMATIC: 'true',
    PM2_DISCRETE_MODE: 'true',
    PM2_DISABLE_VERSION_CHECK: 'true',
    PM2_NO_INTERACTION: 'true',
  })
  const { default: pm2 } = await import('pm2')
  const call = (name, ...args) => promisify(pm2[name]).apply(pm2, args)
  const stop = () => call('killDaemon').finally(() => pm2.disconnect())
  await call('connect')
  // The daemon has a session of its own, so Ctrl-C does not reach it.
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => stop().finally(() => process.exit(1)))
  try {
    // Without `pmx`, its agent in each worker, it is at its fastest.
    await call('start', { name: 'app', script: app, exec_mode: 'cluster', instances: 2, pmx: false, env })
    return {
      pid: Number(readFileSync(join(home, 'pm2.pid'), 'utf8')),
      reload: () => call('reload', 'app'),
      stop,
    }
  } catch (error) {
    await stop()
    throw error
  }
}

export function startSite(contender, kind, env, folder) {
  if (contender === 'pm2') return underPm2(env, folder)
  if (contender === '@pool') return underPrimary('./primary-ours.js', kind, env)
  return underPrimary('./primary-bare.js', contender === 'node:cluster' ? 'round-robin' : 'shared', env)
}
