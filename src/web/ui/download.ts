export function download(name: string, content: BlobPart, type = 'text/csv'): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
}
