// Makes one measurement: measure.js MODULE FUNCTION CONTENDER SETTING [ARGUMENT]
const [module, name, contender, setting, argument] = process.argv.slice(2)
const scenarios = await import(`./scenarios/${module}.js`)
const outcome = await scenarios[name]({ contender, setting }, argument)
// Some peers leave timers running after they have closed.
process.stdout.write(`${JSON.stringify(outcome)}\n`, () => process.exit())
