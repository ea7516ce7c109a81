// The main flows in WebKitGTK, Safari's engine, through its WebDriver on a display of our own.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after, before, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { PAGE } from "./browser.js";

const [CONTROL, PATIENCE_MS] = ["\uE009", 30000];
let [display, driver, address] = [];

async function send(path, body, method = "POST") {
  const { value } = await (
    await fetch(address + path, { method, body: body && JSON.stringify(body) })
  ).json();
  if (value?.error) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

async function eventually(attempt) {
  for (const end = Date.now() + PATIENCE_MS; ; await pause(50)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

before(async () => {
  display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1200x1000x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [[number], port] = [await once(display.stdout, "data"), await freePort()];
  driver = spawn("WebKitWebDriver", [`--port=${port}`], {
    stdio: "ignore",
    env: { ...process.env, DISPLAY: `:${parseInt(number)}` },
  });
  address = `http://127.0.0.1:${port}`;
  await eventually(() => send("/status", undefined, "GET"));
  address += `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
});
after(async () => {
  await send("", undefined, "DELETE").catch(() => {});
  for (const child of [driver, display]) child?.kill();
});

const run = (script, ...args) =>
  send("/execute/sync", { script: `return (${script})(...arguments)`, args });
const find = (selector) =>
  eventually(() => send("/element", { using: "css selector", value: selector }));
const act = async (selector, what, body = {}) =>
  send(`/element/${Object.values(await find(selector))[0]}/${what}`, body);
const sees = (id, text) =>
  eventually(async () =>
    assert.match(await run((id) => document.getElementById(id).textContent, id), text),
  );
const values = (selector) =>
  run(
    (selector) =>
      [...document.querySelectorAll(selector)].map(({ value }) => value || ".").join(""),
    selector,
  );
const keys = (...pressed) =>
  send("/actions", {
    actions: [
      {
        type: "key",
        id: "keys",
        actions: [
          ...pressed.map((value) => ({ type: "keyDown", value })),
          ...[...pressed].reverse().map((value) => ({ type: "keyUp", value })),
        ],
      },
    ],
  });

async function opened(fields) {
  await send("/url", { url: "about:blank" });
  await send("/url", { url: `${PAGE}#${new URLSearchParams({ v: 1, ...fields })}` });
}

test("WebKit: set and repair, and type more than its history takes", async () => {
  await opened({ view: "set", puzzle: "8 x ** = 8*" });
  await sees("set-verdict", /More than one/);
  await act("#repair", "click");
  await sees("set-verdict", /One solution/);
  await run(() => {
    for (let total = 100; total <= 250; total++)
      Object.assign(document.getElementById("source"), { value: `*** + 1 = ${total}` }).oninput();
  });
  await eventually(async () => assert.match(await send("/url", undefined, "GET"), /250$/));
});

test("WebKit: a paste from the clipboard spreads over the cells", async () => {
  await opened({ view: "set", puzzle: "478 + 695 = 1173" });
  await sees("set-verdict", /solution/);
  await act("#source", "click");
  await run(() => document.getElementById("source").setSelectionRange(0, 3));
  await keys(CONTROL, "c");
  await opened({ view: "play", puzzle: "*** + 695 = 1173" });
  await act("#play-grid input", "click");
  await keys(CONTROL, "v");
  await sees("play-verdict", /Solved/);
});

// No driver can work WebKit's input method, so this sends the events that it sends, in its order.
test("WebKit: composition, and a hint", async () => {
  await opened({ view: "play", puzzle: "** x 7 = *1" });
  await sees("play-verdict", /Level 2/);
  await run(
    (input) => {
      const typing = (inputType, data) =>
        new InputEvent("input", { data, inputType, isComposing: true });
      input.focus();
      input.dispatchEvent(new CompositionEvent("compositionstart"));
      input.value = "１３";
      for (const event of [
        typing("insertCompositionText", "１３"),
        typing("deleteCompositionText", null),
        typing("insertFromComposition", "１３"),
        new CompositionEvent("compositionend", { data: "１３" }),
      ])
        input.dispatchEvent(event);
    },
    await find("#play-grid input"),
  );
  assert.equal(await values("#play-grid input"), "13.");
  await act("#hint", "click");
  await sees("play-verdict", /Solved/);
});

test("WebKit: a sheet", async () => {
  await opened({ view: "print" });
  await eventually(async () =>
    assert.equal(
      await run(
        () => document.getElementById("preview").shadowRoot.querySelectorAll(".card").length,
      ),
      24,
    ),
  );
});
