// Runs first in each worker of spritescope.html. In WebKit, a worker of a page on a disk can make
// blobs but not read them, so the page reads them for it.

/** The page answers on the message's port, with the bytes or with why it has none. */
export interface BlobRequest {
  blobToRead: Blob;
}

Blob.prototype.arrayBuffer = function () {
  const { port1, port2 } = new MessageChannel();
  postMessage({ blobToRead: this } satisfies BlobRequest, { transfer: [port2] });
  return new Promise<ArrayBuffer>((resolve, reject) => {
    port1.onmessage = ({ data }: MessageEvent<ArrayBuffer | string>) =>
      typeof data === "string" ? reject(new Error(data)) : resolve(data);
  }).finally(() => port1.close());
};

Blob.prototype.text = async function () {
  return new TextDecoder().decode(await this.arrayBuffer());
};

Blob.prototype.stream = function () {
  return new ReadableStream({
    start: async (controller) => {
      controller.enqueue(new Uint8Array(await this.arrayBuffer()));
      controller.close();
    },
  });
};
