import { type ChildProcess, fork } from 'node:child_process'
import { once } from 'node:events'
import type { QueueOptions } from '@pool/bullmq'
import type { Findings } from '../findings.js'

const PROGRAM = new URL('../workers/queue-machine.js', import.meta.url)

/** A process that serves the queue. Its errors, and an exit that nobody asked for, are faults. */
export class Machine {
  /** Resolves once it serves, or has exited. */
  readonly ready: Promise<unknown>
  readonly #child: ChildProcess
  readonly #exited: Promise<unknown>
  #expectedExit: 0 | 'SIGKILL' | undefined

  constructor(options: QueueOptions, log: string, findings: Findings) {
    this.#child = fork(PROGRAM, [JSON.stringify(options), log], { execArgv: [] })
    this.#child.on('message', ({ error }: { error?: string }) => {
      if (error !== undefined) findings.fault(`A serving pool emitted ${error}`)
    })
    this.#exited = once(this.#child, 'exit').then(([code, signal]) => {
      const how: unknown = code ?? signal
      if (how !== this.#expectedExit) findings.fault(`A serving process exited with ${how}.`)
    })
    this.ready = Promise.race([once(this.#child, 'message'), this.#exited])
  }

  async kill(): Promise<void> {
    this.#expectedExit = 'SIGKILL'
    this.#child.kill('SIGKILL')
    await this.#exited
  }

  async close(): Promise<void> {
    this.#expectedExit = 0
    if (this.#child.connected) this.#child.disconnect()
    await this.#exited
  }
}
