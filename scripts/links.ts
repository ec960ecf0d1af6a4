import { existsSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";

const proseOf = (page: string): string => readFileSync(page, "utf8").replace(/^( *)```[^]*?^\1```$/gm, "");

/** The anchors of a page's headings, as GitHub makes them. */
function anchorsOf(page: string): string[] {
  return [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title!
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-"),
  );
}

/** The relative links of a Markdown page whose file or heading does not exist. */
export function deadLinks(page: string): string[] {
  const links = [...proseOf(page).matchAll(/]\((?!\w+:)([^)\s]+)\)/g)].map(([, link]) => link!);
  return links.filter((link) => {
    const [path, anchor] = link.split("#");
    const target = path ? resolve(dirname(page), path) : page;
    return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  });
}
