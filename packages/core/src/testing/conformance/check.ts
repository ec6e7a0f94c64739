import type { Transport } from '../../transport/transport.js'
import type { Harness } from './harness.js'

export const FEATURES = [
  'structuredClone',
  'streams',
  'progress',
  'cancel',
  'messages',
  'requests',
  'crash',
  'spin',
  'names',
] as const

/** Something that a conforming transport may be without. */
export type ConformanceFeature = (typeof FEATURES)[number]

/** One test of the suite. */
export interface Check {
  readonly name: string
  /** The check is left out if the transport lacks any of these features. */
  readonly needs?: readonly ConformanceFeature[]
  /** Whether the check applies, given what the transport declares. */
  when?(transport: Transport): boolean
  run(harness: Harness): Promise<void>
}

export const staysUp = ({ takes }: Transport): boolean => takes !== 'one'

export const takesMany = ({ takes }: Transport): boolean => takes === 'many'

export const allowsConcurrency = (transport: Transport): boolean =>
  takesMany(transport) && transport.unsupported?.concurrency === undefined

export const reportsStart = (transport: Transport): boolean =>
  transport.takes === 'many' && transport.reportsStart === true

export const countsBytes = (transport: Transport): boolean =>
  transport.takes !== 'none' && transport.countsBytes === true

/** 0, 1, … `length - 1`. */
export const range = (length: number): number[] => Array.from({ length }, (_, index) => index)
