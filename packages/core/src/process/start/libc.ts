import { createRequire } from 'node:module'

type Ffi = typeof import('ffi-rs')

/** The C library. Every argument is a number: an integer, or the address of a Buffer. */
export interface Libc {
  /** Calls a function that returns an `int`. */
  call(name: string, ...args: number[]): number
  /** Calls a function that returns a pointer. */
  pointer(name: string, ...args: number[]): number
  /** The Buffer must be larger than 64 bytes, because V8 moves smaller ones, and the caller must keep it. */
  addressOf(buffer: Buffer): number
  /** Copies between an address and an array of bytes, either way. */
  copy(target: number | Uint8Array, source: number | Uint8Array, length: number): void
}

const LIBRARY = '@pool/libc'

function isSupported(): boolean {
  const { platform, arch, versions } = process
  return (
    // The constants and structures in this folder are those of 64-bit Linux. On macOS, Node uses posix_spawn itself.
    platform === 'linux' &&
    (arch === 'x64' || arch === 'arm64') &&
    // Other runtimes cannot make a socket of a descriptor, and a worker thread gets no signal when a child exits.
    versions.bun === undefined &&
    versions.deno === undefined &&
    process.getBuiltinModule('node:worker_threads').isMainThread &&
    // Node's permission model would not see a child that the C library starts.
    process.permission === undefined
  )
}

function requireFfi(): Ffi {
  // ffi-rs asks for a diagnostic report as it loads. A full report waits for a DNS lookup of every open socket.
  const report = process.report as { excludeNetwork?: boolean | undefined }
  const { excludeNetwork = false } = report
  report.excludeNetwork = true
  try {
    return createRequire(import.meta.url)('ffi-rs')
  } finally {
    report.excludeNetwork = excludeNetwork
  }
}

function open(): Libc | undefined {
  if (!isSupported()) return undefined
  let ffi: Ffi
  try {
    ffi = requireFfi()
    ffi.open({ library: LIBRARY, path: '' })
  } catch {
    return undefined
  }
  const { I32, I64, U8Array } = ffi.DataType
  const load = (funcName: string, retType: number, paramsType: number[], paramsValue: unknown[]): number =>
    ffi.load({ library: LIBRARY, funcName, retType, paramsType, paramsValue }) as unknown as number
  const integers = (args: number[]): number[] => args.map(() => I64)
  return {
    call: (name, ...args) => load(name, I32, integers(args), args),
    pointer: (name, ...args) => load(name, I64, integers(args), args),
    addressOf: (buffer) => load('memset', I64, [U8Array, I64, I64], [buffer, 0, 0]),
    copy(...args) {
      const types = args.map((arg) => (typeof arg === 'number' ? I64 : U8Array))
      if (args[2] > 0) load('memcpy', I64, types, args)
    },
  }
}

let loaded: { readonly libc: Libc | undefined } | undefined

/** Undefined if the system is not supported, or if the optional package `ffi-rs` cannot be loaded. */
export function loadLibc(): Libc | undefined {
  loaded ??= { libc: open() }
  return loaded.libc
}
