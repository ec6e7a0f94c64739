import { test } from 'vitest'
import { expectToFollowJobControl } from '../../../test/job-control.js'
import { folderOf } from '../../../test/support.js'
import { fixture } from './support.js'

test.runIf(process.platform === 'linux').each(['parent'])(
  'Ctrl-Z and fg reach the tree of a command that the %s started',
  (starter) => expectToFollowJobControl(fixture('suspended.js'), starter, folderOf()('pids')),
)
