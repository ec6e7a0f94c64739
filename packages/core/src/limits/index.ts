export { type CountLimit, countLimit } from './count-limit.js'
export { type GlobalLimit, globalLimit } from './global-limit.js'
export { type MemoryLimitOptions, memoryLimit } from './memory/memory-limit.js'
export { type RateLimitOptions, rateLimit } from './rate-limit.js'
