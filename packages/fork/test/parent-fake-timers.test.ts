import { createPool } from '@pool/core'
import { fork } from '@pool/fork'
import { expect, onTestFinished, test, vi } from 'vitest'
import { usePool } from '../../../test/fixtures/fake-timers.js'
import { testFakeTimers, usedPool } from '../../../test/real-pools.js'
import { fixture } from './support.js'

testFakeTimers("[(await import('@pool/fork')).fork(process.cwd() + '/sized.js')]", 3000, fixture(''))

test("a pool works under vitest's fake timers, installed after the import", async () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  expect(await usePool(createPool(fork(fixture('sized.js'))), 3000)).toEqual(usedPool(3000))
})
