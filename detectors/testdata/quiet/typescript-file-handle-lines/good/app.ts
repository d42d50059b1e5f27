import { open } from 'node:fs/promises';

export async function countLines(name) {
  const handle = await open(name);
  let count = 0;
  for await (const _ of handle.readLines()) count++;
  return count;
}
