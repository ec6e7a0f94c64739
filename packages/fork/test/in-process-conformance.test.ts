import { testTransport } from '@pool/core/testing'
import { fork } from '@pool/fork'
import { test } from 'vitest'
import { fixture } from './support.js'

testTransport({
  test,
  transport: () => fork(fixture('conformance.js'), { inProcess: true }),
  unstartable: () => fork(fixture('missing.js'), { inProcess: true }),
  lacks: ['crash', 'spin'],
})
