// Starts a browser through WebDriver. Its driver must be on the PATH.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

/** Each browser's driver, and what to ask of it. */
export const BROWSERS = {
  firefox: [
    "geckodriver",
    { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
  ],
  webkit: ["WebKitWebDriver", { browserName: "MiniBrowser" }],
};

/** Gives a WebDriver session, which ends with the test. */
export async function startBrowser(test, name) {
  const [program, capabilities] = BROWSERS[name];
  const port = await findFreePort("127.0.0.1");
  const server = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  await once(server, "spawn").catch(() => {
    throw new Error(`${program} is not on the PATH. See docs/browsers.md.`);
  });
  const address = `http://127.0.0.1:${port}`;
  const starting = waitForServer(address, 10_000).then(() =>
    new Builder().usingServer(address).withCapabilities(capabilities).build(),
  );
  test.after(() => starting.then((driver) => driver.quit()).finally(() => server.kill()));
  return starting;
}
