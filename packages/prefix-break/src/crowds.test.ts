// Many conversations at once, which look alike or do not fit.
import { sampleConversation } from "@reprise/mock-provider";
import { describe, expect, test } from "vitest";
import { createPrefixWatcher } from "./index.ts";

const user = (content) => ({ role: "user", content });
const assistant = (content) => ({ role: "assistant", content });
const system = (content) => ({ role: "system", content });

function seeded(state) {
  return (below) => Math.floor(((state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32) * below);
}

describe("200 games whose model says only left or right", () => {
  const VIEWS = {
    "each with a view of its own": (game, move) => `Game ${game}, move ${move}.`,
    "with a few views between them": (_game, _move, random) => ["A wall.", "A door.", "A pit.", "Fog."][random(4)],
    "with one view": () => "Your move.",
  };

  /** Plays the games in random order. `edit` gives a move's request and the start of its break's path, if it has one. */
  function play(view, edit) {
    const random = seeded(1);
    const watcher = createPrefixWatcher();
    const games = Array.from({ length: 200 }, (_, id) => ({ id, move: 0, history: [user("Find the exit.")] }));
    const count = { made: 0, found: 0, false: 0 };
    for (let step = 0; step < 200 * 22; step++) {
      const game = games[random(200)];
      const [messages, expected] = edit(game, step, random);
      const path = watcher.see("chat", { model: "m", messages })?.path;
      if (expected) count.made++;
      if (path) count[expected && path.startsWith(expected) ? "found" : "false"]++;
      game.history.push(assistant(random(2) ? "left" : "right"), user(view(game.id, ++game.move, random)));
    }
    return count;
  }

  const EDITS = {
    "a clock": ({ history, move }, step) => [[system(`It is ${step}.`), ...history], move > 0 && "messages[0]"],
    "an old view cut now and then": ({ history, move }, step, random) => {
      if (move < 6 || random(5) > 0) return [history];
      const at = 2 + 2 * random(move - 2);
      history[at] = user(`[cut at ${step}]`);
      return [history, `messages[${at}]`];
    },
    "a score in the first message": ({ history, move }, step) => [
      history.with(0, user(`Find the exit. Score: ${move < 8 ? 0 : step}.`)),
      move >= 8 && "messages[0]",
    ],
  };

  test.for(Object.keys(VIEWS))("give no alarm when nothing is edited: %s", (view) => {
    expect(play(VIEWS[view], ({ history }) => [history])).toEqual({ made: 0, found: 0, false: 0 });
  });

  const cases = Object.keys(VIEWS).flatMap((view) => Object.keys(EDITS).map((edit) => [edit, view]));
  test.for(cases)("have nearly all their breaks found: %s, %s", ([edit, view]) => {
    const count = play(VIEWS[view], EDITS[edit]);
    expect(count.made).toBeGreaterThan(400);
    expect(count.found / count.made).toBeGreaterThan(0.95);
    expect(count.false / count.made).toBeLessThan(0.01);
  });

  test.for([
    [
      "only the last ten moves are sent",
      ({ history, move }) => [[history[0], ...history.slice(1).slice(-20)], move > 10 && "messages["],
    ],
    [
      "only the last view is sent in full",
      ({ history, move }) => [
        history.map((message, at) =>
          at % 2 || at === 0 || at === 2 * move ? message : user(message.content.slice(0, -3)),
        ),
        move > 1 && `messages[${2 * move - 2}]`,
      ],
    ],
  ])("have nearly all their breaks found: %s", ([, edit]) => {
    const count = play(VIEWS["each with a view of its own"], edit);
    expect(count.found / count.made).toBeGreaterThanOrEqual(0.95);
    expect(count.false).toBe(0);
  });
});

describe("50 chats that open with one canned greeting", () => {
  const greeting = assistant(
    "Hello! I am the station's assistant. Ask me about any train, ferry or bus, day or night.",
  );
  const chat = (i, turns) =>
    Array.from({ length: turns }, (_, turn) => [
      assistant(`Answer ${turn} in chat ${i}.`),
      user(`And ${turn}?`),
    ]).flat();

  test.for([
    ["from their start", (i) => [0, 1, 2].map((turns) => [greeting, user(`Line ${i}?`), ...chat(i, turns)])],
    ["each first seen at another turn", (i) => [[greeting, user(`Line ${i}?`), ...chat(i, i % 2)]]],
    ["some with two questions", (i) => [[greeting, user(`Line ${i}?`), ...(i % 2 ? [user("Quickly.")] : [])]]],
    ["some never answered", (i) => [i % 2 ? [greeting, user(`Line ${i}?`), ...chat(i, 1)] : [greeting]]],
    ["asked before the user has said anything", (i) => [[greeting], [greeting, user(`Line ${i}?`)]].slice(i % 2)],
    ["after a canned hello", (i) => [[user("Hi"), greeting, user(`Line ${i}?`), ...(i % 2 ? [user("Quickly.")] : [])]]],
  ])("give no alarm: %s", ([, requests]) => {
    for (const prompt of [() => "Be brief.", (i) => `You talk to customer ${i}.`]) {
      const watcher = createPrefixWatcher();
      const all = Array.from({ length: 50 }, (_, i) => requests(i).map((rest) => [system(prompt(i)), ...rest])).flat();
      expect(all.filter((messages) => watcher.see("chat", { messages }))).toEqual([]);
    }
  });
});

describe("a watcher that is short of room", () => {
  const all = Array.from({ length: 60 }, (_, seed) => sampleConversation({ messages: 60, bytes: 60_000, seed }));

  function breaks(maxBytes, edit) {
    const watcher = createPrefixWatcher({ maxBytes });
    const found = [];
    for (let turn = 0; turn < 8; turn++) {
      for (const messages of all) {
        found.push(watcher.see("chat", { messages: edit(messages.slice(0, 28 + 4 * turn), turn) })?.path);
        expect(watcher.bytes()).toBeLessThanOrEqual(maxBytes);
      }
    }
    return found.filter(Boolean);
  }

  test("names the item, where one with room names the field", () => {
    const cut = (messages, turn) => (turn < 7 ? messages : messages.with(8, { ...messages[8], content: "[cut]" }));
    expect(breaks(2 ** 26, cut)).toEqual(all.map(() => "messages[8].content"));
    expect(breaks(2 ** 19, cut)).toEqual(all.map(() => "messages[8]"));
  });

  test("keeps up with conversations that break on every turn", () => {
    const clock = (messages, turn) => [system(`It is 10:4${turn}.`), ...messages];
    expect(breaks(2 ** 20, clock)).toHaveLength(7 * all.length);
  });

  test("does not lose an idle conversation to one that breaks on every turn", () => {
    const watcher = createPrefixWatcher({ maxBytes: 2 ** 20 });
    watcher.see("chat", { messages: all[0].slice(0, 20) });
    for (let time = 0; time < 300; time++) {
      const moves = Array.from({ length: time }, (_, i) => [assistant(`Move ${i}.`), user("Go on.")]).flat();
      watcher.see("chat", { messages: [system(`It is ${time}.`), user("Play."), ...moves] });
    }
    expect(watcher.see("chat", { model: "other", messages: all[0].slice(0, 24) })?.path).toBe("model");
  });

  test("copies little of a large conversation that it sees for the first time", () => {
    const watcher = createPrefixWatcher({ maxBytes: 2 ** 20 });
    for (let i = 0; i < 2000; i++) watcher.see("chat", { messages: [user(`Question ${i}`)] });
    watcher.see("chat", { messages: all[0].slice(0, 56) });
    expect(watcher.see("chat", { messages: all[0].with(4, { ...all[0][4], content: "[cut]" }) })?.path).toBe(
      "messages[4]",
    );
  });

  test("still names the field in a new conversation once old ones have filled it", () => {
    const watcher = createPrefixWatcher({ maxBytes: 2 ** 20 });
    for (let i = 0; i < 2000; i++) watcher.see("chat", { messages: [user(`Question ${i}`)] });
    for (const length of [4, 8, 12]) {
      watcher.see("chat", { messages: all[0].slice(0, length) });
      for (let i = 0; i < 10; i++) watcher.see("chat", { messages: [user(`Question ${length}.${i}`)] });
    }
    const messages = all[0].slice(0, 16).with(4, { ...all[0][4], content: "[cut]" });
    expect(watcher.see("chat", { messages })?.path).toBe("messages[4].content");
  });
});

test("sessions are never compared, and each can be forgotten", () => {
  const watcher = createPrefixWatcher();
  const messages = sampleConversation({ messages: 12 });
  const see = (session, length, model) =>
    watcher.see("chat", { model, messages: messages.slice(0, length) }, { session });
  expect([see("a", 4, "m"), see("b", 8, "n"), see(undefined, 12, "o")]).toEqual([undefined, undefined, undefined]);
  watcher.drop("b");
  expect([see("a", 8, "p")?.session, see("b", 12, "q")]).toEqual(["a", undefined]);
  watcher.clear();
  expect([watcher.bytes(), see("a", 12, "r")]).toEqual([0, undefined]);
});

test.for([false, true])("only a watcher of frozen items skips those that it knows (frozen: %s)", (frozen) => {
  let reads = 0;
  const counted = (message) => new Proxy(message, { get: (target, key) => (reads++, target[key]) });
  // All end in the same answer, so that alone does not lead to the right one.
  const chats = [0, 1, 2].map((seed) => [
    ...sampleConversation({ messages: 20, seed }).map(counted),
    assistant("Done."),
    user(`Thanks, ${seed}.`),
  ]);
  const watcher = createPrefixWatcher({ frozen });
  for (const messages of chats) watcher.see("chat", { messages });
  reads = 0;
  expect(watcher.explain("chat", { messages: [...chats[0], assistant("Bye."), user("Bye.")] })).toEqual({
    continues: 1,
  });
  expect(reads === 0).toBe(frozen);
});

describe("conversations that have an answer in common", () => {
  const long = (name) => `${name}: ${"a sentence that tells this message from others. ".repeat(3)}`;
  const canned = assistant(long("I cannot help with that"));
  const next = [assistant("Sure."), user("Thanks.")];
  function paths(...requests) {
    const watcher = createPrefixWatcher();
    return requests.map((messages) => watcher.see("chat", { messages })?.path).filter(Boolean);
  }

  test("are not taken for one by that answer alone", () => {
    expect(paths([user("One"), canned, user("Why?")], [user("Two"), canned, user("How so?"), ...next])).toEqual([]);
  });

  test("are not taken for one by the message after it either, once the answer is known to be common", () => {
    const others = ["Why?", "How so?"].map((question, i) => [user(`Task ${i}`), canned, user(question)]);
    expect(paths(...others, [user("Task 2"), canned, user("Why?"), ...next])).toEqual([]);
  });

  test("a fork that is first seen a turn late is no edit, if the other way has gone on", () => {
    const start = [user("Task"), canned];
    const asked = [...start, user("Why?")];
    expect(paths(asked, [...asked, ...next], [...start, user("How so?"), assistant("So."), user("Oh.")])).toEqual([]);
  });

  test("each have their own clock found, however many they are", () => {
    const asks = Array.from({ length: 30 }, (_, i) => [user("An example."), canned, user(`Question ${i}`)]);
    const requests = [
      ...asks.map((ask) => [system("10:41"), ...ask]),
      ...asks.map((ask) => [system("10:42"), ...ask, ...next]),
    ];
    expect(paths(...requests)).toEqual(asks.map(() => "messages[0].content"));
  });

  test("one of them is still followed when its start is cut and its reminders move", () => {
    const [kept, reminders] = [
      [user("Go on."), canned, user("Why?")],
      [user("Be brief."), user("Be kind.")],
    ];
    const first = [user("Task"), assistant("Started."), ...kept, ...reminders];
    expect(paths(first, [...kept, ...next])).toEqual(["messages[0].content"]);
  });
});
