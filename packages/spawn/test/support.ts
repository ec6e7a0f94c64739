import { execFileSync, spawn as spawnChild } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { createPool } from '@pool/core'
import { spawn } from '@pool/spawn'
import { onTestFinished, vi } from 'vitest'

export const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url))
export const sh = (script, ...args) => ['sh', '-c', script, 'sh', ...args]
export const node = (script, ...args) => [process.execPath, '-e', script, ...args]
export const until = (check) => vi.waitUntil(check, { timeout: 20_000, interval: 5 })
// Past any version manager's shim, which is slow to start.
export const python3 = String(execFileSync('python3', ['-c', 'import sys; print(sys.executable)'])).trim()
export const MB = 2 ** 20

/** A pool that is destroyed when the test ends. */
export function poolOf(transport, options = {}) {
  const pool = createPool(transport, { globalLimit: false, max: 2, ...options })
  onTestFinished(() => pool.destroy())
  return pool
}

/** A pool whose input is the command. */
export const commandPool = (options = {}, poolOptions = {}) =>
  poolOf(
    spawn((command) => command, options),
    poolOptions,
  )

export const failureOf = (promise) =>
  promise.then(
    (value) => Promise.reject(new Error(`Expected a failure, got ${JSON.stringify(value)}`)),
    (error) => error,
  )

export async function collect(iterable) {
  const items = []
  for await (const item of iterable) items.push(item)
  return items
}

export function tempFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'pool-spawn-')))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

export function textOf(path) {
  try {
    return readFileSync(path, 'utf8')
  } catch {
    return ''
  }
}

/** The ids that a command wrote to a file as one line. */
export async function pidsIn(path) {
  await until(() => textOf(path).endsWith('\n'))
  return textOf(path).trim().split(/\s+/).map(Number)
}

/** A zombie that nobody reaps counts as dead. */
export function isAlive(pid) {
  if (process.platform === 'linux') return /\) [^ZX]/.test(textOf(`/proc/${pid}/stat`))
  try {
    return process.kill(pid, 0)
  } catch {
    return false
  }
}

export function childrenOf(parent) {
  return readdirSync('/proc')
    .filter((name) => /\) [^ZX] (\d+)/.exec(textOf(`/proc/${name}/stat`))?.[1] === String(parent))
    .map(Number)
}

export const launchersOf = (parent = process.pid) =>
  childrenOf(parent).filter((pid) => textOf(`/proc/${pid}/cmdline`).includes('pool-launcher'))

/** Runs short commands until a launcher has started one, then enough to be sure of the next. */
export async function warmLaunchers(pool) {
  const burst = Array.from({ length: 24 }, () => sh('echo $PPID'))
  await until(async () => (await pool.map(burst)).every(({ stdout }) => Number(stdout) !== process.pid))
}

/** Starts a script that uses a pool, in a process group of its own. */
export function startParent(args) {
  const child = spawnChild(process.execPath, args, { detached: true, stdio: ['ignore', 'pipe', 'inherit'] })
  onTestFinished(() => void child.kill('SIGKILL'))
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]()
  return { child, exited: once(child, 'exit'), nextLine: async () => (await lines.next()).value }
}
