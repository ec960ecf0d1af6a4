// The path names the version, on Vertex AI the project, then the model, and whether the answer is a stream.
export const ROUTE = /^\/.+:(stream)?generatecontent$/;

export const PATH_END = /([^/]+):(?:generateContent|streamGenerateContent)(?:\?|$)/;
