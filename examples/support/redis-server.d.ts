export interface RedisServer {
  readonly port: number
  readonly url: string
  crash(): Promise<void>
  startAgain(): Promise<void>
  stop(): Promise<void>
}

export function hasRedisServer(): boolean
export function freePort(): Promise<number>
export function startRedis(settings?: readonly string[]): Promise<RedisServer>
