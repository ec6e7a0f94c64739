import { works } from './work.js'

const same = (value) => value
const { run, toJson = same, fromJson = same } = works[process.env.WORK]

export default async ({ data }) => toJson(run(fromJson(data.input)))
