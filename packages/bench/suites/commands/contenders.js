import { execFile, spawn as spawnChild } from 'node:child_process'
import { createInterface } from 'node:readline'
import { promisify } from 'node:util'

const WORKERS = 2

/** `run(command)` resolves with stdout, `lines(command)` iterates over it, and `rpc` makes a pool of workers. */
export const contenders = {
  async '@pool/spawn'() {
    const [{ createPool }, { spawn, spawnWorker }] = await Promise.all([
      import('@pool/core'),
      import('@pool/spawn'),
    ])
    const pool = createPool(
      spawn((command) => command),
      { max: WORKERS },
    )
    return {
      run: (command) => pool.run(command).then(({ stdout }) => stdout),
      lines: (command) => pool.stream(command),
      rpc: (command, concurrency) => createPool(spawnWorker(command), { size: WORKERS, concurrency }),
    }
  },

  async execa() {
    const { execa } = await import('execa')
    const limit = await limiter(WORKERS)
    const options = { stdin: 'ignore', stripFinalNewline: false }
    return {
      run: ([file, ...args]) => limit(async () => (await execa(file, args, options)).stdout),
      lines: ([file, ...args]) => execa(file, args, { stdin: 'ignore', buffer: false }),
    }
  },

  async tinyexec() {
    const { x } = await import('tinyexec')
    const limit = await limiter(WORKERS)
    const options = {
      throwOnError: true,
      nodePath: false,
      nodeOptions: { stdio: ['ignore', 'pipe', 'pipe'] },
    }
    return {
      run: ([file, ...args]) => limit(async () => (await x(file, args, options)).stdout),
      lines: ([file, ...args]) => x(file, args, options),
    }
  },

  xargs: () => ({
    async echoAll(numbers) {
      const running = promisify(execFile)('xargs', ['-n', '1', '-P', WORKERS, 'echo'])
      running.child.stdin.end(numbers.join('\n'))
      return (await running).stdout.split(/(?<=\n)/).sort((a, b) => a - b)
    },
  }),

  // What one writes by hand, with no timeouts, no checks of the input and no care for crashes.
  child_process: async (limit = limiter(WORKERS)) => ({
    run: async ([file, ...args]) =>
      (await limit)(async () => (await promisify(execFile)(file, args, { maxBuffer: 2 ** 30 })).stdout),
    lines: ([file, ...args]) => createInterface({ input: spawnChild(file, args).stdout }),
    async rpc(command, concurrency) {
      const clients = Array.from({ length: WORKERS }, () => rpcClient(command))
      const free = Array.from({ length: concurrency }, () => clients).flat()
      const limit = await limiter(free.length)
      const run = async (input) => {
        const client = free.pop()
        const result = await client.call(input)
        free.push(client)
        return result
      }
      return { run: (input) => limit(run, input), close: () => clients.map((client) => client.end()) }
    },
  }),
}

async function limiter(concurrency) {
  return (await import('p-limit')).default(concurrency)
}

function rpcClient([file, ...args]) {
  const child = spawnChild(file, args)
  const open = new Map()
  let lastId = 0
  createInterface({ input: child.stdout }).on('line', (line) => {
    const { id, result } = JSON.parse(line)
    open.get(id)(result)
    open.delete(id)
  })
  return {
    call: (input) =>
      new Promise((resolve) => {
        open.set(++lastId, resolve)
        child.stdin.write(
          `${JSON.stringify({ jsonrpc: '2.0', id: lastId, method: 'default', params: [input] })}\n`,
        )
      }),
    end: () => child.stdin.end(),
  }
}
