import { testBlockedParent, testSlowConsumers, testUnreadStreams } from '../../../test/real-pools.js'
import { fixture, poolOf } from './support.js'

const open = (options) => poolOf({ globalLimit: false, ...options }, {}, fixture('sized.js'))

testSlowConsumers(open)
testBlockedParent(open)
testUnreadStreams(open)
