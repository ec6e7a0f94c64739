import { fork } from '@pool/fork'
import { testSlowConsumers } from '../../../test/real-pools.js'
import { MB } from '../../../test/support.js'
import { describeWithRedis, openQueue, sharedRedis } from './support.js'

describeWithRedis('through a queue', () => {
  const redis = sharedRedis()

  function open(options) {
    const queue = openQueue(redis)
    queue.serveHere(options, fork(new URL('../../fork/test/fixtures/sized.js', import.meta.url)))
    return queue.pool()
  }

  // The serving pool has a window of its own, and 32 MB of results may be in Redis besides those in the submitter.
  testSlowConsumers(open, { smallTasks: 500, streamBound: 20 * MB, elsewhere: 32 * MB })
})
