/** What a system leaves in folders unasked. */
const CLUTTER = /^(\.|thumbs\.db$|desktop\.ini$|__macosx$)/i;

async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (CLUTTER.test(entry.name)) return [];
  if (entry.isFile) {
    return [
      await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
    ];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  // A reader gives a folder's entries in batches, and ends with an empty one.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return files;
    for (const child of batch) files.push(...(await filesIn(child)));
  }
}

/** A dropped folder stands for its files. One that cannot be opened stays as it is, and is reported like any file. */
async function filesOf(item: DataTransferItem): Promise<File[]> {
  const file = item.getAsFile();
  const entry = item.webkitGetAsEntry();
  const itself = file ? [file] : [];
  return entry?.isDirectory ? filesIn(entry).catch(() => itself) : itself;
}

const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files');
const slotUnder = ({ target }: DragEvent) =>
  target instanceof Element ? target.closest<HTMLElement>('[data-slot]') : null;

function highlight(target: Element | null) {
  for (const element of document.querySelectorAll('.dropping')) element.classList.remove('dropping');
  target?.classList.add('dropping');
}

/** Takes files that are dropped anywhere on the page, with the name of the slot that they fell on. */
export function onDrop(take: (files: File[], slot?: string) => void) {
  addEventListener('dragover', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    highlight(slotUnder(event) ?? document.body);
  });
  addEventListener('dragleave', () => highlight(null));
  addEventListener('drop', async (event) => {
    if (!hasFiles(event)) return;
    // Or the browser would leave the page to show the file.
    event.preventDefault();
    highlight(null);
    const slot = slotUnder(event)?.dataset.slot;
    const files = await Promise.all([...event.dataTransfer!.items].map(filesOf));
    take(files.flat(), slot);
  });
}
