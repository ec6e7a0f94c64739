// Compiled by `tsc`, not run.
import { bullmq, type QueueServer, serve } from '@pool/bullmq'
import { createPool, type Pool } from '@pool/core'
import { fork } from '@pool/fork'
import { Redis } from 'ioredis'
import { expectTypeOf } from 'vitest'

interface Tasks {
  default(file: string): Promise<number>
  scan(depth: number): AsyncGenerator<string>
}

const options = { queue: 'tasks', connection: 'redis://127.0.0.1' }
const local = createPool(fork<Tasks>('tasks.js'))
const remote = createPool(bullmq<Tasks>(options))

expectTypeOf(remote.run).toEqualTypeOf(local.run)
expectTypeOf(remote.task('scan')).toEqualTypeOf(local.task('scan'))
expectTypeOf(remote.map(['a'])).resolves.toEqualTypeOf<number[]>()
expectTypeOf(remote.task('scan').stream(1)).toEqualTypeOf<AsyncIterableIterator<string>>()
// @ts-expect-error the input is a string
remote.run(1)
// @ts-expect-error there is no such task
remote.task('other')
// @ts-expect-error the settings of workers belong to the serving pools
remote.reload({ env: {} })

// A function type stands for a pool with one task, such as a spawn pool.
expectTypeOf(createPool(bullmq<(file: string) => Date>(options)).run('a')).resolves.toEqualTypeOf<Date>()
expectTypeOf(createPool(bullmq(options)).task('any').run(1)).resolves.toBeUnknown()

bullmq({ queue: 'tasks', connection: { host: '127.0.0.1', port: 6379, tls: {} } })
bullmq({ queue: 'tasks', connection: new Redis() })
// @ts-expect-error the connection is required
bullmq({ queue: 'tasks' })
// @ts-expect-error a misspelt option
bullmq({ ...options, lostAftr: 1000 })

expectTypeOf(serve(local, options)).toEqualTypeOf<QueueServer>()
serve(createPool(fork<Omit<Tasks, 'default'>>('tasks.js')), options)
declare const serverPool: Pool
// @ts-expect-error a server pool runs no tasks
serve(serverPool, options)
// @ts-expect-error a transport is not a pool
serve(fork('tasks.js'), options)
