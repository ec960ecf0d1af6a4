import type { CredentialRules } from "../credentials.ts";

export const credentials: CredentialRules = {
  conversation: ["instructions", "input", "output", "output_text"],
  configurationInItems: ["tools"],
};
