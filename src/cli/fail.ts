/** Says what is wrong, and ends the command. */
export function fail(message: string): never {
  console.error(`gridwalk: ${message}`);
  process.exit(1);
}
