import { fileURLToPath } from 'node:url'
import { folderOf, runNode } from '../../../test/support.js'

/** check-packages points this at the program that it has installed from the tarball. */
export const program = process.env.POOL_PROGRAM ?? fileURLToPath(new URL('../dist/pool.js', import.meta.url))

/** A folder with these files, and ways to run `pool` in it. */
export function shell(files = {}) {
  const path = folderOf(files)
  const env = { ...process.env, POOL_SOCKETS: folderOf()('sockets'), PWD: path() }
  const start = (args, options = {}) => runNode([program, ...args], { cwd: path(), env, ...options })
  function pool(args, { input = '', ...options } = {}) {
    const { child, ended } = start(args, options)
    child.stdin.on('error', () => {}).end(input)
    return ended
  }
  return { path, env, start, pool }
}

/** A command whose script gets the input as `$1`. */
export const sh = (script) => ['sh', '-c', script, 'sh']

/** A script's words that wait for a file, for at most 20 seconds. */
export const waitFor = (file) => `for i in $(seq 2000); do [ -e ${file} ] && break; sleep 0.01; done`
