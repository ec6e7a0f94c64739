// Waits, swells until the process holds the given megabytes, and keeps them for a while.
const bytes = Number(process.argv[2]) * 2 ** 20

setTimeout(() => {
  globalThis.held = Buffer.alloc(Math.max(bytes - process.memoryUsage.rss(), 0), 1)
  setTimeout(() => console.log(process.argv[2]), 250)
}, 50)
