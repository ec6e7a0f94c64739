import { readSystemFile } from './system-files.js'

/**
 * The folders whose limits apply to this process, from its own cgroup up to the root, for cgroup v1 or v2.
 * A container mounts its own cgroup as the root, so there the deeper folders may not exist.
 */
export function cgroupFolders(controller: 'cpu' | 'memory', root = ''): string[] {
  const groups = readSystemFile(`${root}/proc/self/cgroup`)
    .split('\n')
    .map((line) => /^\d+:([^:]*):(.*)$/.exec(line))
  const v1 = groups.find((group) => group?.[1]?.split(',').includes(controller))
  const path = (v1 ?? groups.find((group) => group?.[1] === ''))?.[2]
  if (path === undefined) return []
  const mount = `${root}/sys/fs/cgroup${v1 ? `/${controller}` : ''}`
  const parts = path.split('/').filter(Boolean)
  return [...parts.map((_, up) => `${mount}/${parts.slice(0, parts.length - up).join('/')}`), mount]
}
