import type { Plugin } from 'esbuild'
import type { Options } from 'tsup'

/**
 * To `import` one of its own modules, Node reads every export, which loads much that is otherwise lazy: for
 * `node:fs`, its promises and streams. That would be a good part of the time to a pool's first result.
 */
const lazyBuiltins: Plugin = {
  name: 'lazy-builtins',
  setup(build) {
    if (build.initialOptions.format !== 'esm') return
    build.onResolve({ filter: /^node:/ }, ({ path }) => ({ path, namespace: 'builtin' }))
    // Marked as pure, so that only the names in use are left.
    build.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
      contents: [
        `const builtin = /* @__PURE__ */ process.getBuiltinModule('${path}')`,
        'export { builtin as default }',
        ...Object.keys(process.getBuiltinModule(path) ?? {}).map(
          (name) => `export const ${name} = /* @__PURE__ */ Reflect.get(builtin, '${name}')`,
        ),
      ].join('\n'),
    }))
  },
}

/**
 * Node parses a whole file before a pool's first result, so comments and indentation are left out. Names and short
 * lines are kept for stack traces. Not for a package that others bundle, which needs its `__PURE__` comments.
 */
export const compact: Options = {
  minifyWhitespace: true,
  esbuildOptions(options) {
    options.lineLimit = 120
  },
}

/** How every public entry is built: one file each for `import` and `require`, with types and source maps. */
export const library: Options = {
  format: ['esm', 'cjs'],
  target: 'node26',
  dts: true,
  sourcemap: true,
  shims: true,
  splitting: false,
  // All but the child programs, which are built at the same time.
  clean: ['!pool-*'],
  removeNodeProtocol: false,
  esbuildPlugins: [lazyBuiltins],
}

/** A program that runs in a child process: one CommonJS file, which is what Node starts fastest. */
export const childProgram: Options = {
  ...compact,
  format: 'cjs',
  target: 'node26',
  sourcemap: true,
  removeNodeProtocol: false,
}
