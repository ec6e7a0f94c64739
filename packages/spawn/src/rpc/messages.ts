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

export const INVALID_REQUEST = -32600
export const METHOD_NOT_FOUND = -32601
export const INVALID_PARAMS = -32602
export const SERVER_ERROR = -32000
/** How many places in a line are tried as the start of a message. */
const MAX_START_POSITIONS = 8

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

function parse(text: string): Message | undefined {
  const value = parseJson(text) as Message | null | undefined
  return value?.jsonrpc === '2.0' ? value : undefined
}

/** Where the object that opens at `start` closes, or -1. */
function endOfObject(line: string, start: number): number {
  let depth = 0
  let isQuoted = false
  for (let at = start; at < line.length; at++) {
    const character = line[at]
    if (character === '"') isQuoted = !isQuoted
    else if (isQuoted) at += character === '\\' ? 1 : 0
    else if (character === '{') depth++
    else if (character === '}' && --depth === 0) return at + 1
  }
  return -1
}

/**
 * Finds the first message in a line, and its position. If the worker prints without a newline, text precedes the
 * message. If two threads print at once, text or another message can follow it, since a line and its newline are
 * often separate writes.
 */
export function findMessage(line: string): { message: Message; start: number; end: number } | undefined {
  if (!line.includes('"jsonrpc"')) return undefined
  let start = line.indexOf('{')
  for (let tries = 0; start !== -1 && tries < MAX_START_POSITIONS; tries++) {
    const last = parse(line.slice(start))
    if (last !== undefined) return { message: last, start, end: line.length }
    const end = endOfObject(line, start)
    const message = end === -1 ? undefined : parse(line.slice(start, end))
    if (message !== undefined) return { message, start, end }
    start = line.indexOf('{"', Math.max(end, start + 1))
  }
  return undefined
}

/** The messages of a line that is a batch, each with its text. */
export function batchIn(line: string): { message: Message; text: string }[] | undefined {
  const messages = /^\s*\[\s*\{/.test(line) ? (parseJson(line) as Message[] | undefined) : undefined
  if (!messages?.every((message) => message?.jsonrpc === '2.0')) return undefined
  let end = 0
  return messages.map((message) => {
    const start = line.indexOf('{', end)
    end = endOfObject(line, start)
    return { message, text: line.slice(start, end) }
  })
}

/** Whether the text is a truncated message. An object nested in such text must not be taken for a message. */
export function isCutOff(text: string): boolean {
  return text.includes('"jsonrpc"') && endOfObject(text, text.indexOf('{')) === -1
}

/** The ids in a line that was meant as a response but is not JSON, as when Python writes NaN. */
export function idsOfBrokenResponse(line: string): number[] {
  const isResponse = /"jsonrpc"\s*:\s*"2\.0"/.test(line) && /"(?:result|error)"\s*:/.test(line)
  if (!isResponse || parseJson(line) !== undefined) return []
  return Array.from(line.matchAll(/"id"\s*:\s*(\d+)/g), (match) => Number(match[1]))
}

export function brokenResponseError(line: string): PoolError {
  return new PoolError(
    'ERR_POOL_SERIALIZE',
    `The worker's response is not a JSON-RPC response in valid JSON, which has no NaN or Infinity: ${line.slice(0, 200)}`,
  )
}

/** Converts a response's `error` to an Error. If the response answers a task, `task` is that task's name. */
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

// These functions take JSON text, so that an input is serialized only once, when its task is submitted.

export function request(id: number | string, method: string, params: string): string {
  return `{"jsonrpc":"2.0","id":${JSON.stringify(id)},"method":${JSON.stringify(method)},"params":[${params}]}\n`
}

export function notification(method: string, params: string): string {
  return `{"jsonrpc":"2.0","method":"${method}","params":${params}}\n`
}

/** `id` is JSON too. A response has no line end, since it may be one of a batch. */
export function response(id: string, result: string): string {
  return `{"jsonrpc":"2.0","id":${id},"result":${result}}`
}

export function errorResponse(id: string, code: number, message: string): string {
  return `{"jsonrpc":"2.0","id":${id},"error":${JSON.stringify({ code, message })}}`
}
