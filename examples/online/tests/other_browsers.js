// Debian's WebKit and Firefox, each driven by the standard protocol that it speaks. Playwright can
// drive only its own builds of them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import WebSocket from "ws";
import { eventually } from "./page_fixture.js";

const clickAt = ({ x, y }) => [
  {
    type: "pointer",
    id: "mouse",
    actions: [
      { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ],
  },
];

/** Runs a program with a home folder and a process group of its own, until the test ends. */
function runDuring(test, program, argumentsFor) {
  const home = mkdtempSync(join(tmpdir(), "tictactoe-browser-"));
  const child = spawn(program, argumentsFor(home), {
    detached: true,
    env: { ...process.env, HOME: home, TMPDIR: home },
    stdio: ["ignore", "ignore", "pipe"],
  });
  child.stderr.resume();
  test.after(async () => {
    process.kill(-child.pid);
    await once(child, "close");
    rmSync(home, { recursive: true, maxRetries: 10 });
  });
  return child;
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebDriver, over HTTP. */
export async function startWebKit(test) {
  const port = await freePort();
  runDuring(test, "xvfb-run", () => ["--auto-servernum", "WebKitWebDriver", `--port=${port}`]);
  const driver = `http://127.0.0.1:${port}`;
  await eventually(async () => (await fetch(`${driver}/status`)).ok, true);

  async function post(path, body = {}) {
    const response = await fetch(driver + path, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  }

  const { sessionId } = await post("/session", { capabilities: {} });
  const session = `/session/${sessionId}`;
  return {
    goto: (url) => post(`${session}/url`, { url }),
    reload: () => post(`${session}/refresh`),
    click: (point) => post(`${session}/actions`, { actions: clickAt(point) }),
    evaluate: (code) => post(`${session}/execute/sync`, { script: `return ${code}`, args: [] }),
  };
}

async function addressPrintedBy(firefox) {
  for await (const line of createInterface(firefox.stderr)) {
    const [address] = line.match(/ws:\/\/\S+/) ?? [];
    if (address) return address;
  }
  throw new Error("Firefox did not start.");
}

/** WebDriver BiDi, over a WebSocket. */
export async function startFirefox(test) {
  const firefox = runDuring(test, "firefox-esr", (home) => [
    "--headless",
    "--profile",
    home,
    "--remote-debugging-port=0",
  ]);
  const socket = new WebSocket(`${await addressPrintedBy(firefox)}/session`);
  firefox.stderr.resume();
  await once(socket, "open");

  // One command is sent at a time and no event is asked for, so the next message is its answer.
  async function ask(method, params) {
    socket.send(JSON.stringify({ id: 1, method, params }));
    const answer = JSON.parse((await once(socket, "message"))[0]);
    if (answer.type === "error") throw new Error(`${method}: ${answer.message}`);
    return answer.result;
  }

  await ask("session.new", { capabilities: {} });
  const { context } = await ask("browsingContext.create", { type: "tab" });
  return {
    goto: (url) => ask("browsingContext.navigate", { context, url, wait: "complete" }),
    reload: () => ask("browsingContext.reload", { context, wait: "complete" }),
    click: (point) => ask("input.performActions", { context, actions: clickAt(point) }),
    async evaluate(code) {
      const expression = `JSON.stringify(${code})`;
      const { result } = await ask("script.evaluate", {
        expression,
        target: { context },
        awaitPromise: false,
      });
      return JSON.parse(result.value);
    },
  };
}
