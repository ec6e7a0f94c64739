const { ClusterWorker } = require('poolifier')

module.exports = new ClusterWorker(require('./work.cjs'))
