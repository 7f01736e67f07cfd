// Gives the page a folder or a zip, as its file picker would.

/** Waits for the page to settle first. */
export async function pickPath(page, path) {
  // Playwright's own way of picking counts the files from the page, which takes seconds.
  const session = await page.context().newCDPSession(page);
  const input = path.endsWith(".zip") ? "#pick-files" : "#pick-folder";
  await page.locator(input).waitFor({ state: "attached" });
  await page.waitForTimeout(1000);
  const { result } = await session.send("Runtime.evaluate", {
    expression: `document.querySelector("${input}")`,
  });
  await session.send("DOM.setFileInputFiles", { files: [path], objectId: result.objectId });
}
