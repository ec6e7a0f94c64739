import { PoolError } from '@pool/core'

/** A JSON-RPC 2.0 request, notification or response, as far as it has been checked. */
export interface Message {
  readonly jsonrpc: '2.0'
  readonly id?: unknown
  readonly method?: unknown
  readonly params?: unknown
  readonly result?: unknown
  readonly error?: unknown
}

const METHOD_NOT_FOUND = -32601
const SERVER_ERROR = -32000
/** How many places in a line are tried as the start of a message. */
const MOST_STARTS = 8

function parse(text: string): Message | undefined {
  try {
    const value = JSON.parse(text)
    return value?.jsonrpc === '2.0' ? value : undefined
  } catch {
    return undefined
  }
}

/** The message in a line, and the text that a print without a newline left in front of it. */
export function findMessage(line: string): { stray: string; message: Message } | undefined {
  if (!line.includes('"jsonrpc"')) return undefined
  let at = line.indexOf('{')
  for (let tries = 0; at !== -1 && tries < MOST_STARTS; tries++) {
    const message = parse(at === 0 ? line : line.slice(at))
    if (message !== undefined) return { stray: line.slice(0, at), message }
    at = line.indexOf('{"', at + 1)
  }
  return undefined
}

/** The ids in a line that was meant as a response but is not JSON, as when Python writes NaN. */
export function idsOfBrokenResponse(line: string): number[] {
  const isResponse = /"jsonrpc"\s*:\s*"2\.0"/.test(line) && /"(?:result|error)"\s*:/.test(line)
  return isResponse ? Array.from(line.matchAll(/"id"\s*:\s*(\d+)/g), (match) => Number(match[1])) : []
}

export function brokenResponseError(line: string): PoolError {
  return new PoolError(
    'ERR_POOL_SERIALIZE',
    `The worker's response is not a JSON-RPC response in valid JSON, which has no NaN or Infinity: ${line.slice(0, 200)}`,
  )
}

/** What a response's `error` becomes. `task` is the name that was called, if it answers a task. */
export function errorFrom(error: unknown, task?: string): Error {
  const { code, message, data } = (typeof error === 'object' ? error : { message: error }) as Record<
    string,
    unknown
  >
  const thrown = new Error(typeof message === 'string' ? message : JSON.stringify(error))
  Object.assign(thrown, code === undefined ? {} : { code }, data === undefined ? {} : { data })
  if (code !== METHOD_NOT_FOUND || task === undefined) return thrown
  return new PoolError('ERR_POOL_UNKNOWN_TASK', `The worker has no method '${task}'.`, { cause: thrown })
}

// These take JSON text, so that an input is serialized once, at the call.

export function request(id: number | string, method: string, params: string): string {
  return `{"jsonrpc":"2.0","id":${JSON.stringify(id)},"method":${JSON.stringify(method)},"params":[${params}]}\n`
}

export function notification(method: string, params: string): string {
  return `{"jsonrpc":"2.0","method":"${method}","params":${params}}\n`
}

export function response(id: unknown, result: string): string {
  return `{"jsonrpc":"2.0","id":${JSON.stringify(id)},"result":${result}}\n`
}

export function errorResponse(id: unknown, thrown: unknown): string {
  const message = thrown instanceof Error ? thrown.message : String(thrown)
  return `${JSON.stringify({ jsonrpc: '2.0', id, error: { code: SERVER_ERROR, message } })}\n`
}
