/** A test of paths against globs. A glob that names a folder covers all that is in it. */
export async function matcherOf(globs: readonly string[]): Promise<(file: string) => boolean> {
  if (globs.length === 0) return () => false;
  const { default: picomatch } = await import("picomatch");
  const bare = globs.map((glob) => glob.replace(/^\.?\/|\/$/g, "") || "**");
  const matches = picomatch([...bare, ...bare.map((glob) => `${glob}/**`)], { dot: true });
  // A plain path may hold glob characters, as in `app/(shop)/[id]/page.tsx`.
  return (file) => bare.includes(file) || matches(file);
}
