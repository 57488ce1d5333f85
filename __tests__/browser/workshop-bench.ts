import { readFileSync } from 'node:fs';

/** What a person does in any of the Workshop's editors, given a rigged page. */
export function atBench({ page, play }) {
  const click = (name) => page.getByRole('button', { name, exact: true }).click({ force: true });
  return {
    click,
    saved: () => page.getByText('Saved', { exact: true }).waitFor(),
    async drag(from, to) {
      await page.mouse.move(...from);
      await play(0.1, 10);
      await page.mouse.down();
      await play(0.1, 10);
      await page.mouse.move(...to, { steps: 2 });
      await play(0.2, 10);
      await page.mouse.up();
    },
    /** Gives the text of the download, and saves it if there is a path. */
    async download(path = '') {
      const [file] = await Promise.all([page.waitForEvent('download'), click('Download')]);
      if (path) await file.saveAs(path);
      return readFileSync(await file.path(), 'utf8');
    },
    async drop(name, text) {
      const dataTransfer = await page.evaluateHandle(
        (file) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([file.text], file.name));
          return transfer;
        },
        { name, text },
      );
      await page.dispatchEvent('.bench:not([hidden]) canvas', 'drop', { dataTransfer });
    },
  };
}
