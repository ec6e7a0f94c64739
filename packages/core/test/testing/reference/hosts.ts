// Where a reference worker runs. A host gives its pipes and `kill`, and calls `onExit` after the last output.
import { spawn } from 'node:child_process'
import { PassThrough } from 'node:stream'
import { fileURLToPath } from 'node:url'
import { conformanceTask } from '@pool/core/testing'
import { ReferenceWorker, readLines } from './worker.js'

const CHUNK = 64 * 1024

export function childProcess(settings, onExit) {
  const program = fileURLToPath(new URL('./worker.js', import.meta.url))
  const child = spawn(process.execPath, [program, JSON.stringify(settings)], {
    stdio: ['pipe', 'pipe', 'inherit'],
  })
  child.on('close', (exitCode, signal) => onExit({ exitCode, signal }))
  child.stdin.on('error', () => {})
  for (const handle of [child, child.stdin, child.stdout]) handle.unref()
  return {
    pid: child.pid,
    output: child.stdout,
    write: (line) => child.stdin.write(line),
    kill: () => child.kill('SIGKILL'),
  }
}

/** Like a pipe, it delivers on a later turn of the event loop, in chunks that ignore lines and characters. */
function pipe() {
  const stream = new PassThrough({ objectMode: true })
  let unsent = ''
  function flush() {
    const bytes = Buffer.from(unsent)
    unsent = ''
    for (let at = 0; at < bytes.length; at += CHUNK) stream.write(bytes.subarray(at, at + CHUNK))
  }
  function write(text) {
    if (unsent === '') setImmediate(flush)
    unsent += text
  }
  return { stream, write, end: () => setImmediate(() => stream.end()) }
}

/** A worker in the test's process costs no start-up, and a test can give it a broken class. */
export const inProcess =
  (Worker = ReferenceWorker) =>
  (settings, onExit) => {
    const [input, output] = [pipe(), pipe()]
    let state = 'running'
    function exit(facts) {
      if (state === 'exited') return
      state = 'exited'
      for (const { controller } of worker.running.values()) controller.abort()
      output.stream.on('close', () => onExit(facts))
      output.end()
    }
    const worker = new Worker(settings, {
      write: (line) => state === 'running' && output.write(line),
      exit: (exitCode) => state === 'running' && exit({ exitCode }),
      // The real 'crash' and 'spin' would end or block the test's own process.
      task(job, context) {
        if (job.act === 'crash') exit({ exitCode: job.value })
        if (job.act === 'spin' && state === 'running') state = 'blocked'
        return state === 'running' ? conformanceTask(job, context) : new Promise(() => {})
      },
    })
    readLines(input.stream, (line) => state === 'running' && worker.receive(line))
    worker.start()
    return { output: output.stream, write: input.write, kill: () => exit({ signal: 'SIGKILL' }) }
  }
