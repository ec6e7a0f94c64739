// Compiled by `tsc`, not run.
import { createPool } from '@pool/core'
import { type CommandResult, spawn, spawnWorker } from '@pool/spawn'
import { expectTypeOf } from 'vitest'

const text = createPool(spawn((file: string) => ['wc', '-c', file, 1]))
expectTypeOf(text.run('a')).resolves.toEqualTypeOf<CommandResult<string>>()
expectTypeOf(text.map(['a'])).resolves.toEqualTypeOf<CommandResult[]>()
expectTypeOf(text.stream('a')).toEqualTypeOf<AsyncIterableIterator<string>>()
text.on('output', ({ input }) => expectTypeOf(input).toEqualTypeOf<string | undefined>())
// @ts-expect-error the input is a string
text.run(1)
// @ts-expect-error the input is required
text.run()
// @ts-expect-error there are no named tasks
text.task('other')

const bytes = createPool(spawn((stdin: Buffer) => ({ command: ['gzip'], stdin }), { encoding: 'buffer' }))
expectTypeOf(bytes.run(Buffer.alloc(1))).resolves.toEqualTypeOf<CommandResult<Buffer>>()
expectTypeOf(bytes.stream(Buffer.alloc(1))).toEqualTypeOf<AsyncIterableIterator<Buffer>>()

createPool(spawn(() => ['date'])).run()
// @ts-expect-error a command is not a line for a shell
spawn(() => 'ls -l')
// @ts-expect-error the function cannot be async
spawn(async () => ['ls'])
// @ts-expect-error there is no such option
spawn(() => ['ls'], { shell: true })

interface Methods {
  default(text: string): number
  words(text: string): AsyncIterable<string>
}

const typed = createPool(spawnWorker<Methods>(['python3', 'worker.py']))
expectTypeOf(typed.run('a')).resolves.toEqualTypeOf<number>()
expectTypeOf(typed.task('words').run('a')).resolves.toEqualTypeOf<string[]>()
expectTypeOf(typed.task('words').stream('a')).toEqualTypeOf<AsyncIterableIterator<string>>()
// @ts-expect-error the input is a string
typed.run(1)
// @ts-expect-error there is no such method
typed.task('missing')

expectTypeOf(
  createPool(spawnWorker(['worker']))
    .task('any')
    .run(1),
).resolves.toBeUnknown()
