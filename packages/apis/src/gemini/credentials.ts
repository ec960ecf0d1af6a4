import type { CredentialRules } from "../credentials.ts";

export const credentials: CredentialRules = {
  conversation: ["systemInstruction", "system_instruction", "contents", "candidates"],
};
