// A page in Chromium, and a server for it.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import process from "node:process";

import { chromium } from "playwright-core";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json" };

/** Serves a directory until the test ends, and gives its address. */
export async function serve(context, directory) {
  const server = createServer((request, response) => {
    const file = join(directory, new URL(request.url, "http://localhost").pathname);
    readFile(file).then(
      (bytes) => response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "text/plain" }).end(bytes),
      () => response.writeHead(404).end(),
    );
  });
  context.after(() => server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

/** An empty page that lasts until the test ends, and the list of its errors and warnings. */
export async function openPage(context) {
  const places = process.env.PATH.split(delimiter).map((directory) => join(directory, "chromium"));
  const executablePath = process.env.CHROMIUM ?? places.find((path) => existsSync(path));
  assert.ok(executablePath, "put `chromium` on PATH, or its full path in CHROMIUM");
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  context.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 480, height: 600 } });
  const complaints = [];
  page.on("console", (message) => message.type() === "debug" || complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error));
  return { page, complaints };
}
