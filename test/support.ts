// What the tests of several packages share.
import { spawn, spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { createInterface } from 'node:readline'
import { inspect } from 'node:util'
import { expect, onTestFinished, vi } from 'vitest'

const POLLING = { interval: 5, timeout: 30_000 }

export const MB = 2 ** 20

export const posix = process.platform !== 'win32'

export const range = (length) => Array.from({ length }, (_, index) => index)

/** Waits until `condition` is true. */
export const until = (condition) => vi.waitUntil(condition, POLLING)

/** Waits until `check` no longer throws. */
export const eventually = (check) => vi.waitFor(check, POLLING)

export const next = (emitter, name) =>
  new Promise((resolve) => emitter.once(name, (...args) => resolve(args)))

/** What a promise rejects with. */
export const rejection = (promise) =>
  promise.then(
    (value) => expect.unreachable(`It resolved with ${inspect(value)}.`),
    (error) => error,
  )

export async function collect(iterable, into = []) {
  for await (const item of iterable) into.push(item)
  return into
}

/** A temporary folder with these files. Returns a function that gives paths in it. */
export function folderOf(files = {}, atEnd = onTestFinished) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'pool-')))
  atEnd(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }))
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), text)
  }
  return (name = '') => join(folder, name)
}

/** A file to which tasks add a byte for each output, and the count so far. */
export function outputLog() {
  const log = folderOf({ log: '' })('log')
  return { log, made: () => statSync(log).size }
}

/** Blocks this thread, as a busy parent would. */
export const block = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms)

export const tempFolder = (files) => folderOf(files)()

export const linesOf = (file) => readFileSync(file, 'utf8').split('\n').filter(Boolean)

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
  const child = spawn(program, args, { detached: posix, ...options })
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
