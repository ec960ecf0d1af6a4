// The parts of the Agent Trajectory Interchange Format 1.7 that an export uses. Harbor's RFC 0001 defines it.

/** One thread. */
export interface Trajectory {
  schema_version: "ATIF-v1.7";
  session_id: string;
  trajectory_id: string;
  agent: { name: string; version: string; model_name: string; tool_definitions?: object[] };
  steps: Step[];
  final_metrics: {
    total_prompt_tokens?: number;
    total_completion_tokens?: number;
    total_cached_tokens?: number;
    total_cost_usd?: number;
    total_steps: number;
  };
  subagent_trajectories?: Trajectory[];
}

export interface Step {
  step_id: number;
  timestamp?: string;
  source: "system" | "user" | "agent";
  model_name?: string;
  message: string;
  reasoning_content?: string;
  tool_calls?: ToolCall[];
  observation?: { results: ObservationResult[] };
  metrics?: Metrics;
  /** The step was part of a prompt, but this thread did not produce it. Training leaves such steps out. */
  is_copied_context?: true;
  extra?: object;
}

export interface ToolCall {
  tool_call_id: string;
  function_name: string;
  arguments: object;
}

export interface ObservationResult {
  source_call_id?: string;
  content?: string;
  subagent_trajectory_ref?: { trajectory_id: string }[];
}

export interface Metrics {
  prompt_tokens?: number;
  completion_tokens?: number;
  cached_tokens?: number;
  cost_usd?: number;
  prompt_token_ids?: readonly unknown[];
  completion_token_ids?: readonly unknown[];
  logprobs?: readonly unknown[];
  extra?: object;
}
