import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const program =
  process.env.ONLINE_SERVER ??
  fileURLToPath(new URL("../../../build-online/tictactoe-online", import.meta.url));

/**
 * A launcher that puts tools/watched_disk.cpp under the server.
 * @param {Record<string, string>} settings
 */
export function withWatchedDisk(settings) {
  const library = fileURLToPath(
    new URL("../../../build-online/libwatched_disk.so", import.meta.url),
  );
  return [
    "env",
    `LD_PRELOAD=${library}`,
    ...Object.entries(settings).map((pair) => pair.join("=")),
  ];
}

/** The real server, on a free loopback port, with a database of its own. */
export class TemporaryServer {
  folder = mkdtempSync(join(tmpdir(), "tictactoe-online-"));
  database = join(this.folder, "games.db");
  url = "http://127.0.0.1:0/";
  log = "";
  program = program;
  /** @type {string[]} */ options = [];
  /** @type {import("node:child_process").ChildProcess | undefined} */ process;

  /**
   * After the first time, it starts on the same port again.
   * @param {string[]} [launcher] A command that runs the server, such as `prlimit`.
   */
  async start(launcher = []) {
    const options = ["--port", new URL(this.url).port, "--database", this.database];
    const [command, ...args] = [...launcher, this.program, ...options, ...this.options];
    const child = spawn(command, args);
    this.process = child;
    child.stderr.on("data", (text) => (this.log += text));
    for await (const line of createInterface(child.stdout)) {
      this.url = line;
      return this;
    }
    throw new Error(`The server did not start: ${this.log}`);
  }

  /** @param {NodeJS.Signals} signal */
  async stop(signal = "SIGTERM") {
    if (this.process?.kill(signal)) await once(this.process, "close");
    return this.process?.exitCode;
  }

  async remove() {
    await this.stop();
    rmSync(this.folder, { recursive: true });
  }
}
