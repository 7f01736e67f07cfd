// The worker's part of turning a picture into text.

import { pictureAsText, type TextArt, type TextArtOptions } from "#wasm";

export function textArtTask(input: { files: File[]; options: TextArtOptions }): Promise<TextArt> {
  const files = new Map(input.files.map((file) => [file.name, file]));
  return pictureAsText([...files.keys()], input.options, {
    image: async (name) => new Uint8Array((await files.get(name)?.arrayBuffer()) ?? []),
    progress: () => Promise.resolve(),
    write: () => Promise.resolve(),
  });
}
