export { connect } from '../in-process/connect.js'
