import { fileURLToPath } from 'node:url'
import { createPool, globalLimit } from '@pool/core'
import { fork } from '@pool/fork'
import { onTestFinished } from 'vitest'
import { runNode } from '../../../test/support.js'

// The tests count workers, so they must not depend on the machine's cores.
globalLimit.max = 2

export const fixture = (name) => fileURLToPath(new URL(`./fixtures/${name}`, import.meta.url))

/** A pool that is destroyed when the test ends. */
export function poolOf(options, forkOptions, module = fixture('tasks.js')) {
  const pool = createPool(fork(module, forkOptions), options)
  onTestFinished(() => pool.destroy())
  return pool
}

export const runParent = (args, options) => runNode(args, { cwd: fixture(''), ...options })

/** Starts a task. `started` resolves with the first progress that it reports, `done` with how it settled. */
export function begin(task, input, options) {
  let onProgress: unknown
  const started = new Promise((resolve) => {
    onProgress = resolve
  })
  return { started, done: task.run(input, { ...options, onProgress }).catch((error) => error) }
}
