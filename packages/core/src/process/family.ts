/** How a process is related to others. */
export interface Kin {
  readonly pid: number
  readonly parent: number
  /** The leader that it stays with when its parent dies. */
  readonly session: number
}

/** The rows that descend from `root`, orphans of its session included, without its own. */
export function treeOf<Row extends Kin>(root: number, rows: readonly Row[]): Row[] {
  const members = new Set([root])
  const tree: Row[] = []
  // Parents mostly come before their children, so the second pass is usually the last.
  for (let found = -1; found < tree.length; ) {
    found = tree.length
    for (const row of rows) {
      if (members.has(row.pid) || (row.session !== root && !members.has(row.parent))) continue
      members.add(row.pid)
      tree.push(row)
    }
  }
  return tree
}
