import { connect, createServer, type Socket } from "node:net";
import path from "node:path";
import { EnvironmentError } from "../../domain/errors.js";
import { scratchDir } from "../scratch.js";
import type { Mount } from "./host-view.js";

const SOCKETS_INSIDE = "/run/aidev/ports";

/** Runs inside: listens on each port, hands its connections to the port's socket, and then starts the command. */
const RELAY = `
const net = require("node:net");
const [ports, program, ...args] = process.argv.slice(1);
const listen = (port, host) => new Promise((ready, fail) => {
  net.createServer({ allowHalfOpen: true, noDelay: true }, (near) => {
    const far = net.connect({ path: "${SOCKETS_INSIDE}/" + port, allowHalfOpen: true });
    near.on("error", () => far.destroy()).pipe(far).on("error", () => near.destroy()).pipe(near);
  }).on("error", host === "::1" ? ready : fail).listen(Number(port), host, ready);
});
Promise.all(ports.split(",").flatMap((port) => [listen(port, "127.0.0.1"), listen(port, "::1")])).then(
  () => require("node:child_process").spawn(program, args, { stdio: "inherit" })
    .on("exit", (code, signal) => process.exit(code ?? 128 + require("node:os").constants.signals[signal])),
  (error) => { console.error("bwrap: " + error.message); process.exit(1); },
);`;

export interface PortForward {
  readonly mount: Mount;
  /** Goes before the command's own program and arguments. */
  readonly launcher: readonly string[];
  close(): void;
}

function connectTo(port: number): Socket {
  return connect({ host: "localhost", port, autoSelectFamily: true, allowHalfOpen: true, noDelay: true });
}

/** Tests that fail because their service is down would otherwise pass for flaky, or for the change's fault. */
function assertListening(port: number): Promise<void> {
  const remedy = "start the service before aidev runs, or take the port out of `sandbox.ports`";
  return new Promise((resolve, reject) => {
    const socket = connectTo(port);
    socket.on("error", () => reject(new EnvironmentError(`Nothing listens on port ${port}; ${remedy}.`)));
    socket.on("connect", () => {
      socket.destroy();
      resolve();
    });
  });
}

/** Carries these loopback ports, and no others, into a sandbox's own network through Unix sockets. */
export async function forwardPorts(ports: readonly number[]): Promise<PortForward> {
  await Promise.all(ports.map(assertListening));
  const dir = await scratchDir("ports");
  const open = new Set<Socket>();
  const join = (from: Socket, to: Socket): void => {
    open.add(from);
    from.on("close", () => open.delete(from));
    from.on("error", () => to.destroy()).pipe(to);
  };
  const unique = [...new Set(ports)];
  const servers = await Promise.all(
    unique.map(async (port) => {
      const server = createServer({ allowHalfOpen: true }, (inside) => {
        const service = connectTo(port);
        join(inside, service);
        join(service, inside);
      });
      await new Promise<void>((resolve, reject) =>
        server.on("error", reject).listen(path.join(dir, `${port}`), resolve),
      );
      return server;
    }),
  );
  return {
    mount: { how: ["--ro-bind", dir], at: SOCKETS_INSIDE },
    launcher: [process.execPath, "--input-type=commonjs", "-e", RELAY, "--", unique.join()],
    close() {
      for (const server of servers) server.close();
      for (const socket of open) socket.destroy();
    },
  };
}
