import { test } from 'vitest'
import { expectToFollowJobControl } from '../../../test/job-control.js'
import { fixture } from './support.js'

test.runIf(process.platform === 'linux')('Ctrl-Z and fg reach the servers', () =>
  expectToFollowJobControl(fixture('suspended.js')),
)
