/** The last two are what a shell reports for a program that SIGINT or SIGPIPE has ended. */
export enum ExitCode {
  Success = 0,
  Failure = 1,
  Usage = 2,
  Interrupted = 130,
  ReaderGone = 141,
}

/** The command line is wrong. */
export class UsageError extends Error {}
