import type { Transcript } from "../transcript.ts";

export const transcript: Transcript = {
  answerItems: (response) => [{ role: "assistant", content: response.content }],
};
