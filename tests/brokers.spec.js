// The same site, over TLS, on the brokers that the manual configures.

import { loadBalancer, mosquitto, natsCluster } from "./support/brokers.js";
import { alternate, expect, invite, test } from "./support/live.js";

test.use({ ignoreHTTPSErrors: true });

test("a game crosses a NATS cluster, goes on when a player's node is killed, and shares a connection with another", async ({ game, friend, useRelay }, info) => {
  test.slow();
  const nodes = await natsCluster(info.outputPath("nats"));
  const balancer = await loadBalancer(nodes);
  useRelay(`wss://127.0.0.1:${balancer.port}/mqtt`, balancer, ...nodes);
  // The cluster may have to choose new leaders before it takes a connection.
  const patiently = expect.configure({ timeout: 90_000 });
  await game.start();
  const link = await invite(game);
  await game.play("a1");
  await patiently(game.card(1)).toContainText("Sent");
  const [hostsNode] = balancer.users.values();
  const guest = await friend(link);
  await alternate([guest, game], "a2 b1");
  await patiently(game.card(1)).toContainText("Delivered");

  const reconnection = game.page.waitForEvent("websocket");
  await hostsNode.kill();
  await reconnection;
  await guest.play("b2");
  await patiently(game.marks).toHaveCount(4);
  await game.play("c1");
  await patiently(guest.status).toContainText("Mark has won");

  // With no leader, the cluster retains nothing for a friend who comes after the host has left.
  const leadsRetained = (node) => node !== hostsNode && node.log.includes("new stream leader for '$G > $MQTT_rmsgs'");
  await patiently.poll(() => nodes.some(leadsRetained)).toBe(true);
  await game.press("Back to my game");
  const second = await invite(game);
  await game.play("b2");
  await patiently(game.card(1)).toContainText("Sent");
  await game.page.goto(`${game.url}manifest.json`);
  await guest.press("Play again");
  const other = await friend(second);
  await patiently(other.marks).toHaveCount(1);
  await other.play("a1");
  await patiently(other.card(2)).toContainText("Sent");
  await game.open();
  await patiently(game.button("My games")).toHaveAccessibleDescription("Games waiting for you: 2");
});

test("Mosquitto keeps a move for a friend who is away, until it is expired", async ({ game, friend, useRelay }, info) => {
  const broker = await mosquitto(info.outputPath("mosquitto"));
  useRelay(`wss://127.0.0.1:${broker.port}/mqtt`, broker);
  await broker.start();
  await game.start();
  const link = await invite(game);
  await game.play("a1");
  await expect(game.card(1)).toContainText("Sent");
  await game.page.close();
  expect(broker.expire()).toBe(1);

  const guest = await friend(link);
  await guest.play("a2");
  await expect(guest.card(2)).toContainText("Sent");
  await guest.page.close();
  // Each run counts what it found, and removes what the run before found too.
  expect([broker.expire(), broker.expire()]).toEqual([2, 1]);
  await expect((await friend(link)).status).toContainText("Waiting for the game");
});

test("a Mosquitto that wants a login is said to refuse, and why", async ({ game, page, useRelay }, info) => {
  const broker = await mosquitto(info.outputPath("mosquitto"), { "allow_anonymous true": "allow_anonymous false" });
  useRelay(`wss://127.0.0.1:${broker.port}/mqtt`, broker);
  await broker.start();
  await game.start();
  await invite(game);
  await expect(page.getByText("The relay refused: it wants a login.")).toBeVisible();
});
