import type { Options } from 'tsup'

/** How every public entry is built: for `import` and `require`, with types and source maps. */
export const library: Options = {
  format: ['esm', 'cjs'],
  target: 'node20.19',
  dts: true,
  sourcemap: true,
  shims: true,
  removeNodeProtocol: false,
}

/** A program that runs in a child process: one CommonJS file, which is what Node starts fastest. */
export const childProgram: Options = {
  format: 'cjs',
  target: 'node20.19',
  sourcemap: true,
  removeNodeProtocol: false,
}
