import { readFileSync } from "node:fs";

/** A `js` or `ts` block of a Markdown page. */
export interface Sample {
  language: "js" | "ts";
  code: string;
  /** The page's line on which the code starts, counted from 1. */
  line: number;
  /** What running it must print: the `text` block after it, if nothing stands between the two. */
  output: string | undefined;
}

const FENCED = /^( *)```(\w*).*\n([^]*?)^\1```$/gm;
const LANGUAGES: Record<string, Sample["language"]> = { js: "js", javascript: "js", ts: "ts", typescript: "ts" };
/** Such a client would call the real provider. */
const CLIENT = /new \w*(OpenAI|Anthropic)\w*\(/;

/** A page's samples, in order. One that creates an SDK client and names no base URL has no `output`, so is never run. */
export function readSamples(file: string): Sample[] {
  const page = readFileSync(file, "utf8");
  const blocks = [...page.matchAll(FENCED)];
  return blocks.flatMap(({ 0: whole, 2: name = "", 3: code = "", index }, at) => {
    const language = LANGUAGES[name];
    if (!language) return [];
    const next = blocks[at + 1];
    const hasOutput = next?.[2] === "text" && page.slice(index + whole.length, next.index).trim() === "";
    const staysLocal = !CLIENT.test(code) || code.includes("baseURL");
    const line = page.slice(0, index).split("\n").length + 1;
    return { language, code, line, output: hasOutput && staysLocal ? next[3] : undefined };
  });
}
