// A pool supplies this global. Under a bare `fork`, the answer goes straight to the parent.
globalThis.worker ??= { data: (result) => process.send({ result }) }

process.on('message', (number) => globalThis.worker.data(number * 2))
