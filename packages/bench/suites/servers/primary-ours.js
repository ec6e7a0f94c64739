import { createPool } from '@pool/core'

const [app, kind] = process.argv.slice(2)
const transport = (await import('@pool/cluster')).cluster(app, { scheduling: kind })
const pool = createPool(transport, { size: 2 })
await pool.ready()
process.on('message', () => pool.reload().then(() => process.send('reloaded')))
process.on('disconnect', () => pool.close())
process.send('ready')
