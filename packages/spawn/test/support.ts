import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { createPool } from '@pool/core'
import { spawn } from '@pool/spawn'
import { onTestFinished } from 'vitest'
import { until } from '../../../test/support.js'

export const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url))
export const sh = (script, ...args) => ['sh', '-c', script, 'sh', ...args]
export const node = (script, ...args) => [process.execPath, '-e', script, ...args]
// The interpreter's real path, since a version manager's shim is slow to start.
export const python3 = String(execFileSync('python3', ['-c', 'import sys; print(sys.executable)'])).trim()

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

export function childrenOf(parent) {
  return readdirSync('/proc')
    .filter((name) => /\) [^ZX] (\d+)/.exec(textOf(`/proc/${name}/stat`))?.[1] === String(parent))
    .map(Number)
}
