// Compiled, not run.
import { createPool } from '@pool/core'
import { fork } from '@pool/fork'
import type { TaskContext } from '@pool/worker'
import { expectTypeOf } from 'vitest'

interface Tasks {
  default(file: string): Promise<number>
  scan(folder: string, context: TaskContext): AsyncGenerator<{ path: string }>
  version(): string
  resize(options?: { width: number }): Buffer
  LIMIT: 3
}

await using pool = createPool(fork<Tasks>('tasks.js'))
expectTypeOf(pool.run('a', { timeout: 1 })).toEqualTypeOf<Promise<number>>()
expectTypeOf(pool.map(new Set(['a']))).toEqualTypeOf<Promise<number[]>>()
expectTypeOf(pool.task('scan').stream('.')).toEqualTypeOf<AsyncIterableIterator<{ path: string }>>()
expectTypeOf(pool.task('scan').run('.')).toEqualTypeOf<Promise<{ path: string }[]>>()
expectTypeOf(pool.task('version').run()).toEqualTypeOf<Promise<string>>()
expectTypeOf(pool.task('resize').run()).toEqualTypeOf<Promise<Buffer>>()
for await (const outcome of pool.settle(['a'])) {
  expectTypeOf(outcome.input).toBeString()
  if (outcome.ok) expectTypeOf(outcome.value).toBeNumber()
}
pool.on('worker:exit', (worker, exit) =>
  expectTypeOf([worker.slot, exit.exitCode]).toEqualTypeOf<(number | null)[]>(),
)
await pool.reload({ env: { A: 'b' } })

// @ts-expect-error the input is a string
pool.run(1)
// @ts-expect-error the input is required
pool.run()
// @ts-expect-error the inputs are strings
pool.map([1])
// @ts-expect-error the output is a number
;(await pool.run('a')).toUpperCase()
// @ts-expect-error there is no such task
pool.task('scna')
// @ts-expect-error that export is not a function
pool.task('LIMIT')
// @ts-expect-error there is no such option
pool.run('a', { timeOut: 1 })
// @ts-expect-error there is no such option
createPool(fork('tasks.js'), { maximum: 1 })
// @ts-expect-error there is no such event
pool.on('worker:start', () => {})
// @ts-expect-error a reload cannot change that
pool.reload({ cwd: '.' })

// @ts-expect-error the module has no default task
createPool(fork<Pick<Tasks, 'scan'>>('tasks.js')).run('a')

expectTypeOf(createPool(fork<(n: number) => string>('function.cjs')).run(1)).toEqualTypeOf<Promise<string>>()
expectTypeOf(createPool(fork('untyped.js')).task('any').run(1)).toEqualTypeOf<Promise<unknown>>()

interface Functions {
  default(a: number, b: number): number
  greet(name: string, greeting?: string): Promise<string>
  scale(file: string, options?: { width?: number; signal?: AbortSignal }): string
  sum(...numbers: number[]): number
  third(input: string, context: TaskContext, more: number): void
  optional(input: string, context?: TaskContext): string
  partial(input: string, context: { signal: AbortSignal }): string
  ignored(input: string, context: unknown): string
}

const functions = createPool(fork<Functions>('functions.js'))
// @ts-expect-error the second parameter is a number
functions.run(1)
// @ts-expect-error the second parameter is an optional string
functions.task('greet').map(['bob'])
// @ts-expect-error the second parameter is an object of options
functions.task('scale').run('a')
// @ts-expect-error the context would be one of the numbers
functions.task('sum').run(1)
// @ts-expect-error a task gets no third argument
functions.task('third').run('a')
functions.task('optional').run('a')
functions.task('partial').run('a')
functions.task('ignored').run('a')

const proxy = functions.proxy({ timeout: 1 })
expectTypeOf(proxy.default(1, 2)).toEqualTypeOf<Promise<number>>()
expectTypeOf(proxy.greet('bob')).toEqualTypeOf<Promise<string>>()
expectTypeOf(pool.proxy().version()).toEqualTypeOf<Promise<string>>()
// @ts-expect-error the greeting is a string
proxy.greet('bob', 1)
// @ts-expect-error there is no such function
proxy.gret('bob')
// @ts-expect-error a proxy gives no context
pool.proxy().scan('.')
