import { objectsOf } from "../json.ts";
import type { Transcript } from "../transcript.ts";

export const transcript: Transcript = {
  answerItems: (response) =>
    objectsOf(response.candidates)
      .slice(0, 1)
      .map(({ content }) => content),
};
