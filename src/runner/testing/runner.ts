import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { deflateRawSync, gzipSync } from 'node:zlib';
import { onTestFinished } from 'vitest';
import { readResult } from '../../lessons/marking.ts';
import { runnerSource } from '../source.ts';

export const FIXTURES = join(import.meta.dirname, '..', 'fixtures');

export const program = (path) => readFileSync(join(FIXTURES, 'first', 'class', path), 'utf8');

/** A folder with these files (path to contents), which is removed when the test ends. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'gridwalk-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return folder;
}

/** Runs `java Gridwalk.java` in a folder, as a student does, and reads its result. */
export function record(cwd, args = [], source = runnerSource(undefined, 4)) {
  writeFileSync(join(cwd, 'Gridwalk.java'), source);
  execFileSync('java', ['-XX:TieredStopAtLevel=1', 'Gridwalk.java', ...args], { cwd });
  return readResult(readFileSync(join(cwd, 'gridwalk-result.json'), 'utf8'));
}

export const javac = (cwd, args) => spawnSync('javac', args, { cwd, encoding: 'utf8' });

function numbers(...fields) {
  return Buffer.concat(
    fields.map(([size, value]) => {
      const bytes = Buffer.alloc(size);
      bytes.writeUIntLE(value, 0, size);
      return bytes;
    }),
  );
}

/** A zip of these files, whatever their paths. */
export function zipOf(files, nameEncoding = 'utf8') {
  const [entries, directory] = [[], []];
  let offset = 0;
  for (const [path, contents] of Object.entries(files)) {
    const [name, data] = [Buffer.from(path, nameEncoding), Buffer.from(contents)];
    const packed = deflateRawSync(data);
    // A gzip ends with the checksum that a zip needs.
    const checksum = gzipSync(data).subarray(-8).readUInt32LE();
    const sizes = numbers([4, checksum], [4, packed.length], [4, data.length], [2, name.length], [2, 0]);
    const common = Buffer.concat([numbers([2, 20], [2, 0], [2, 8], [4, 0x210000]), sizes]);
    entries.push(Buffer.concat([numbers([4, 0x04034b50]), common, name, packed]));
    directory.push(numbers([4, 0x02014b50], [2, 20]), common, Buffer.alloc(10), numbers([4, offset]), name);
    offset += entries.at(-1).length;
  }
  const listing = Buffer.concat(directory);
  const counts = numbers([2, entries.length], [2, entries.length], [4, listing.length], [4, offset], [2, 0]);
  return Buffer.concat([...entries, listing, numbers([4, 0x06054b50], [4, 0]), counts]);
}
