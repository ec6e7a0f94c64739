import { testTransport } from '@pool/core/testing'
import { spawn, spawnWorker } from '@pool/spawn'
import { describe, test } from 'vitest'
import { fixture, python3, sh } from './support.js'

const commands = {
  echo: (value) => ['printf', '%s', JSON.stringify(value)],
  fail: (value) => sh('echo "$1" >&2; exit 1', value),
  wait: (value) => ['sleep', value / 1000],
  spin: (value) => sh('trap "" TERM; sleep "$1"', value / 1000),
  crash: (value) => sh('exit "$1"', value),
  count: (value) => ['seq', 0, value - 1],
}

describe('spawn conforms', () =>
  testTransport({
    test,
    transport: () => spawn(({ act, value }) => commands[act](value)),
    unstartable: () => spawn(() => ['no-such-program']),
    lacks: ['structuredClone', 'progress'],
    read: ({ stdout }) => JSON.parse(stdout),
  }))

describe('spawnWorker conforms', () =>
  testTransport({
    test,
    transport: () => spawnWorker([python3, fixture('worker.py')], { output: 'ignore' }),
    unstartable: () => spawnWorker(['no-such-program']),
    lacks: ['structuredClone'],
  }))
