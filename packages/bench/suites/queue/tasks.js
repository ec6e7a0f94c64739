import { works } from './work.js'

export default works[process.env.WORK].run
