import { declaresOtherModel, withoutOtherModels, type Api, type JsonObject } from "@reprise/apis";
import { notLent } from "../http/http-error.ts";
import type { RoutedPath } from "../relay/route.ts";

/** What a session's overrides make of one request. */
export interface Overridden {
  /** The changes to its top-level fields. */
  readonly set: JsonObject | undefined;
  readonly path: string;
  readonly model: string | undefined;
}

/** Applies overrides. If they fix the model, the request also loses its ways of having another model run. */
export function override(
  api: Api,
  route: RoutedPath,
  request: JsonObject,
  overrides: JsonObject | undefined,
): Overridden {
  const model = overrides?.model;
  if (typeof model !== "string")
    return { set: overrides, path: route.path, model: api.modelOf(request, route.decoded) };
  const path = api.pathForModel ? api.pathForModel(route.path, model) : route.path;
  if (path === undefined || declaresOtherModel(request[api.conversationField], model)) {
    throw notLent("This session's model is fixed, and the request asks for another in a way that cannot be changed.");
  }
  // A body that names the model a second time must not disagree with its path.
  return {
    set: { ...withoutOtherModels(request, model), ...overrides, ...(api.pathForModel && { model: undefined }) },
    path,
    model,
  };
}
