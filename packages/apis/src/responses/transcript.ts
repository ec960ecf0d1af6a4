import { objectsOf } from "../json.ts";
import type { Transcript } from "../transcript.ts";

export const transcript: Transcript = {
  answerItems: (response) => objectsOf(response.output),
};
