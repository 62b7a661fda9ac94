// Real brokers on loopback: the embedded relay, and those of the manual with its own configurations.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { userInfo } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";

const LOOPBACK = "127.0.0.1";
let portsTried = 0;

/**
 * Below the range that the system hands out and apart from other workers', so that a broker which is
 * killed finds its port still free.
 */
export async function freePort() {
  const port = 20_000 + Number(process.env.TEST_PARALLEL_INDEX ?? 0) * 500 + (portsTried++ % 500);
  const server = createServer();
  const isFree = await once(server.listen(port, LOOPBACK), "listening").then(() => true, () => false);
  await new Promise((resolve) => server.close(resolve));
  return isFree ? port : freePort();
}

async function isListening(port) {
  const socket = connect(port, LOOPBACK);
  return once(socket, "connect").then(() => true, () => false).finally(() => socket.destroy());
}

/** A program that serves `port` from `start()` until `kill()`. */
class Broker {
  constructor(port, program, ...args) {
    Object.assign(this, { port, program, args });
  }

  async start() {
    const env = { ...process.env, ADMIN_PASSWORD: "for-tests" };
    this.process = spawn(this.program, this.args, { env, stdio: ["ignore", "ignore", "pipe"] });
    this.log = "";
    this.process.stderr.on("data", (text) => (this.log += text));
    this.ended = once(this.process, "close");
    while (!(await isListening(this.port))) {
      if (this.process.exitCode !== null) {
        throw new Error(`${this.program} did not start: ${this.log}`);
      }
      await sleep(20);
    }
  }

  async kill() {
    this.process?.kill("SIGKILL");
    await this.ended;
  }
}

export async function embeddedRelay(profile = "debug") {
  const port = await freePort();
  return new Broker(port, `target/relay/${profile}/tictactoe-relay`, `${LOOPBACK}:${port}`);
}

/** Writes into `folder` the block of docs/hosting.md that begins `# name`, for that folder and loopback. */
function fromManual(name, folder, changes = {}) {
  let text = readFileSync("docs/hosting.md", "utf8").split(`\n# ${name}\n`)[1].split("```")[0];
  const pattern = new RegExp(["/etc/relay", "/var/lib/relay", ...Object.keys(changes)].join("|"), "g");
  text = text.replace(pattern, (found) => changes[found] ?? folder).replaceAll(/\b0\.0\.0\.0/g, LOOPBACK);
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/${name}`, text);
  return `${folder}/${name}`;
}

function certify(folder) {
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=${LOOPBACK} -keyout key.pem -out cert.pem`;
  execFileSync("openssl", request.split(" "), { cwd: folder, stdio: "ignore" });
}

/** Its `expire()` runs the manual's script, and says how many messages that found. */
export async function mosquitto(folder, settings = {}) {
  const [port, plain] = [await freePort(), await freePort()];
  // Started as root, it would become a user who cannot read the folder.
  const changes = { 8443: port, 1883: plain, "persistence true": `persistence true\nuser ${userInfo().username}`, ...settings };
  const [config, expiry] = ["mosquitto.conf", "expire.sh", "acl"].map((name) => fromManual(name, folder, changes));
  certify(folder);
  const expire = () => {
    execFileSync("sh", [expiry], { stdio: "ignore" });
    return readFileSync(`${folder}/last-run`, "utf8").split("\n").length - 1;
  };
  return Object.assign(new Broker(port, "mosquitto", "-c", config), { expire });
}

/** Three nodes, which have chosen a leader. */
export async function natsCluster(folder, { tls = true } = {}) {
  const routes = {};
  for (const number of [1, 2, 3]) {
    routes[`10.0.0.${number}:6222`] = `${LOOPBACK}:${await freePort()}`;
  }
  const nodes = [];
  for (const [index, route] of Object.values(routes).entries()) {
    const [home, port] = [`${folder}/${index}`, await freePort()];
    const ports = { 8443: port, 4222: await freePort(), 1883: await freePort() };
    const own = { "relay-1": `relay-${index + 1}`, "listen: 10.0.0.1:6222": `listen: ${route}` };
    const config = fromManual("nats.conf", home, { ...routes, ...ports, ...own });
    if (tls) {
      certify(home);
    } else {
      writeFileSync(config, readFileSync(config, "utf8").replace(/tls \{.*\}/, "no_tls: true"));
    }
    nodes.push(Object.assign(new Broker(port, "nats-server", "-c", config), { adminPort: ports[4222] }));
  }
  await Promise.all(nodes.map((node) => node.start()));
  while (!nodes.some((node) => /Self is new JetStream cluster metadata leader/.test(node.log))) {
    await sleep(50);
  }
  return nodes;
}

/** Passes each connection to the next of `nodes`. `users` has the node of each connection that is open. */
export async function loadBalancer(nodes) {
  const [users, port] = [new Map(), await freePort()];
  let turn = 0;
  const server = createServer((client) => {
    const node = nodes[turn++ % nodes.length];
    const upstream = connect(node.port, LOOPBACK);
    users.set(client, node);
    for (const [from, to] of [[client, upstream], [upstream, client]]) {
      from.setNoDelay().pipe(to);
      from.on("error", () => {}).on("close", () => (users.delete(client), to.destroy()));
    }
  });
  await once(server.listen(port, LOOPBACK), "listening");
  return { port, users, kill: () => (server.close(), users.forEach((_, client) => client.destroy())) };
}
