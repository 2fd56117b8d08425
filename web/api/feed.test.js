import assert from "node:assert/strict";
import { test } from "node:test";
import { Feed } from "./feed.js";

/** A feed over three transports that the test speaks for, on a clock that it turns. */
function feedFor(context) {
  context.mock.timers.enable({ apis: ["setTimeout", "setInterval", "Date"] });
  const latest = {};
  const heard = [];
  const transports = ["socket", "stream", "polling"].map((name) => ({
    name,
    silenceMillis: 8000,
    open: (path, receiver, signal) => void (latest[name] = { ...receiver, signal }),
  }));
  const feed = new Feed(transports, "/live", {
    onMessage: (data) => heard.push(data),
    onLost: () => heard.push("lost"),
  });
  context.after(() => feed.close());
  const open = () => Object.keys(latest).filter((name) => !latest[name].signal.aborted);
  function wait(seconds) {
    for (let second = 0; second < seconds; second++) context.mock.timers.tick(1000);
  }
  return { feed, latest, heard, open, wait };
}

test("a socket that works needs nothing else", (context) => {
  const { feed, latest, heard, open, wait } = feedFor(context);
  latest.socket.onData(1);
  wait(6);
  latest.socket.onBeat();
  wait(6);
  assert.deepEqual([heard, open(), feed.isFresh()], [[1], ["socket"], true]);
});

test("a refused socket falls back to the stream, and then to polling", (context) => {
  const { feed, latest, heard } = feedFor(context);
  latest.socket.onClose();
  latest.stream.onData(1);
  assert.equal(feed.transport, "stream");
  latest.stream.onClose();
  latest.polling.onData(2);
  assert.equal(feed.transport, "polling");
  assert.deepEqual(heard, ["lost", 1, "lost", 2]);
});

test("a socket that hangs is joined by the stream, and its failure then goes unseen", (context) => {
  const { latest, heard, open, wait } = feedFor(context);
  wait(4);
  latest.stream.onData(1);
  wait(5);
  assert.deepEqual([heard, open()], [[1], ["stream"]]);
});

test("a socket that comes back stops the fallbacks", (context) => {
  const { feed, latest, heard, open, wait } = feedFor(context);
  latest.socket.onClose();
  latest.stream.onClose();
  latest.polling.onData(1);
  wait(1);
  latest.socket.onData(2);
  latest.polling.onData("late");
  assert.deepEqual([feed.transport, open(), heard.at(-1)], ["socket", ["socket"], 2]);
});

test("a phone that woke with no event trusts nothing old", (context) => {
  const { feed, latest } = feedFor(context);
  latest.socket.onData(1);
  context.mock.timers.setTime(60_000);
  assert.equal(feed.isFresh(), false);
});

test("a closed feed opens nothing more", (context) => {
  const { feed, latest, open, wait } = feedFor(context);
  latest.socket.onClose();
  feed.close();
  wait(60);
  assert.deepEqual(open(), []);
});
