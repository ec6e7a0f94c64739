/**
 * A limit policy for something that each running task needs one of, such as a licence seat or a database
 * connection. Unlike `countLimit` it counts tasks, not workers, and it can be shut for a while.
 */
export function seatLimit(seats) {
  const watchers = new Set()
  let taken = 0
  let closedFor

  return {
    // Core asks often, so a check only looks. The words become `stats().limitedBy`.
    checkTask() {
      if (closedFor !== undefined) return closedFor
      return taken < seats ? undefined : `all ${seats} seats are taken`
    },
    taskStarted() {
      taken++
    },
    taskEnded() {
      taken--
    },
    // Core asks again by itself when a task ends. Of any other change it has to be told.
    watch(changed) {
      watchers.add(changed)
      return () => watchers.delete(changed)
    },

    close(reason) {
      closedFor = reason
    },
    open() {
      closedFor = undefined
      for (const changed of watchers) changed()
    },
  }
}
