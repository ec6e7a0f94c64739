import { testTransport } from '@pool/core/testing'

/** The tests that the suite registers for these options, as `[name, run]`. */
export function registered(options) {
  const checks = []
  testTransport({ test: (name, run) => checks.push([name, run]), ...options })
  return checks
}
