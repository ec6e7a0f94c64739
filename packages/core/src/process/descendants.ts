/** The ids that place a process in a process tree. */
export interface ProcessIds {
  readonly pid: number
  readonly parent: number
  /** The id of the session's leader (of the group's, from `ps`). Unlike `parent`, it survives the parent's exit. */
  readonly session: number
}

/** The rows of the descendants of `root`, including orphans in their sessions. The row of `root` is left out. */
export function findDescendants<Row extends ProcessIds>(root: number, rows: readonly Row[]): Row[] {
  const members = new Set([root])
  const tree: Row[] = []
  // Parents mostly come before their children, so the second pass is usually the last.
  for (let found = -1; found < tree.length;) {
    found = tree.length
    for (const row of rows) {
      if (members.has(row.pid) || !(members.has(row.session) || members.has(row.parent))) continue
      members.add(row.pid)
      tree.push(row)
    }
  }
  return tree
}
