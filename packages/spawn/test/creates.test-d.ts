// Compiled by `tsc`, not run.
import { createPool } from '@pool/core'
import { spawn } from '@pool/spawn'
import { expectTypeOf } from 'vitest'

const pool = createPool(
  spawn((file: string) => ({
    creates: `${file}.flac`,
    command: (draft) => {
      expectTypeOf(draft).toEqualTypeOf<string>()
      return ['sox', file, draft]
    },
  })),
)
expectTypeOf((await pool.run('a')).skipped).toEqualTypeOf<boolean>()
expectTypeOf(pool.stop()).toEqualTypeOf<Promise<void>>()

pool.settle(['a'], {
  weight: (file) => file.length,
  timeout: (file) => (file.endsWith('.wav') ? 1000 : undefined),
  priority: (file) => -file.length,
  onProgress: (_, file) => expectTypeOf(file).toEqualTypeOf<string>(),
})
pool.map(['a'], { key: (file) => file.toLowerCase() })
// @ts-expect-error the input is a string
pool.map(['a'], { weight: (file: number) => file })
// @ts-expect-error a weight is a number
pool.map(['a'], { weight: (file) => file })
// @ts-expect-error the function cannot be async
pool.map(['a'], { weight: async () => 1 })
// @ts-expect-error only a batch takes a function
pool.run('a', { timeout: () => 1 })
// @ts-expect-error a command makes one file
spawn(() => ({ creates: ['a', 'b'], command: ['true'] }))
