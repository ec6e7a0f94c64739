export { type ClusterOptions, cluster } from './cluster.js'
