/** Progress for people. Lines may quote untrusted text: the implementation keeps it inert. */
export interface Log {
  info(line: string): void;
  warn(line: string): void;
}

export function prefixed(log: Log, prefix: string): Log {
  return {
    info: (line) => log.info(`${prefix} ${line}`),
    warn: (line) => log.warn(`${prefix} ${line}`),
  };
}
