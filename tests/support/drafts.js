// Looks at the page's drafts from outside.

/** The records of one of the database's stores, with their `bytes` as text. */
export function stored(page, name) {
  return page.evaluate(async (name) => {
    if ((await indexedDB.databases()).length === 0) return [];
    const result = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("spritescope"));
    const all = await result(database.transaction(name).objectStore(name).getAll());
    database.close();
    return all.map(({ id, path, bytes }) => ({ id, path, text: new TextDecoder().decode(bytes) }));
  }, name);
}

export async function draftTexts(page) {
  return (await stored(page, "drafts")).map(({ text }) => text);
}

/** Reloads, and agrees to leave unsaved work. */
export async function reload(page) {
  const agree = (dialog) => dialog.accept();
  page.on("dialog", agree);
  await page.reload();
  page.off("dialog", agree);
  await page.getByRole("button", { name: "Open files" }).waitFor();
}
