import { cluster } from '@pool/cluster'
import { testTransport } from '@pool/core/testing'
import { forkServer } from '@pool/fork'
import { describe, test } from 'vitest'
import { fixture } from './support.js'

describe.each([
  ['a round-robin cluster', cluster, { scheduling: 'round-robin' }],
  ['a shared cluster', cluster, { scheduling: 'shared' }],
  ['forkServer', forkServer, {}],
])('%s conforms', (_, make, options) => {
  testTransport({
    test,
    transport: () => make(fixture('echo.js'), options),
    unstartable: () => make(fixture('missing.js'), { ...options, output: 'ignore' }),
  })
})
