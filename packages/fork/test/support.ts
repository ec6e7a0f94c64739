import { spawn, spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { createPool, globalLimit } from '@pool/core'
import { fork } from '@pool/fork'
import { expect, onTestFinished } from 'vitest'

// The tests count workers, so they must not depend on the machine's cores.
globalLimit.max = 2

export const posix = process.platform !== 'win32'

export const fixture = (name) => fileURLToPath(new URL(`./fixtures/${name}`, import.meta.url))

/** A pool that is destroyed when the test ends. */
export function poolOf(options, forkOptions, module = fixture('tasks.js')) {
  const pool = createPool(fork(module, forkOptions), options)
  onTestFinished(() => pool.destroy())
  return pool
}

/** A temporary folder with these files. Returns a function that gives paths in it. */
export function folderOf(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'pool-')))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }))
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text)
  return (name = '') => join(folder, name)
}

export const linesOf = (file) => readFileSync(file, 'utf8').split('\n').filter(Boolean)

export const failure = (promise) =>
  promise.then(
    (value) => expect.unreachable(`It resolved with ${value}.`),
    (error) => error,
  )

export const next = (emitter, name) =>
  new Promise((resolve) => emitter.once(name, (...args) => resolve(args)))

/** Starts a task. `started` resolves with the first progress that it reports, `done` with how it settled. */
export function begin(task, input, options) {
  let onProgress: unknown
  const started = new Promise((resolve) => {
    onProgress = resolve
  })
  return { started, done: task.run(input, { ...options, onProgress }).catch((error) => error) }
}

/** A zombie, which nobody may reap in a container, counts as gone. */
export function isAlive(pid) {
  try {
    if (process.platform === 'linux') return !/\) [ZX]/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
    process.kill(pid, 0)
    return !posix || !String(spawnSync('ps', ['-o', 'stat=', '-p', pid]).stdout).startsWith('Z')
  } catch {
    return false
  }
}

export const allGone = (pids) =>
  expect.poll(() => pids.filter(isAlive), { interval: 10, timeout: 10_000 }).toEqual([])

/** Runs Node as a parent of its own, in a process group of its own. */
export function runNode(args, { program = process.execPath, ...options } = {}) {
  const child = spawn(program, args, { cwd: fixture(''), detached: posix, ...options })
  onTestFinished(() => void child.kill('SIGKILL'))
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]()
  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr']) {
    child[name].on('data', (chunk) => {
      output[name] += chunk
    })
  }
  return {
    child,
    line: async () => (await lines.next()).value,
    ended: next(child, 'close').then(([code, signal]) => ({ code, signal, ...output })),
  }
}
