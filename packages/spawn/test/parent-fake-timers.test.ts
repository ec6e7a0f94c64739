import { testFakeTimers } from '../../../test/real-pools.js'
import { fixture, python3 } from './support.js'

const transports = `[
  (await import('@pool/spawn')).spawn((await import('./sized.js')).sizedCommand),
  (await import('@pool/spawn')).spawnWorker([${JSON.stringify(python3)}, 'sized.py']),
]`

testFakeTimers(transports, 20, fixture(''))
