"""Plays 50 guessing games at once through `reprise serve`, with nothing but Python's standard library.

Each game has its own session, and so its own limit and its own trace. The games call a real model:

    export REPRISE_TOKEN=choose-a-long-secret
    OPENAI_API_KEY=... reprise serve --port 4000 --traces traces &
    REPRISE_URL=http://127.0.0.1:4000 python3 rollouts.py
"""

import json
import os
import re
from concurrent.futures import ThreadPoolExecutor
from urllib.error import HTTPError
from urllib.request import Request, urlopen

GAMES = 50
MODEL = os.environ.get("MODEL", "gpt-5-mini")
RULES = "Guess my number from 1 to 100. Answer with a number only, and I will say higher or lower."


def send(method, url, key, body=None):
    data = None if body is None else json.dumps(body).encode()
    headers = {"Authorization": f"Bearer {key}", "Content-Type": "application/json"}
    with urlopen(Request(url, data, headers, method=method)) as answer:
        return answer.read()


def reprise(method, path, body=None):
    return send(method, os.environ["REPRISE_URL"] + path, os.environ["REPRISE_TOKEN"], body)


def play(env, number):
    """The agent. One that is a program of its own gets `env` added to its environment instead."""
    url, key = env["OPENAI_BASE_URL"] + "/chat/completions", env["OPENAI_API_KEY"]
    messages = [{"role": "user", "content": RULES}]
    while True:
        try:
            answer = json.loads(send("POST", url, key, {"model": MODEL, "messages": messages}))
        except HTTPError as error:
            if b"session_ended" in error.read():
                return False
            raise
        reply = answer["choices"][0]["message"]
        digits = re.search(r"\d+", reply["content"] or "")
        guess = int(digits[0]) if digits else 0
        if guess == number:
            return True
        messages += [reply, {"role": "user", "content": "higher" if guess < number else "lower"}]


def rollout(game):
    limits = {"turns": 5 + game % 3, "totalTokens": 50_000}
    session = json.loads(reprise("POST", "/sessions", {"limits": limits}))
    path = f"/sessions/{session['id']}"
    try:
        won = play(session["env"], number=2 * game + 1)
    finally:
        result = json.loads(reprise("DELETE", path))
    # One line for each conversation, with the model's last answer. This is what a trainer would keep.
    threads = [json.loads(line) for line in reprise("GET", path + "/messages").splitlines()]
    return {**result, "won": won, "messages": threads[0]["messages"]}


if __name__ == "__main__":
    with ThreadPoolExecutor(GAMES) as pool:
        results = list(pool.map(rollout, range(GAMES)))
    won = sum(result["won"] for result in results)
    stopped = sum(result["stopReason"] is not None for result in results)
    turns = sum(result["turnCount"] for result in results)
    messages = sum(len(result["messages"]) for result in results)
    print(f"{GAMES} games: {won} won, {stopped} stopped by their limit")
    print(f"{turns} turns, {messages} messages read back")
