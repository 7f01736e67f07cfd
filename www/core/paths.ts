// The parts of a path whose steps are joined by `/`.

export function fileName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

export function withoutExtension(path: string): string {
  return path.replace(/\.[^./]*$/, "");
}
