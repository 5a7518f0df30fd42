import { invalid } from "@/lib/base/problem";
import { parseAddress } from "@/lib/web/address";

const FIELD = "answers.repository";

// Where the path of a page inside a repository begins, on Gitea and Forgejo.
const INNER_PAGE =
  /^(src|raw|commits?|branches|tags|releases|issues|pulls|compare|wiki|actions|activity|settings)$/;

export interface Repository {
  name: string;
  feeds: string[];
}

/** From `owner/repo` on GitHub, a clone address, or the address of any page of the repository. */
export function parseRepository(text: string): Repository {
  const { origin, hostname, pathname } = parseAddress(asWebAddress(text), FIELD);
  const isGitHub = /^(www\.)?github\./.test(hostname);
  const parts = pathname.split("/").filter(Boolean);
  // GitLab nests its groups, and begins a repository's own pages with “-”.
  const isGitLab = hostname.startsWith("gitlab.") || parts.includes("-");
  const end = isGitHub ? 2 : isGitLab ? parts.indexOf("-") : parts.findIndex(startsInnerPage);
  const path = end < 0 ? parts : parts.slice(0, end);
  if (path.length < 2) throw invalid(FIELD, "Give a repository's address, or owner/repo for one on GitHub.");

  const name = path.join("/").replace(/\.(git|atom|rss)$/, "");
  const home = `${origin}/${name}`;
  if (isGitHub) return { name, feeds: [`${home}/commits.atom`, `${home}/releases.atom`] };
  // GitLab, Gitea and Forgejo all keep a repository's activity here, so a server need not be told apart.
  return { name, feeds: [`${home}.atom`] };
}

function startsInnerPage(part: string, index: number): boolean {
  return index >= 2 && INNER_PAGE.test(part);
}

function asWebAddress(text: string): string {
  return text
    .replace(/^(git clone|gh repo clone)\s+/, "")
    .replace(/^(?:ssh|git):\/\/(?:[^@/]+@)?([^:/]+)(?::\d+)?\//, "https://$1/")
    .replace(/^[\w.-]+@([^:/]+):\/?/, "https://$1/")
    .replace(/^[\w-]+\/[\w.-]+\/?$/, "https://github.com/$&");
}
