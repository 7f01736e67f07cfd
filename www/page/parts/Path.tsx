/** A file's path, or text with paths in it. A long one breaks after its slashes. */
export function Path({ path }: { path: string }) {
  return (
    <>{path.split("/").flatMap((step, at) => (at === 0 ? step : ["/", <wbr key={at} />, step]))}</>
  );
}
