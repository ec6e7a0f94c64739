import { mergeEnv } from '@pool/core/process'
import { expect, onTestFinished, test } from 'vitest'

test.each([
  ['linux', { Path: 'a', Home: 'b', PATH: 'c', HOME: undefined }],
  ['win32', { PATH: 'c', HOME: undefined }],
])('names that differ only in case, on %s', (value, merged) => {
  const { platform } = process
  onTestFinished(() => void Object.defineProperty(process, 'platform', { value: platform }))
  Object.defineProperty(process, 'platform', { value })
  expect(mergeEnv({ Path: 'a', Home: 'b' }, undefined, { PATH: 'c', HOME: undefined })).toStrictEqual(merged)
})
