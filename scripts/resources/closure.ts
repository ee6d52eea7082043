/** `start`, and everything that `next` leads to from there. */
export function closure(start: string[], next: (each: string) => string[]): string[] {
  const reached = new Set(start);
  for (const each of reached) for (const found of next(each)) reached.add(found);
  return [...reached];
}
