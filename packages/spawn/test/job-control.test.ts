import { test } from 'vitest'
import { expectToFollowJobControl } from '../../../test/job-control.js'
import { folderOf } from '../../../test/support.js'
import { fixture } from './support.js'

test.runIf(process.platform === 'linux')('Ctrl-Z and fg reach the tree of a command', () =>
  expectToFollowJobControl(fixture('suspended.js'), 'command', folderOf()('pids')),
)
