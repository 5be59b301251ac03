/** Hands the player a file: text, or bytes in pieces. */
export function download(name: string, content: string | readonly Uint8Array[]): void {
  const parts = typeof content === 'string' ? [content] : content.map((piece) => new Uint8Array(piece));
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob(parts, { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
